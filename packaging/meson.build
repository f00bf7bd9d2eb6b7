# The forms in which the library and the game leave the source tree.

# `meson compile drop-in` writes the library as two files, in this folder of the build tree.
drop_in = custom_target(
  'drop-in-files',
  input: actionlist_sources,
  output: ['actionlist.h', 'actionlist.c'],
  command: [find_program('make_drop_in.py'), '@OUTDIR@', actionlist_header, files('../LICENSE'),
            '@INPUT@'],
  depfile: 'drop-in.d',
)
alias_target('drop-in', drop_in)

# A game that has actionlist as a subproject links it in, and installs nothing of it.
if meson.is_subproject()
  subdir_done()
endif

# The header marks what is public in a way that DLLs do not share, so Windows links statically.
# So does the browser.
installed_library = actionlist_static
if host_machine.system() not in ['windows', 'emscripten']
  installed_library = shared_library(
    'actionlist',
    objects: actionlist_static.extract_all_objects(recursive: false),
    dependencies: libm,
    version: meson.project_version(),
    soversion: 2,
    install: true,
  )
endif

install_headers(actionlist_header)
install_data('../LICENSE', install_dir: get_option('datadir') / 'doc/actionlist')
import('pkgconfig').generate(
  installed_library,
  description: 'Animations, menus and game states as lists of actions',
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
