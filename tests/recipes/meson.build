# Runs the code of docs/recipes.md, taken from the page itself.
awk = find_program('awk', required: false)
if not awk.found()
  subdir_done()
endif

recipes_code = {}
foreach language, output : {'c': 'recipes.inc', 'cpp': 'recipes_cpp.inc'}
  extract = '/^```$/ { in_code = 0 } in_code; /^```' + language + '$/ { in_code = 1 }'
  recipes_code += {language: custom_target(input: '../../docs/recipes.md', output: output,
                                           command: [awk, extract, '@INPUT@'], capture: true)}
endforeach

test(
  'recipes',
  executable('test_recipes', 'test_recipes.c', recipes_code['c'],
             dependencies: [actionlist_dep, cmocka, libm]),
  suite: 'docs',
)

test(
  'recipe_pairs',
  executable('test_pairs', 'test_pairs.c', recipes_code['c'],
             has_cpp ? ['cplusplus.cpp', recipes_code['cpp']] : [],
             c_args: has_cpp ? '-DHAS_CPP' : [], override_options: has_cpp ? ['cpp_std=c++17'] : [],
             dependencies: [actionlist_dep, cmocka, libm]),
  suite: 'docs',
  timeout: 300,
)
