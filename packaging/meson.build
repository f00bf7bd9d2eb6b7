# The forms in which the library and the game leave the source tree.

# `meson compile drop-in` writes each library as one C file and its headers, in this folder of the
# build tree.
make_drop_in = [find_program('make_drop_in.py'), '@OUTDIR@', '@DEPFILE@', files('../LICENSE'), '@INPUT@']
drop_in = custom_target(
  'drop-in-files',
  input: [actionlist_headers, actionlist_sources],
  output: ['actionlist.h', 'actionlist.c', 'actionlist.hpp'],
  command: make_drop_in,
  depfile: 'drop-in.d',
)
inspector_drop_in = custom_target(
  'inspector-drop-in-files',
  input: [inspector_headers, inspector_sources],
  output: ['actionlist_inspector.h', 'actionlist_inspector.c', 'actionlist_inspector_imgui.h',
           'actionlist_inspector_sdl.h'],
  command: make_drop_in,
  depfile: 'inspector-drop-in.d',
)
alias_target('drop-in', drop_in, inspector_drop_in)

# A game that has actionlist as a subproject links it in, and installs nothing of it.
if meson.is_subproject()
  subdir_done()
endif

# The header marks what is public in a way that DLLs do not share, so Windows links statically.
# So does the browser.
installed_library = actionlist_static
installed_inspector = inspector_static
if host_machine.system() not in ['windows', 'emscripten']
  installed_library = shared_library(
    'actionlist',
    objects: actionlist_static.extract_all_objects(recursive: false),
    dependencies: libm,
    version: meson.project_version(),
    install: true,
  )
  installed_inspector = shared_library(
    'actionlist-inspector',
    objects: inspector_static.extract_all_objects(recursive: false),
    link_with: installed_library,
    dependencies: libm,
    version: meson.project_version(),
    install: true,
  )
endif

install_headers(actionlist_headers, inspector_headers)
install_data('../LICENSE', install_dir: get_option('datadir') / 'doc/actionlist')
import('pkgconfig').generate(
  installed_library,
  description: 'Animations, menus and game states as lists of actions',
  libraries_private: libm,
)
import('pkgconfig').generate(
  installed_inspector,
  description: 'Shows what the actions of actionlist are doing, and tunes them',
  requires: installed_library,
  libraries_private: libm,
)

# For CMake's find_package. Meson's own module for this would need CMake to be installed.
way_up = []
foreach folder : get_option('libdir').split('/')
  way_up += '..'
endforeach
foreach name : ['actionlist-config.cmake', 'actionlist-config-version.cmake']
  configure_file(
    input: 'cmake' / name + '.in',
    output: name,
    configuration: {
      'FROM_LIBDIR_TO_PREFIX': '/'.join(way_up),
      'INCLUDEDIR': get_option('includedir'),
      'LIBM': libm.found() ? 'm' : '',
      'PROJECT_VERSION': meson.project_version(),
    },
    install_dir: get_option('libdir') / 'cmake/actionlist',
  )
endforeach

if build_demo
  # The game looks here, starting from its executable, so the prefix may be moved.
  asset_folder = import('fs').parent(get_option('bindir')) / 'share/lanebots'
  install_subdir('../assets', strip_directory: true, install_dir: asset_folder)

  install_data('../assets/icon.svg', rename: 'lanebots.svg',
               install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
  configure_file(
    input: 'lanebots.desktop.in',
    output: 'lanebots.desktop',
    configuration: {'program': get_option('prefix') / get_option('bindir') / 'lanebots'},
    install_dir: get_option('datadir') / 'applications',
  )
endif
