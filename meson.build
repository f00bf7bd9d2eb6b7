project(
  'actionlist',
  'c',
  version: '2.0.0',
  license: 'Zlib',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
libm = cc.find_library('m', required: false)

# The library promises the same bits on every platform, and must see a NaN. A fused multiply-add
# rounds differently, and a game that has it as a subproject may build all its code with fast maths.
exact_floats = cc.get_supported_arguments('-fno-fast-math', '-ffp-contract=off')
if cc.get_id() == 'msvc'
  exact_floats = ['/fp:precise']
endif
add_project_arguments(exact_floats, language: 'c')

# For everything under src/. CI turns them into errors with -Dwerror=true.
strict_warnings = cc.get_supported_arguments(
  '-Wconversion',
  '-Wformat=2',
  '-Wjump-misses-init',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

subdir('src/actionlist')
subdir('src/inspector')

# A game that uses actionlist as a subproject gets the library alone, unless it asks for more.
demo_option = get_option('demo').disable_auto_if(meson.is_subproject())
tests_option = get_option('tests').disable_auto_if(meson.is_subproject())

# System packages come first. The wraps in subprojects/ are the fallback for an enabled option.
sdl2 = dependency('sdl2', version: '>= 2.0.18', required: demo_option,
                  default_options: ['test=false'])
sdl2_ttf = dependency('SDL2_ttf', version: '>= 2.20.0', required: demo_option)
sdl2_image = dependency('SDL2_image', version: '>= 2.6.0', required: demo_option,
                        default_options: ['test=false'])
cmocka = dependency('cmocka', required: tests_option)

fonts = get_option('fonts')
assert(fonts.length() in [0, 3], '-Dfonts takes three files: the regular, bold and code fonts')
has_fonts = fonts.length() == 3 or find_program('fc-match', required: demo_option).found()

build_demo = sdl2.found() and sdl2_ttf.found() and sdl2_image.found() and has_fonts
if build_demo
  subdir('src')
  subdir('examples')
  subdir('tools/search')
elif demo_option.auto()
  warning('Lanebots is left out, because it needs fontconfig, and SDL2 2.0.18, SDL2_ttf 2.20.0 and',
          'SDL2_image 2.6.0 or later. scripts/play installs them; docs/building.md names them.')
endif

subdir('packaging')

if cmocka.found()
  subdir('tests')
  subdir('tests/docs')
  subdir('tests/fuzz')
endif

# Says whether a part is built and, if it is not, why.
left_out = demo_option.disabled() ? 'no: -Ddemo is disabled' : 'no: SDL2 or fontconfig is missing'
summary('Lanebots and actionlist-hello', build_demo ? 'yes' : left_out)
left_out = tests_option.disabled() ? 'no: -Dtests is disabled' : 'no: cmocka is missing'
summary('Tests', cmocka.found() ? 'yes' : left_out)
