# The library's tests use only its public header. docs/testing.md describes them.

library_test_deps = [actionlist_dep, cmocka, libm]
sandbox = static_library('sandbox', 'sandbox.c', 'heap.c', dependencies: library_test_deps)

foreach topic : [
  'order',
  'lists',
  'time',
  'signals',
  'life',
  'values',
  'forget',
  'avalanches',
  'repeat',
  'race',
  'skip',
  'scripts',
  'locals',
  'objects',
  'why',
  'results',
  'events',
  'cutscenes',
  'runaway',
  'pitfalls',
  'easing',
  'motion',
  'waiting',
  'types',
  'shakes',
  'riding',
  'kinds',
  'smooth',
  'timing',
  'relocate',
  'timelines',
  'scrubbing',
  'snapshots',
  'inspect',
  'arguments',
  'mistakes',
  'memory',
  'crowds',
  'scale',
  'extremes',
  'macros',
]
  program = executable('test_' + topic, 'test_' + topic + '.c', link_with: sandbox,
                       dependencies: library_test_deps)
  test(topic, program, suite: 'library', timeout: 300)
endforeach

same_bits = executable('test_same_bits', 'test_same_bits.c', dependencies: actionlist_dep)
test('same_bits', same_bits, suite: 'library')

if not meson.is_cross_build() and cc.get_id() in ['gcc', 'clang']
  test('slips', find_program('slips.sh'), suite: 'library',
       args: [meson.project_source_root() / 'src/actionlist/include', cc.cmd_array()])
endif

subdir('model')
subdir('scenes')
subdir('wild')

careful_warnings = [
  '-Wcast-qual', '-Wconversion', '-Wdangling-else', '-Wduplicated-branches', '-Wextra-semi-stmt',
  '-Wimplicit-fallthrough', '-Wshadow', '-Wswitch-default', '-Wswitch-enum', '-Wundef',
  '-Wunreachable-code', '-Wwrite-strings',
]
has_cpp = add_languages('cpp', required: false, native: false)

foreach suffix, defines : {'': [], '_with_source': ['-DACT_RECORD_SOURCE']}
  c_warnings = cc.get_supported_arguments(careful_warnings, '-Wjump-misses-init')
  program = executable('test_strict' + suffix, 'test_strict.c', c_args: c_warnings + defines,
                       dependencies: actionlist_dep)
  test('strict' + suffix, program, suite: 'library')

  if has_cpp
    cpp_warnings = meson.get_compiler('cpp').get_supported_arguments(
      careful_warnings, '-Wold-style-cast', '-Wzero-as-null-pointer-constant')
    foreach name, source : {'cplusplus': 'test_cplusplus.cpp', 'strict_cplusplus': 'test_strict.cpp'}
      program = executable('test_' + name + suffix, source,
                           cpp_args: (name == 'cplusplus' ? [] : cpp_warnings) + defines,
                           override_options: ['cpp_std=c++11'], dependencies: library_test_deps)
      test(name + suffix, program, suite: 'library')
    endforeach
  endif
endforeach

if has_cpp
  subdir('hpp')
endif
