# These play the lessons on a sketch of their own, with no SDL.
rehearsal_library = static_library('rehearsal', 'rehearsal.c', dependencies: [demo_dep, cmocka])

foreach name : ['claims', 'tries', 'sources']
  test(
    name,
    executable(
      'test-' + name,
      'test_@0@.c'.format(name),
      link_whole: rehearsal_library,
      link_with: [lessons_library, lesson_run_library, sources_library],
      dependencies: [demo_dep, cmocka],
    ),
    suite: 'lessons',
    timeout: 300,
  )
endforeach

foreach name : ['screens', 'knobs']
  test(
    name,
    executable(
      'test-' + name,
      'test_@0@.c'.format(name),
      'desk.c',
      dependencies: [headless_dep, lessons_dep],
    ),
    suite: 'lessons',
    workdir: meson.current_build_dir(),
    timeout: 300,
  )
endforeach
