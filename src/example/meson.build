# The worked example. The states are built with the game that they drive.

example_states = files(
  'active.c',
  'dialog.c',
  'idle.c',
  'intro.c',
  'menus.c',
  'solved.c',
  'states.c',
)

# The run and its things are a library of their own, so that they can be played with no window.
run_library = static_library(
  'run',
  'run.c',
  '../game/rules/run_actions.c',
  '../game/rules/run_endless.c',
  '../game/rules/run_events.c',
  '../game/rules/run_judge.c',
  run_support,
  scenery,
  c_args: strict_warnings,
  dependencies: [rules_dep, ui_dep],
)

run_dep = declare_dependency(link_with: run_library, dependencies: [rules_dep, ui_dep])
