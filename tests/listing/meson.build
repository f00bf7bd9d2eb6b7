if not meson.is_cross_build() and cc.get_argument_syntax() == 'gcc'
  random_plans = '12'
  test(
    'programs',
    find_program('programs.sh'),
    args: [
      executable('write-cases', 'write_cases.c', dependencies: game_dep),
      meson.project_source_root() / 'assets',
      drop_in[1],
      random_plans,
      cc.cmd_array(),
    ],
    depends: drop_in,
    suite: 'listing',
    timeout: 600,
  )
endif

test(
  'listing-screen',
  executable('test-listing-screen', 'test_screen.c', include_directories: '../play',
             link_with: player_library, dependencies: [game_dep, cmocka]),
  depends: custom_target('listing-assets', output: 'assets', command: link_assets,
                         build_by_default: true),
  suite: 'listing',
  timeout: 300,
)
