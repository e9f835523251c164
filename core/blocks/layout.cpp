#include "blocks/layout.h"

#include <algorithm>

namespace leapslide::blocks {

Layout with_default_names(Layout layout) {
  const auto place = [](const Block& block) {
    return std::pair(block.goal == 0, lowest(block.goal != 0 ? block.goal : block.cells));
  };
  std::sort(layout.blocks.begin(), layout.blocks.end(),
            [&](const Block& one, const Block& other) { return place(one) < place(other); });
  for (unsigned index = 0; index < layout.blocks.size(); ++index) {
    layout.blocks[index].name = default_name(index);
  }
  return layout;
}

}  // namespace leapslide::blocks
