inspector_library = static_library(
  'inspector',
  'inspector.c',
  'rows.c',
  'scroll.c',
  'tree.c',
  c_args: strict_warnings,
  dependencies: ui_dep,
)

inspector_dep = declare_dependency(link_with: inspector_library, dependencies: ui_dep)
