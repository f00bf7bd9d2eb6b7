# Playing a lesson needs no SDL, so the tests of the lessons link this alone.
lesson_run_library = static_library(
  'lesson-run',
  'lesson_run.c',
  c_args: strict_warnings,
  dependencies: demo_dep,
)

learn_library = static_library(
  'learn',
  'knobs.c',
  'lanes.c',
  'learn.c',
  'learn_view.c',
  'lesson_code.c',
  'sketch.c',
  c_args: strict_warnings,
  link_with: lesson_run_library,
  dependencies: [code_dep, sources_dep],
)

learn_dep = declare_dependency(link_with: learn_library, dependencies: [code_dep, sources_dep])
