# The tests that play inside their own process find the assets beside them, as the game does.
play_assets = custom_target('play-assets', output: 'assets', command: link_assets,
                            build_by_default: true)

player_library = static_library('player', 'player.c', dependencies: [game_dep, cmocka])

foreach name : ['editing', 'overlays', 'presses', 'random', 'sharing', 'stage', 'states', 'schedule']
  test(
    name,
    executable(
      'test-play-' + name,
      'test_@0@.c'.format(name),
      c_args: '-DFIXTURES="@0@"'.format(meson.current_source_dir() / 'fixtures'),
      link_with: player_library,
      dependencies: [game_dep, cmocka],
    ),
    depends: play_assets,
    suite: 'play',
    workdir: meson.current_build_dir(),
    timeout: 600,
  )
endforeach

# This one overhears what the game draws, and where it looks for clicks.
overhear = ['-Wl,--wrap=input_take_click,--wrap=draw_text,--wrap=draw_text_in,--wrap=draw_paragraph']
if meson.get_compiler('c').has_multi_link_arguments(overhear)
  test(
    'phones',
    executable('test-play-phones', 'test_phones.c', link_with: player_library, link_args: overhear,
               dependencies: [game_dep, cmocka]),
    depends: play_assets,
    suite: 'play',
    workdir: meson.current_build_dir(),
    timeout: 600,
  )
endif

foreach name : ['campaign', 'command-line', 'frame-rates', 'old-recordings']
  test(name, find_program(name + '.sh'), args: lanebots, depends: asset_link, suite: 'play',
       timeout: 600)
endforeach

xvfb_run = find_program('xvfb-run', required: false)
if xvfb_run.found() and find_program('xdotool', required: false).found()
  test(
    'real-window',
    xvfb_run,
    args: ['-a', '-s', '-screen 0 1280x720x24', find_program('window.sh').full_path(), lanebots],
    depends: asset_link,
    # SDL and the X libraries keep a little memory until the process ends.
    env: {'ASAN_OPTIONS': 'detect_leaks=0', 'SDL_RENDER_DRIVER': 'software'},
    suite: 'play',
    is_parallel: false,
    timeout: 600,
  )
endif
