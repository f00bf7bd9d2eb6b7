# Runs the code of docs/recipes.md, taken from the page itself.
awk = find_program('awk', required: false)
if not awk.found()
  subdir_done()
endif

recipes_code = custom_target(
  input: '../../docs/recipes.md',
  output: 'recipes.inc',
  command: [awk, '/^```$/ { in_code = 0 } in_code; /^```c$/ { in_code = 1 }', '@INPUT@'],
  capture: true,
)

test(
  'recipes',
  executable('test_recipes', 'test_recipes.c', recipes_code,
             dependencies: [actionlist_dep, cmocka]),
  suite: 'docs',
)
