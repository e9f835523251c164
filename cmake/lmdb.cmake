# A database is an LMDB 0.9 file. LMDB 1.0 can neither read nor write one, and nor can its previews,
# which are numbered from 0.9.90. core/store/environment.cpp checks again at run time.

# The header that lies nearest to the library tells its version.
cmake_path(GET LMDB_LIBRARY PARENT_PATH leapslide_lmdb_folder)
find_path(leapslide_lmdb_headers lmdb.h NO_CACHE REQUIRED
  HINTS ${leapslide_lmdb_folder} ${leapslide_lmdb_folder}/../include
        ${leapslide_lmdb_folder}/../../include
  NO_PACKAGE_ROOT_PATH NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH)
file(STRINGS ${leapslide_lmdb_headers}/lmdb.h leapslide_lmdb_version
  REGEX "^#define[ \t]+MDB_VERSION_(MAJOR|MINOR|PATCH)[ \t]")
string(REGEX MATCHALL "[0-9]+" leapslide_lmdb_version "${leapslide_lmdb_version}")
list(JOIN leapslide_lmdb_version . leapslide_lmdb_version)

if(leapslide_lmdb_version VERSION_LESS 0.9 OR leapslide_lmdb_version VERSION_GREATER_EQUAL 0.9.90)
  set(leapslide_lmdb_found ${LMDB_LIBRARY})
  unset(LMDB_LIBRARY CACHE)  # so that the next run looks again
  message(FATAL_ERROR
    "Leapslide needs LMDB 0.9, but ${leapslide_lmdb_found} is LMDB ${leapslide_lmdb_version}, "
    "which has another file format. If your system has no package of 0.9, build it:\n"
    "  git clone --depth 1 --branch LMDB_0.9.31 https://github.com/LMDB/lmdb\n"
    "  make -C lmdb/libraries/liblmdb XCFLAGS=-fPIC liblmdb.a\n"
    "Then run cmake again with\n"
    "  -DLMDB_LIBRARY=$PWD/lmdb/libraries/liblmdb/liblmdb.a\n")
endif()
cmake_path(NORMAL_PATH leapslide_lmdb_headers)
set_property(TARGET leapslide::lmdb PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${leapslide_lmdb_headers})
