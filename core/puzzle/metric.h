// The ways to count moves, by name.
#pragma once

#include <leapslide.h>

#include <array>

namespace leapslide {

inline constexpr std::string_view kMetricOption = "metric";

inline constexpr std::array kMetrics{Metric::kPiece, Metric::kSlide, Metric::kStep};
inline constexpr std::array<std::string_view, 3> kMetricNames{"piece", "slide", "step"};

constexpr std::string_view metric_name(Metric metric) {
  return kMetricNames[static_cast<unsigned>(metric)];
}

}  // namespace leapslide
