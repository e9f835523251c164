add_executable(leapslide-tune EXCLUDE_FROM_ALL main.cpp examples.cpp)
target_link_libraries(leapslide-tune PRIVATE leapslide_internal)
