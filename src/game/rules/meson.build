# Levels, cards and saves: the data of Lanebots, with no pixels.

rules_library = static_library(
  'rules',
  'card.c',
  'editor.c',
  'level.c',
  'level_file.c',
  'level_room.c',
  'link.c',
  'plan.c',
  'save.c',
  'save_store.c',
  c_args: strict_warnings,
  dependencies: platform_dep,
)

rules_dep = declare_dependency(link_with: rules_library, dependencies: platform_dep)
