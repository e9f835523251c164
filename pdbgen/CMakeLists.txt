leapslide_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(pdbgen_commands STATIC ${sources})
leapslide_build_by_folder(pdbgen_commands)
target_link_libraries(pdbgen_commands PUBLIC leapslide_cli)

leapslide_program(pdbgen main.cpp)
target_link_libraries(pdbgen PRIVATE pdbgen_commands)

set(CMAKE_FIND_LIBRARY_SUFFIXES .so)  # an MPI loads its transports at run time
add_subdirectory(mpi)
