# Each shared library adds to the start-up of a one-shot query, so the archives are preferred.
if(LEAPSLIDE_STATIC)
  set(Boost_USE_STATIC_LIBS ON)
  list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()

find_package(Threads REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(LMDB_LIBRARY lmdb REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
