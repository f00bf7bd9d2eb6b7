# test-browser asks this where to press.
executable('places', 'places.c', include_directories: '../play', link_with: player_library,
           dependencies: [game_dep, cmocka])
custom_target('ports-assets', output: 'assets', command: link_assets, build_by_default: true)
