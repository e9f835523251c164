set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS chinese.tsv)
file(READ chinese.tsv catalogue)
file(CONFIGURE OUTPUT chinese.inc CONTENT "R\"tsv(\n@catalogue@)tsv\"\n" @ONLY)

leapslide_sources(sources .)
add_library(leapslide_cli STATIC ${sources})
leapslide_build_by_folder(leapslide_cli)
target_include_directories(leapslide_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(leapslide_cli PRIVATE -ffunction-sections -fdata-sections)
set_property(SOURCE program.cpp PROPERTY COMPILE_DEFINITIONS LEAPSLIDE_VERSION="${PROJECT_VERSION}")
target_link_libraries(leapslide_cli
  PUBLIC leapslide_internal
  PRIVATE Boost::program_options ${UTF8PROC_LIBRARY})

# leapslide_program(NAME [DYNAMIC] SOURCE...) makes a front end.
# DYNAMIC is for one that needs a shared library, and so cannot be linked statically.
function(leapslide_program name)
  cmake_parse_arguments(PARSE_ARGV 1 program DYNAMIC "" "")
  add_executable(${name} ${program_UNPARSED_ARGUMENTS})
  leapslide_build_by_folder(${name})
  target_link_libraries(${name} PRIVATE leapslide_cli)
  target_link_options(${name} PRIVATE LINKER:--gc-sections)
  if(LEAPSLIDE_STATIC AND NOT program_DYNAMIC)
    target_link_options(${name} PRIVATE -static)
  endif()
endfunction()
