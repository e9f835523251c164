leapslide_sources(sources .)
leapslide_program(pdbgen ${sources})
