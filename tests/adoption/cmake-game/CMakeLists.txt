# A user's project, which takes the library in whichever WAY it is told to. It is written in the
# one LANGUAGE, C or CXX.
cmake_minimum_required(VERSION 3.14)
project(game ${LANGUAGE})

if(WAY STREQUAL "subdirectory")
  add_subdirectory(actionlist)
elseif(WAY STREQUAL "fetch")
  include(FetchContent)
  FetchContent_Declare(actionlist GIT_REPOSITORY "${URL}" GIT_TAG main)
  FetchContent_MakeAvailable(actionlist)
else()
  find_package(actionlist ${WANTED} REQUIRED)
endif()

add_library(engine INTERFACE)
target_include_directories(engine INTERFACE engine)

set_source_files_properties(main.c own_headers.c PROPERTIES LANGUAGE ${LANGUAGE})
add_executable(game main.c own_headers.c)
target_link_libraries(game PRIVATE actionlist::actionlist engine)
install(TARGETS game)

if(LANGUAGE STREQUAL "CXX")
  add_executable(extras extras.cpp)
  target_compile_features(extras PRIVATE cxx_std_17)
  target_link_libraries(extras PRIVATE actionlist::inspector)
endif()
