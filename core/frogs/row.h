// A frog puzzle as the user gave it.
#pragma once

#include <leapslide.h>

namespace leapslide::frogs {

enum class Stone : std::uint8_t { kGap, kRight, kLeft };  // empty, or which way its frog faces
inline constexpr std::string_view kStoneMarks = "_><";

using Row = std::vector<Stone>;

inline constexpr std::size_t kMaxStones = 100'000;

// The row as >>>_<<<.
std::string write_row(const Row& row);

}  // namespace leapslide::frogs
