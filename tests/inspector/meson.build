scene_include = include_directories('../../examples')

foreach name : ['faults', 'panel', 'tunings']
  test(
    'inspector-' + name,
    executable(
      'test-' + name,
      'test_@0@.c'.format(name),
      'screen.c',
      c_args: '-DFIXTURES="@0@"'.format(meson.current_source_dir() / 'fixtures'),
      include_directories: scene_include,
      dependencies: [demo_dep, cmocka],
    ),
    suite: 'inspector',
    timeout: 300,
  )
endforeach

test('code-layout', executable('test-code-layout', 'test_code.c', dependencies: [demo_dep, cmocka]),
     suite: 'inspector')

test('inspector-trace', find_program('check_trace.py'), suite: 'inspector',
     args: executable('write-trace', 'write_trace.c', include_directories: scene_include,
                      dependencies: demo_dep))

# It plays the game, which finds its assets beside the program.
test(
  'inspector-in-lanebots',
  executable('test-in-lanebots', 'test_in_lanebots.c', 'peek.c', include_directories: '../play',
             link_with: player_library, dependencies: [game_dep, cmocka]),
  depends: custom_target('inspector-assets', output: 'assets', command: link_assets,
                         build_by_default: true),
  suite: 'inspector',
  timeout: 300,
)

if xvfb_run.found() and find_program('xdotool', required: false).found()
  places = {'sdl': ['66', '160', '304'], 'imgui': ['100', '192', '338']}
  foreach name, example : inspector_examples
    test(
      'inspector-in-' + name,
      xvfb_run,
      args: ['-a', '-s', '-screen 0 1280x720x24', find_program('window.sh').full_path(), example,
             places[name]],
      env: {'ASAN_OPTIONS': 'detect_leaks=0'}, # SDL and X keep a little until the process ends
      suite: 'inspector',
      is_parallel: false,
      timeout: 300,
    )
  endforeach
endif
