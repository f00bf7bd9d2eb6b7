# The examples are built against the drop-in, so they need none of this build's flags.
if cc.get_argument_syntax() == 'gcc' and not meson.is_cross_build()
  check_docs = find_program('check_docs.py')
  test('links', check_docs, args: ['links', meson.project_source_root()], suite: 'docs')
  # The header recommends this warning for scripts.
  jump_warning = cc.get_supported_arguments('-Wjump-misses-init')
  test('examples', check_docs, suite: 'docs', timeout: 300, depends: drop_in,
       args: ['examples', meson.project_source_root(), drop_in[1], cc.cmd_array(),
              jump_warning])
endif
