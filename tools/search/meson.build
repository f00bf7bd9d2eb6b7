# The search for better solutions, which sets the levels' pars. It is not installed.

search_library = static_library(
  'search',
  'bests.c',
  'bound.c',
  'explore.c',
  'grammar.c',
  'program.c',
  'prove.c',
  'room.c',
  'simulator.c',
  'wander.c',
  c_args: strict_warnings,
  dependencies: [run_dep, libm],
  override_options: ['optimization=2', 'unity=off'],
)
search_dep = declare_dependency(link_with: search_library, dependencies: [run_dep, libm],
                                include_directories: '..')

if not meson.is_cross_build()
  executable('lanebots-search', 'main.c', c_args: strict_warnings, dependencies: search_dep)
endif
