# A project of someone else's that uses Leapslide. tests/install/run adds example.cpp.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(leapslide GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
  FetchContent_MakeAvailable(leapslide)
else()
  find_package(leapslide 0.1 REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE leapslide::leapslide)

add_library(plugin SHARED example.cpp)
target_link_libraries(plugin PRIVATE leapslide::leapslide)
target_link_options(plugin PRIVATE LINKER:--no-undefined)
