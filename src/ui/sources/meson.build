source_table = custom_target(
  'source-table',
  output: 'source_table.c',
  depfile: 'source_table.d',
  command: [find_program('embed.py'), '@OUTPUT@', '@DEPFILE@', meson.project_source_root() / 'src',
            'example', 'game', 'lessons', 'platform/clipboard.c', 'platform/sound.c', 'ui'],
)

sources_library = static_library(
  'sources',
  'sources.c',
  source_table,
  c_args: strict_warnings,
  dependencies: demo_dep,
)

sources_dep = declare_dependency(link_with: sources_library, dependencies: demo_dep)
