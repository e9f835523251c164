leapslide_sources(sources * blocks/* frogs/* tiles/*)
add_library(leapslide STATIC ${sources})
add_library(leapslide::leapslide ALIAS leapslide)
leapslide_build_by_folder(leapslide)
target_compile_features(leapslide PUBLIC cxx_std_20)
target_include_directories(leapslide
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(leapslide PRIVATE
  Threads::Threads leapslide::lmdb leapslide::zstd leapslide::xxhash leapslide::utf8proc
  "$<BUILD_INTERFACE:Boost::headers;fmt::fmt-header-only;nlohmann_json::nlohmann_json>")
# Fit for a shared object at no cost in inlining, and optimised even if no build type is chosen.
set_property(TARGET leapslide PROPERTY POSITION_INDEPENDENT_CODE ON)
target_compile_options(leapslide PRIVATE -fno-semantic-interposition $<$<CONFIG:>:-O2>)
# The Huarong ranks are counted at compile time, in more steps than Clang allows by default.
target_compile_options(leapslide PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fconstexpr-steps=100000000>)

include(${PROJECT_SOURCE_DIR}/cmake/layouts.cmake)

# What the project's own programs and tests link: the library with its inner headers.
add_library(leapslide_internal INTERFACE)
target_include_directories(leapslide_internal INTERFACE
  ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR})
target_link_libraries(leapslide_internal INTERFACE
  leapslide fmt::fmt-header-only nlohmann_json::nlohmann_json)
