platform_dependencies = [demo_dep, sdl2, sdl2_ttf, sdl2_image, libm]

platform_library = static_library(
  'platform',
  'geometry.c',
  c_args: strict_warnings,
  dependencies: platform_dependencies,
)

platform_dep = declare_dependency(link_with: platform_library, dependencies: platform_dependencies)
