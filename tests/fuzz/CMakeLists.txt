# Each source here is one libFuzzer target, named fuzz-SOURCE.
leapslide_sources(sources .)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz-${name} ${source})
  target_link_libraries(fuzz-${name} PRIVATE leapslide_internal)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endforeach()
