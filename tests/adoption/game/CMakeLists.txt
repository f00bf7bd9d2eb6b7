cmake_minimum_required(VERSION 3.13)
project(game C)

add_executable(game main.c actionlist.c)
target_include_directories(game PRIVATE .)
target_compile_features(game PRIVATE c_std_11)
if(UNIX)
  target_link_libraries(game PRIVATE m)
endif()
