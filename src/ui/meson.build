# Widgets. They know nothing of robots.

ui_library = static_library(
  'ui',
  'button.c',
  'hints.c',
  'icons.c',
  'menu.c',
  'modal.c',
  'opening.c',
  'presses.c',
  'toast.c',
  'ui.c',
  'xray.c',
  c_args: strict_warnings,
  dependencies: platform_dep,
)

ui_dep = declare_dependency(link_with: ui_library, dependencies: platform_dep)

subdir('sources')
subdir('code')
subdir('inspector')
subdir('learn')
