# Widgets. They know nothing of robots.

subdir('sources')

ui_library = static_library(
  'ui',
  'button.c',
  'hints.c',
  'inspector.c',
  'menu.c',
  'modal.c',
  'presses.c',
  'toast.c',
  'ui.c',
  c_args: strict_warnings,
  dependencies: [platform_dep, sources_dep],
)

ui_dep = declare_dependency(link_with: ui_library, dependencies: [platform_dep, sources_dep])

subdir('code')
subdir('learn')
