rules_test_support = static_library(
  'rules_test_support',
  'fewest_cards.c',
  'search.c',
  'search_choices.c',
  'support.c',
  dependencies: [run_dep, cmocka],
)

foreach name : [
  'board',
  'chapters',
  'editor',
  'files',
  'level_file',
  'levels',
  'link',
  'plan',
  'reacting',
  'run',
  'save',
  'save_store',
  'search',
  'sound',
]
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      link_with: rules_test_support,
      dependencies: [run_dep, cmocka],
    ),
    suite: 'rules',
    workdir: meson.project_source_root(),
    timeout: 300,
  )
endforeach
