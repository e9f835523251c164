leapslide_sources(sources . matrix ../support)
add_executable(leapslide-bench ${sources})
leapslide_build_by_folder(leapslide-bench)
target_link_libraries(leapslide-bench PRIVATE leapslide_cli)
target_compile_definitions(leapslide-bench PRIVATE
  $<TARGET_PROPERTY:leapslide-tests,COMPILE_DEFINITIONS>)
# It only waits for the programs and the library that it times.
target_compile_options(leapslide-bench PRIVATE -O0)

add_executable(plain-frogs plain/frogs.cpp)
add_dependencies(leapslide-bench query pdbgen leapslide-serve plain-frogs)
