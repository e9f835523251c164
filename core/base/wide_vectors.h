#pragma once

// Compiles a function, and all that it calls, a second time for CPUs with AVX2 and BMI2. The
// loader picks one. Clang cannot flatten such a function, and so gains nothing by it.
#if defined(__x86_64__) && !defined(__clang__) && __GNUC__ >= 12
#define LEAPSLIDE_WIDE_VECTORS [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define LEAPSLIDE_WIDE_VECTORS [[gnu::flatten]]
#endif
