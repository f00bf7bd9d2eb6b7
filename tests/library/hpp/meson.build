cpp = meson.get_compiler('cpp')
hpp_warnings = cpp.get_supported_arguments(careful_warnings, '-Wold-style-cast')
foreach name : ['hpp', 'tangles']
  program = executable('test_' + name, 'test_' + name + '.cpp', '../heap.c', cpp_args: hpp_warnings,
                       override_options: ['cpp_std=c++17'],
                       dependencies: [actionlist_dep, cmocka.as_system(), libm])
  test(name, program, suite: 'library', timeout: 120)
endforeach

if cpp.get_argument_syntax() == 'gcc' and not meson.is_cross_build()
  test('hpp_refusals', find_program('check-refusals'), suite: 'library', timeout: 120,
       args: [meson.project_source_root() / 'src/actionlist/include', cpp.cmd_array()])
endif
