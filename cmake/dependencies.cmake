# Each shared library adds to the start-up of a one-shot query, so the archives are preferred.
if(LEAPSLIDE_STATIC)
  set(Boost_USE_STATIC_LIBS ON)
  list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()

include(cmake/libraries.cmake)
find_package(Boost 1.74 CONFIG REQUIRED)
if(PROJECT_IS_TOP_LEVEL)
  find_package(Boost CONFIG REQUIRED COMPONENTS program_options)
endif()
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
