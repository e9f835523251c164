# The server is a program of its own because cpp-httplib is a shared library that brings OpenSSL
# with it, and loading those would slow the start of every one-shot query.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib>=0.10)
endif()
if(NOT TARGET PkgConfig::httplib)
  message(WARNING "pkg-config finds no cpp-httplib 0.10 or later, so `query serve` is left out")
  return()
endif()

# The page's files are compiled in as string literals.
file(GLOB page CONFIGURE_DEPENDS page/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
set(entries "")
foreach(file IN LISTS page)
  cmake_path(GET file FILENAME name)
  file(READ ${file} content)
  string(APPEND entries "{\"/${name}\", R\"page(${content})page\"},\n")
endforeach()
file(CONFIGURE OUTPUT page.inc CONTENT "@entries@" @ONLY)

leapslide_sources(sources .)
leapslide_program(leapslide-serve DYNAMIC ${sources})
target_include_directories(leapslide-serve PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(leapslide-serve PRIVATE PkgConfig::httplib Threads::Threads)
# In newer versions the header's thread pool calls OpenSSL, which pkg-config lists only as private.
if(-DCPPHTTPLIB_OPENSSL_SUPPORT IN_LIST httplib_CFLAGS)
  target_link_libraries(leapslide-serve PRIVATE crypto)
endif()
