# The options with which scripts/lib/ports.sh builds SDL2, FreeType, SDL2_ttf and SDL2_image for a
# port: static, and with only what the game uses. PORT is web or windows.

function(switch value)
  foreach(name IN LISTS ARGN)
    set(${name} "${value}" CACHE STRING "")
  endforeach()
endfunction()

switch(Release CMAKE_BUILD_TYPE)
switch(lib CMAKE_INSTALL_LIBDIR)
switch(ONLY CMAKE_FIND_ROOT_PATH_MODE_INCLUDE CMAKE_FIND_ROOT_PATH_MODE_LIBRARY
            CMAKE_FIND_ROOT_PATH_MODE_PACKAGE)
switch(OFF BUILD_SHARED_LIBS CMAKE_POSITION_INDEPENDENT_CODE)

switch(OFF SDL_SHARED SDL_TEST SDL_OFFSCREEN SDL_SYSTEM_ICONV SDL_VULKAN)
switch(ON FT_DISABLE_BROTLI FT_DISABLE_BZIP2 FT_DISABLE_HARFBUZZ FT_DISABLE_PNG FT_DISABLE_ZLIB)
switch(OFF SDL2TTF_SAMPLES SDL2TTF_VENDORED SDL2IMAGE_SAMPLES SDL2IMAGE_VENDORED)
foreach(format AVIF BMP GIF JPG JXL LBM PCX PNM QOI TGA TIF WEBP XCF XPM XV)
  switch(OFF SDL2IMAGE_${format})
endforeach()

if(PORT STREQUAL "web")
  switch("-Os -DNDEBUG" CMAKE_C_FLAGS_RELEASE)
  # A page loads no libraries, and with Emscripten's loader it would abort when asked to.
  switch(OFF SDL_LOADSO)
  # SDL makes some 200 checks. Emscripten would take minutes to link a program for each, and as long
  # again to tell its version.
  switch(STATIC_LIBRARY CMAKE_TRY_COMPILE_TARGET_TYPE)
  switch("CMAKE_C_COMPILER_VERSION;EMSCRIPTEN_VERSION" CMAKE_TRY_COMPILE_PLATFORM_VARIABLES)
else()
  switch(x86_64-w64-mingw32-gcc CMAKE_C_COMPILER)
  switch(x86_64-w64-mingw32-g++ CMAKE_CXX_COMPILER)
  switch("-O1 -DNDEBUG" CMAKE_C_FLAGS_RELEASE)
endif()
