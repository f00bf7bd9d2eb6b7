platform_test_args = '-DFIXTURES="@0@"'.format(meson.current_source_dir() / 'fixtures')

# The lessons' tests open headless windows too.
headless_dep = declare_dependency(
  link_with: static_library('headless', 'support.c', dependencies: [platform_dep, cmocka]),
  include_directories: '.',
  dependencies: [platform_dep, cmocka],
)

foreach name : ['drawing', 'input', 'saving', 'window']
  test(
    name,
    executable('test-' + name, 'test_@0@.c'.format(name),
               c_args: [platform_test_args, fribidi_args], dependencies: headless_dep),
    suite: 'platform',
    workdir: meson.current_build_dir(),
    timeout: 300,
  )
endforeach

executable(
  'draw-benchmark',
  'draw_benchmark.c',
  c_args: platform_test_args,
  dependencies: platform_dep,
  build_by_default: false,
)

xvfb_run = find_program('xvfb-run', required: false)
if (xvfb_run.found() and find_program('xdotool', required: false).found()
    and find_program('setxkbmap', required: false).found())
  test(
    'hello',
    xvfb_run,
    args: ['-a', find_program('hello.sh').full_path(), hello],
    # SDL and the X libraries keep a little memory until the process ends.
    env: {'ASAN_OPTIONS': 'detect_leaks=0'},
    suite: 'platform',
    is_parallel: false,
    timeout: 300,
  )
  test(
    'keyboard-layouts',
    xvfb_run,
    args: ['-a', '-s', '-noreset', find_program('layouts.sh').full_path(), lanebots],
    depends: asset_link,
    env: {'ASAN_OPTIONS': 'detect_leaks=0', 'SDL_RENDER_DRIVER': 'software'},
    suite: 'platform',
    is_parallel: false,
    timeout: 300,
  )
endif
