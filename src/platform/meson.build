platform_dependencies = [demo_dep, sdl2, sdl2_ttf, sdl2_image, libm]

# Without it, Hebrew and Arabic are shown backwards.
fribidi = dependency('fribidi', version: '>= 1.0.0', required: false, include_type: 'system')
fribidi_args = fribidi.found() ? ['-DHAVE_FRIBIDI'] : []

# What differs from system to system is in these files alone.
system_sources = {
  'emscripten': ['systems/web.c'],
  'windows': ['systems/desktop.c', 'systems/windows.c'],
}.get(host_machine.system(), ['systems/desktop.c', 'systems/unix.c'])

font_files = custom_target(
  output: 'font_files.c',
  command: [find_program('../../packaging/embed_fonts.py'), '@OUTPUT@', '@DEPFILE@', fonts],
  depfile: 'font_files.d',
)

platform_library = static_library(
  'platform',
  'atlas.c',
  'canvas.c',
  'clipboard.c',
  'files.c',
  'frames.c',
  'input.c',
  'keys.c',
  'lines.c',
  'shapes.c',
  'sound.c',
  'sprite.c',
  'strokes.c',
  'synth.c',
  'text.c',
  'timed_input.c',
  'window.c',
  system_sources,
  font_files,
  c_args: [strict_warnings, fribidi_args],
  dependencies: [platform_dependencies, fribidi],
)

platform_dep = declare_dependency(link_with: platform_library, dependencies: platform_dependencies)
