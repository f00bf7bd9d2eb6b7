# The inspector: a second, optional library, which uses only actionlist.h.
# Its back ends are the headers in backends/.

inspector_sources = files(
  'browser.c',
  'code.c',
  'editor.c',
  'input.c',
  'inspector.c',
  'panel.c',
  'past.c',
  'playhead.c',
  'recording.c',
  'rows.c',
  'source.c',
  'source_pane.c',
  'text.c',
  'trace.c',
  'tunings.c',
  'tunings_text.c',
  'widgets.c',
  'words.c',
  'xray.c',
)
inspector_headers = files(
  'include/actionlist_inspector.h',
  '../../backends/actionlist_inspector_imgui.h',
  '../../backends/actionlist_inspector_sdl.h',
)
inspector_include = include_directories('include', '../../backends')

inspector_static = static_library(
  'actionlist-inspector',
  inspector_sources,
  c_args: [strict_warnings, exact_floats],
  include_directories: inspector_include,
  dependencies: actionlist_dep,
  gnu_symbol_visibility: 'hidden',
  build_by_default: not meson.is_subproject(),
  install: not meson.is_subproject(),
)

actionlist_inspector_dep = declare_dependency(
  include_directories: inspector_include,
  link_with: inspector_static,
  dependencies: actionlist_dep,
)
meson.override_dependency('actionlist-inspector', actionlist_inspector_dep)
