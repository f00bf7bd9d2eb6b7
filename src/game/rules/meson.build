# Levels, cards and saves: the data of Lanebots, with no pixels.

rules_library = static_library(
  'rules',
  'card.c',
  'editor.c',
  'guest.c',
  'level.c',
  'level_fields.c',
  'level_lines.c',
  'level_map.c',
  'level_parse.c',
  'outcome.c',
  'link.c',
  'plan.c',
  'plan_text.c',
  'save.c',
  'save_store.c',
  'shift.c',
  c_args: strict_warnings,
  dependencies: platform_dep,
)

rules_dep = declare_dependency(link_with: rules_library, dependencies: platform_dep)
