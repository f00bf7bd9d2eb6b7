rules_test_support = static_library(
  'rules_test_support',
  'fewest_cards.c',
  'support.c',
  dependencies: [search_dep, cmocka],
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
  'simulator',
  'sound',
]
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      link_with: rules_test_support,
      dependencies: [search_dep, cmocka],
    ),
    suite: 'rules',
    workdir: meson.project_source_root(),
    timeout: 300,
  )
endforeach
