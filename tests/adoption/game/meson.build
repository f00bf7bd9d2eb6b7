project('game', 'c', 'cpp', default_options: 'cpp_std=c++17')

executable('game', 'main.c', dependencies: dependency('actionlist'), install: true)
executable('extras', 'extras.cpp', dependencies: dependency('actionlist-inspector'))
