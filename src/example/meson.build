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
  'beam.c',
  'crate.c',
  'door.c',
  'drone.c',
  'pad.c',
  'robot.c',
  'run.c',
  'thing.c',
  run_support,
  scenery,
  c_args: strict_warnings,
  dependencies: [rules_dep, ui_dep],
)

run_dep = declare_dependency(link_with: run_library, dependencies: [rules_dep, ui_dep])
