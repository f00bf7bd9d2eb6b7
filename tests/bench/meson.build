# The benchmarks, for scripts/bench. They are left out unless tweeny is installed.
if not add_languages('cpp', native: false, required: false)
  subdir_done()
endif
if not meson.get_compiler('cpp').has_header('tweeny/tweeny.h')
  subdir_done()
endif

bench = executable(
  'actionlist-bench',
  'bench.c',
  'crowd.c',
  'customs.c',
  'frames.c',
  'growth.c',
  'inspector.c',
  'jobs.c',
  'library.c',
  'life.c',
  'loop.c',
  'main.c',
  'memory.c',
  'rows.c',
  'scripts.c',
  'seeks.c',
  'snapshots.c',
  'textbook.c',
  'tweeny.cpp',
  'waiting.c',
  dependencies: actionlist_inspector_dep,
  override_options: ['cpp_std=c++17'],
)

# At a small size, only to see that the contenders still do the same work. No time is checked.
test('benchmarks agree', bench, args: ['all', '0.01', '1'], suite: 'bench', timeout: 300)
