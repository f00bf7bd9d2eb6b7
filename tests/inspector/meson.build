test(
  'inspector',
  executable('test-inspector', 'test_inspector.c', dependencies: [headless_dep, inspector_dep]),
  suite: 'inspector',
  workdir: meson.current_build_dir(),
  timeout: 300,
)

# It plays the game, which finds its assets beside the program.
test(
  'xray',
  executable('test-xray', 'test_xray.c', include_directories: '../play', link_with: player_library,
             dependencies: [game_dep, cmocka]),
  depends: custom_target('xray-assets', output: 'assets', command: link_assets,
                         build_by_default: true),
  suite: 'inspector',
  timeout: 300,
)

executable(
  'inspector-benchmark',
  'inspector_benchmark.c',
  dependencies: inspector_dep,
  build_by_default: false,
)

test('code-layout', executable('test-code-layout', 'test_code.c', dependencies: [demo_dep, cmocka]),
     suite: 'inspector')
