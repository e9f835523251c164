leapslide_sources(sources *)
add_library(leapslide STATIC ${sources})
add_library(leapslide::leapslide ALIAS leapslide)
target_compile_features(leapslide PUBLIC cxx_std_20)
target_include_directories(leapslide
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(leapslide PRIVATE
  Threads::Threads Boost::headers fmt::fmt-header-only nlohmann_json::nlohmann_json
  ${LMDB_LIBRARY} ${ZSTD_LIBRARY} ${XXHASH_LIBRARY} ${UTF8PROC_LIBRARY})

include(${PROJECT_SOURCE_DIR}/cmake/layouts.cmake)

# What the project's own programs and tests link: the library with its inner headers.
add_library(leapslide_internal INTERFACE)
target_include_directories(leapslide_internal INTERFACE
  ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR})
target_link_libraries(leapslide_internal INTERFACE
  leapslide fmt::fmt-header-only nlohmann_json::nlohmann_json)
