find_package(GTest REQUIRED)

leapslide_sources(sources support base text puzzle retrograde search anytime store solver blocks frogs tiles cli)
add_executable(leapslide-tests ${sources})
leapslide_build_by_folder(leapslide-tests)
target_link_libraries(leapslide-tests PRIVATE leapslide_internal GTest::gtest_main)
target_compile_definitions(leapslide-tests PRIVATE
  LEAPSLIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  LEAPSLIDE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
# The library does the heavy work; optimising the test bodies would only slow their build.
target_compile_options(leapslide-tests PRIVATE -O0)
target_precompile_headers(leapslide-tests PRIVATE <gtest/gtest.h>)
add_test(NAME leapslide-tests COMMAND leapslide-tests)

# The library's file alone, so that the store's libraries do not come with it.
add_executable(solve-without-store solver/without_store/main.cpp)
add_dependencies(solve-without-store leapslide)
target_compile_features(solve-without-store PRIVATE cxx_std_20)
target_include_directories(solve-without-store PRIVATE ${PROJECT_SOURCE_DIR}/core/include)
target_link_libraries(solve-without-store PRIVATE
  $<TARGET_FILE:leapslide> leapslide::utf8proc Threads::Threads)
add_custom_command(TARGET solve-without-store POST_BUILD COMMAND solve-without-store)

add_subdirectory(bench)
add_subdirectory(tuning)
