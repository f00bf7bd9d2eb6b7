actionlist_sources = files(
  'look_ahead.c',
  'update.c',
  'world.c',
  'actions/composites.c',
  'actions/events.c',
  'actions/forget.c',
  'actions/objects.c',
  'actions/own_kinds.c',
  'actions/relocate.c',
  'actions/repeat.c',
  'actions/scripts.c',
  'actions/skip.c',
  'actions/snapshots.c',
  'actions/waits.c',
  'actions/timeline/history.c',
  'actions/timeline/intervals.c',
  'actions/timeline/layout.c',
  'actions/timeline/play.c',
  'actions/timeline/timeline.c',
  'actions/tweens/color.c',
  'actions/tweens/custom.c',
  'actions/tweens/keyframes.c',
  'actions/tweens/motions.c',
  'actions/tweens/paths.c',
  'actions/tweens/rotation.c',
  'actions/tweens/smooth.c',
  'actions/tweens/timing.c',
  'actions/tweens/tweens.c',
  'debug/inspect.c',
  'debug/print.c',
  'core/build.c',
  'core/commands.c',
  'core/lane_index.c',
  'core/lanes.c',
  'core/life.c',
  'core/pace.c',
  'core/pollers.c',
  'core/push.c',
  'core/reports.c',
  'core/results.c',
  'core/signals.c',
  'values/easing.c',
  'values/evaluate.c',
  'values/sampler.c',
  'values/tracks.c',
  'values/writers.c',
  'base/addresses.c',
  'base/extras.c',
  'base/order.c',
  'base/pool.c',
  'base/schedule.c',
)
actionlist_headers = files('include/actionlist.h', 'include/actionlist.hpp')

# Users get this folder alone, so that no private header can shadow one of theirs.
actionlist_include = include_directories('include')

# A release build compiles the library as one file, as the drop-in does, so that the compiler can
# inline its many small functions.
actionlist_options = []
if get_option('buildtype') == 'release'
  actionlist_options = ['unity=on', 'unity_size=100']
endif

# A game that has actionlist as a subproject links it in, and installs nothing of it.
actionlist_static = static_library(
  'actionlist',
  actionlist_sources,
  c_args: [strict_warnings, exact_floats], # these come after any that a parent project sets
  include_directories: actionlist_include,
  dependencies: libm,
  override_options: actionlist_options,
  gnu_symbol_visibility: 'hidden',
  install: not meson.is_subproject(),
)

actionlist_dep = declare_dependency(
  include_directories: actionlist_include,
  link_with: actionlist_static,
  dependencies: libm,
)
meson.override_dependency('actionlist', actionlist_dep)
