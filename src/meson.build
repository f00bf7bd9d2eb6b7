# The demo, from the bottom layer up. Each folder declares a dependency for those above it.

# Headers are included by their path from here, as in "platform/draw.h". ACT_RECORD_SOURCE makes
# every action remember the line that built it, for the inspector and the Learn screen.
demo_dep = declare_dependency(
  include_directories: '.',
  compile_args: '-DACT_RECORD_SOURCE',
  dependencies: actionlist_inspector_dep,
)

link_assets = [find_program('../packaging/link_assets.py'), meson.project_source_root() / 'assets',
               '@OUTPUT@']

# What the game's executable needs on top of its code, on each system.
game_program = {}
stack_bytes = '8388608' # as on Linux: levels and saves are plain structs, and large
if host_machine.system() == 'windows'
  resources = import('windows').compile_resources(
    '../packaging/windows/lanebots.rc',
    include_directories: include_directories('../packaging/windows'),
    depend_files: files('../packaging/windows/lanebots.ico', '../packaging/windows/lanebots.manifest'),
  )
  # It opens no console, yet starts at main. The manifest is ours, and not the linker's.
  is_msvc = cc.get_argument_syntax() == 'msvc'
  game_program = {
    'sources': resources,
    'win_subsystem': 'windows',
    'link_args': (is_msvc ? ['/ENTRY:mainCRTStartup', '/MANIFEST:NO', '/STACK:' + stack_bytes]
                          : ['-Wl,--stack,' + stack_bytes]),
  }
elif host_machine.system() == 'emscripten'
  library_js = meson.current_source_dir() / 'platform/systems/web.js'
  game_program = {
    'link_depends': library_js,
    'link_args': [
      '--js-library=' + library_js,
      # Only main's own loop ever waits, so Asyncify can leave the rest of the code alone.
      '-sASYNCIFY',
      '-sASYNCIFY_IMPORTS=system_wait_for_frame',
      '-sASYNCIFY_IGNORE_INDIRECT',
      '-sALLOW_MEMORY_GROWTH',
      '-sINITIAL_MEMORY=33554432',
      '-sTOTAL_STACK=' + stack_bytes,
      '-sENVIRONMENT=web',
      # What the page sets. Unless noExitRuntime is listed, Emscripten 3.1.69 stops at the first wait.
      '-sINCOMING_MODULE_JS_API=arguments,canvas,noExitRuntime,onAbort,preRun,wasmBinary',
      '--embed-file=' + meson.project_source_root() / 'assets@/assets',
      # SDL's sound calls these from JavaScript.
      '-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall',
    ],
  }
endif

subdir('platform')
subdir('ui')
subdir('lessons')
subdir('game/rules')
subdir('game/scenery')
subdir('game/run')
subdir('example')
subdir('game')

# On Windows, SDL.h renames main, and SDL2main calls it. A package's flags link that; the wrap's do not.
sdl2_main = []
if host_machine.system() == 'windows' and sdl2.type_name() == 'internal'
  sdl2_main = dependency('sdl2main')
endif
hello = executable('actionlist-hello', 'hello.c', c_args: strict_warnings,
                   dependencies: [actionlist_dep, sdl2_main, sdl2])
