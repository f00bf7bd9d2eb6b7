# fuzz_api.c needs these too.
wild_sources = files('wild.c', 'builders.c', 'promises.c', '../heap.c')

test_wild = executable('test_wild', 'test_wild.c', wild_sources, dependencies: [actionlist_dep, libm])
test('wild', test_wild, suite: 'library', timeout: 600)
