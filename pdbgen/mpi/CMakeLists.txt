# Only this program links MPI, and only if it is there.
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(NOT MPI_CXX_FOUND)
  message(STATUS "MPI is not installed, so pdbgen-mpi will not be built")
  return()
endif()

leapslide_sources(sources .)
leapslide_program(pdbgen-mpi DYNAMIC ${sources})
target_link_libraries(pdbgen-mpi PRIVATE pdbgen_commands MPI::MPI_CXX)
