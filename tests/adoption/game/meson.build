project('game', 'c')

executable('game', 'main.c', dependencies: dependency('actionlist'), install: true)
