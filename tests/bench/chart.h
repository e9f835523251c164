// The README's chart.
#pragma once

#include "tests/bench/bench.h"

namespace leapslide::bench {

// An SVG image with a bar for each headline among these rows, on a logarithmic scale.
std::string draw_chart(const std::vector<Row>& rows);

}  // namespace leapslide::bench
