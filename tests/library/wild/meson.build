wild_sources = files('wild.c', 'builders.c', 'objects.c', 'owned.c', 'promises.c',
                     'rollback.c', '../heap.c')
api_fuzz_sources = files('../fuzz_api.c') + wild_sources

test_wild = executable('test_wild', 'test_wild.c', wild_sources, dependencies: [actionlist_dep, libm])
test('wild', test_wild, suite: 'library', timeout: 600)
