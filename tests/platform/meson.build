platform_test_args = '-DFIXTURES="@0@"'.format(meson.current_source_dir() / 'fixtures')

executable(
  'draw-benchmark',
  'draw_benchmark.c',
  c_args: platform_test_args,
  dependencies: platform_dep,
  build_by_default: false,
)
