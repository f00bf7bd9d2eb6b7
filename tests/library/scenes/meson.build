test_scenes = executable('test_scenes', 'test_scenes.c', 'actors.c', 'deeds.c', 'motions.c',
                         'shortcuts.c', dependencies: [actionlist_dep, libm])
test('scenes', test_scenes, suite: 'library', timeout: 600)
