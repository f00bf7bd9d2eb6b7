# The library alone, as actionlist::actionlist, for games that build with CMake. See docs/using.md.
# Lanebots and the tests are built with Meson.
cmake_minimum_required(VERSION 3.14...3.25)

# The version and the list of sources are read from Meson's files, so the two builds cannot differ.
set(library "${CMAKE_CURRENT_SOURCE_DIR}/src/actionlist")
file(STRINGS meson.build version REGEX "^  version: '")
string(REGEX MATCH "[0-9.]+" version "${version}")
file(READ "${library}/meson.build" meson_text)
string(REGEX MATCHALL "[a-z0-9_/]+\\.c'" sources "${meson_text}")
list(TRANSFORM sources REPLACE "(.*)'" "src/actionlist/\\1")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS meson.build "${library}/meson.build")

project(actionlist VERSION ${version} LANGUAGES C)
include(CheckCCompilerFlag)
include(GNUInstallDirs)

# The header marks what is public in a way that DLLs do not share, so Windows links statically.
if(WIN32)
  set(BUILD_SHARED_LIBS OFF)
endif()

add_library(actionlist ${sources})
add_library(actionlist::actionlist ALIAS actionlist)
target_compile_features(actionlist PRIVATE c_std_11)
target_include_directories(actionlist PRIVATE "${library}")
target_include_directories(actionlist PUBLIC "$<BUILD_INTERFACE:${library}/include>"
                                             "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
# As one file, the compiler can inline the library's many small functions.
set_target_properties(actionlist PROPERTIES
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON
  SOVERSION ${PROJECT_VERSION_MAJOR}
  UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 0
  VERSION ${PROJECT_VERSION}
)
if(UNIX)
  target_link_libraries(actionlist PRIVATE m)
endif()

# A game may build all its code with fast maths, or with ACT_RECORD_SOURCE. Neither suits the
# library itself, which must see a NaN, and promises the same bits on every platform.
target_compile_options(actionlist PRIVATE -UACT_RECORD_SOURCE)
check_c_compiler_flag(-ffp-contract=off ACTIONLIST_HAS_FP_CONTRACT)
if(ACTIONLIST_HAS_FP_CONTRACT)
  target_compile_options(actionlist PRIVATE -fno-fast-math -ffp-contract=off)
elseif(MSVC)
  target_compile_options(actionlist PRIVATE /fp:precise)
endif()

# A game that has actionlist inside its own build links it in, and installs nothing of it.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(ACTIONLIST_INSTALL "Install the library, its header and its CMake package" ${is_top_level})
if(ACTIONLIST_INSTALL)
  set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/actionlist")
  configure_file(packaging/cmake/actionlist-config-version.cmake.in actionlist-config-version.cmake
                 @ONLY)
  install(TARGETS actionlist EXPORT actionlist-config)
  install(EXPORT actionlist-config NAMESPACE actionlist:: DESTINATION "${package_folder}")
  install(FILES "${PROJECT_BINARY_DIR}/actionlist-config-version.cmake"
          DESTINATION "${package_folder}")
  install(FILES "${library}/include/actionlist.h" TYPE INCLUDE)
  install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/actionlist")
endif()
