leapslide_sources(sources . input output)
leapslide_program(query ${sources})
add_subdirectory(serve)
