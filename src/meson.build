# The demo, from the bottom layer up. Each folder declares a dependency for those above it.

# Headers are included by their path from here, as in "platform/draw.h". ACT_RECORD_SOURCE makes
# every action remember the line that built it, for the inspector and the Learn screen.
demo_dep = declare_dependency(
  include_directories: '.',
  compile_args: '-DACT_RECORD_SOURCE',
  dependencies: actionlist_dep,
)

subdir('platform')
subdir('ui')
subdir('lessons')
subdir('game/rules')
subdir('game')

hello = executable('actionlist-hello', 'hello.c', c_args: strict_warnings,
                   dependencies: [actionlist_dep, sdl2])
