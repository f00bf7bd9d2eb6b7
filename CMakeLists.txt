# The library and its inspector, as actionlist::actionlist and actionlist::inspector, for games that
# build with CMake. See docs/using.md. Lanebots and the tests are built with Meson.
cmake_minimum_required(VERSION 3.14...3.25)

# The version and the lists of files are read from Meson's files, so the two builds cannot differ.
file(STRINGS meson.build version REGEX "^  version: '")
string(REGEX MATCH "[0-9.]+" version "${version}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS meson.build)

project(actionlist VERSION ${version} LANGUAGES C)
include(CheckCCompilerFlag)
include(GNUInstallDirs)

# A game that has actionlist inside its own build links it in, and installs nothing of it.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(ACTIONLIST_INSTALL "Install the libraries, their headers and their CMake package" ${is_top_level})

# The headers mark what is public in a way that DLLs do not share, so Windows links statically.
if(WIN32)
  set(BUILD_SHARED_LIBS OFF)
endif()

# A game may build all its code with fast maths, or with ACT_RECORD_SOURCE. Neither suits the
# library itself, which must see a NaN, and promises the same bits on every platform.
set(own_options -UACT_RECORD_SOURCE)
check_c_compiler_flag(-ffp-contract=off ACTIONLIST_HAS_FP_CONTRACT)
if(ACTIONLIST_HAS_FP_CONTRACT)
  list(APPEND own_options -fno-fast-math -ffp-contract=off)
elseif(MSVC)
  list(APPEND own_options /fp:precise)
endif()

# Makes the target from src/NAME, and calls it actionlist::NAME.
function(actionlist_add_library target name)
  set(folder "${PROJECT_SOURCE_DIR}/src/${name}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/meson.build")
  file(READ "${folder}/meson.build" meson_text)
  string(REGEX MATCHALL "[a-z0-9_/]+\\.c'" sources "${meson_text}")
  string(REGEX MATCHALL "[a-z0-9_/.]+\\.h(pp)?'" headers "${meson_text}")
  list(TRANSFORM sources REPLACE "(.*)'" "src/${name}/\\1")
  list(TRANSFORM headers REPLACE "(.*)'" "src/${name}/\\1")

  add_library(${target} ${sources})
  add_library(actionlist::${name} ALIAS ${target})
  # Not PUBLIC, which would fail in a project that has only C++.
  target_compile_features(${target} PRIVATE c_std_11)
  target_compile_options(${target} PRIVATE ${own_options})
  target_include_directories(${target} PRIVATE "${folder}")
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}/include>"
                                              "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  # As one file, the compiler can inline the library's many small functions.
  set_target_properties(${target} PROPERTIES
    C_VISIBILITY_PRESET hidden
    EXPORT_NAME ${name}
    POSITION_INDEPENDENT_CODE ON
    SOVERSION ${PROJECT_VERSION_MAJOR}
    UNITY_BUILD ON
    UNITY_BUILD_BATCH_SIZE 0
    VERSION ${PROJECT_VERSION}
  )
  if(UNIX)
    target_link_libraries(${target} PRIVATE m)
  endif()
  if(ACTIONLIST_INSTALL)
    install(TARGETS ${target} EXPORT actionlist-config)
    install(FILES ${headers} TYPE INCLUDE)
  endif()
endfunction()

actionlist_add_library(actionlist actionlist)
actionlist_add_library(actionlist-inspector inspector)
target_link_libraries(actionlist-inspector PUBLIC actionlist)
target_include_directories(actionlist-inspector PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/backends>")

if(ACTIONLIST_INSTALL)
  set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/actionlist")
  configure_file(packaging/cmake/actionlist-config-version.cmake.in actionlist-config-version.cmake
                 @ONLY)
  install(EXPORT actionlist-config NAMESPACE actionlist:: DESTINATION "${package_folder}")
  install(FILES "${PROJECT_BINARY_DIR}/actionlist-config-version.cmake"
          DESTINATION "${package_folder}")
  install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/actionlist")
else()
  set_target_properties(actionlist-inspector PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
