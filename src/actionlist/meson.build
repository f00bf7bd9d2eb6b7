actionlist_sources = files(
  'addresses.c',
  'commands.c',
  'composites.c',
  'curves.c',
  'easing.c',
  'floats.c',
  'forget.c',
  'inspect.c',
  'lane_index.c',
  'lanes.c',
  'life.c',
  'motions.c',
  'nodes.c',
  'order.c',
  'own_actions.c',
  'pace.c',
  'poll.c',
  'pool.c',
  'prefetch.c',
  'print.c',
  'push.c',
  'queue.c',
  'ready_made.c',
  'repeat.c',
  'sampler.c',
  'schedule.c',
  'signals.c',
  'skip.c',
  'tweens.c',
  'update.c',
  'world.c',
)
actionlist_header = files('actionlist.h')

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
  c_args: strict_warnings,
  dependencies: libm,
  override_options: actionlist_options,
  gnu_symbol_visibility: 'hidden',
  install: not meson.is_subproject(),
)

actionlist_dep = declare_dependency(
  include_directories: '.',
  link_with: actionlist_static,
  dependencies: libm,
)
meson.override_dependency('actionlist', actionlist_dep)
