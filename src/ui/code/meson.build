# Showing C source, for the Learn screen and "My cards as C".
code_library = static_library(
  'code',
  'code_view.c',
  c_args: strict_warnings,
  dependencies: ui_dep,
)

code_dep = declare_dependency(link_with: code_library, dependencies: ui_dep)
