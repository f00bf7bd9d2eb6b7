# The inspector: a second, optional library, which uses only actionlist.h. Its back ends are headers.

inspector_sources = files(
  'code.c',
  'playhead.c',
)

inspector_static = static_library(
  'actionlist-inspector',
  inspector_sources,
  c_args: strict_warnings,
  dependencies: actionlist_dep,
  gnu_symbol_visibility: 'hidden',
)

actionlist_inspector_dep = declare_dependency(
  link_with: inspector_static,
  dependencies: actionlist_dep,
)
meson.override_dependency('actionlist-inspector', actionlist_inspector_dep)
