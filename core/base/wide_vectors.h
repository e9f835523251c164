#pragma once

#include "base/bits.h"

// Compiles a function, and all that it calls, a second time for CPUs with AVX2 and BMI2. The
// loader picks one. Clang cannot flatten such a function, and so gains nothing by it. It goes on
// the definition alone: on a declaration, GCC's callers in other files may fail to link.
#if defined(__x86_64__) && !defined(__clang__) && __GNUC__ >= 12
#define LEAPSLIDE_WIDE_VECTORS [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#define LEAPSLIDE_NEW_CPU_ONLY [[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt,lzcnt")]]
#define LEAPSLIDE_IS_NEW_CPU (__builtin_cpu_supports("x86-64-v3") != 0)
#else
#define LEAPSLIDE_WIDE_VECTORS [[gnu::flatten]]
#define LEAPSLIDE_NEW_CPU_ONLY
#define LEAPSLIDE_IS_NEW_CPU false
#endif

namespace leapslide {

template <class Work>
LEAPSLIDE_NEW_CPU_ONLY void run_on_new_cpu(const Work& work) {
  if (!kFastBits) __builtin_unreachable();
  work();
}

// As LEAPSLIDE_WIDE_VECTORS, for a long loop that is full of `extract` and `deposit`. Its second
// copy also spares them their test of `kFastBits`.
template <class Work>
void run_with_fast_bits(const Work& work) {
  kFastBits&& LEAPSLIDE_IS_NEW_CPU ? run_on_new_cpu(work) : work();
}

}  // namespace leapslide
