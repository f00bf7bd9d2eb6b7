# Lanebots. All but main.c is a library, so that tests can play the very same game.

game_dependencies = [lessons_dep, run_dep, ui_dep]

game_library = static_library(
  'game',
  example_states,
  'assets.c',
  'game.c',
  'options.c',
  'profile.c',
  'sharing.c',
  'stats.c',
  'table.c',
  'watchers.c',
  'listing/listing_screen.c',
  'listing/program.c',
  'panels/header.c',
  'panels/hint_bar.c',
  'panels/layout.c',
  'panels/logo.c',
  'panels/result.c',
  'panels/sidebar.c',
  'panels/tips.c',
  'screens/cards_screen.c',
  'screens/ending.c',
  'screens/level_screen.c',
  'screens/overlays.c',
  'screens/settings.c',
  'stage/marks.c',
  'stage/reactions.c',
  'stage/replay.c',
  'stage/room.c',
  'stage/shifts.c',
  'stage/stage.c',
  'stage/stage_draw.c',
  'stage/things.c',
  'tray/card_face.c',
  'tray/drag.c',
  'tray/editing.c',
  'tray/edits.c',
  'tray/keys.c',
  'tray/palette.c',
  'tray/ruler.c',
  'tray/sprites.c',
  'tray/schedule.c',
  'tray/tray.c',
  'tray/tray_draw.c',
  'tray/tray_layout.c',
  c_args: strict_warnings,
  dependencies: game_dependencies,
)

game_dep = declare_dependency(link_with: game_library, dependencies: game_dependencies)

lanebots = executable('lanebots', '../main.c', kwargs: game_program, c_args: strict_warnings,
                      dependencies: game_dep, install: true)

# The game looks for its assets beside its executable.
asset_link = custom_target('assets', output: 'assets', command: link_assets, build_by_default: true)
