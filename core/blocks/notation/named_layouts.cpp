#include "blocks/notation/named_layouts.h"

#include <array>
#include <numeric>

#include "puzzle/text.h"

namespace leapslide::blocks {
namespace {

constexpr auto kLayouts = std::to_array<NamedLayout>({
#include "huarong_layouts.inc"  // made from data/huarong.tsv by cmake/layouts.cmake
});

constexpr std::size_t kLongestName = 64;  // bytes, with room for spaces and tones

std::array<std::string_view, 3> spellings(const NamedLayout& layout) {
  return {layout.name, layout.traditional, layout.pinyin};
}

// Levenshtein's distance, in characters.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(count_characters(to) + 1);
  std::iota(costs.begin(), costs.end(), 0);
  while (!from.empty()) {
    const std::string_view character = take_character(from);
    std::size_t diagonal = costs[0]++;
    std::string_view rest = to;
    for (std::size_t i = 1; i < costs.size(); ++i) {
      const std::size_t replaced = diagonal + (take_character(rest) == character ? 0 : 1);
      diagonal = costs[i];
      costs[i] = std::min({replaced, costs[i] + 1, costs[i - 1] + 1});
    }
  }
  return costs.back();
}

}  // namespace

std::span<const NamedLayout> named_layouts() { return kLayouts; }

const NamedLayout* find_named_layout(std::string_view name) {
  if (name.size() > kLongestName) return nullptr;
  const std::string folded = fold_name(name);
  for (const NamedLayout& layout : kLayouts) {
    if (folded == layout.name || folded == layout.traditional || folded == layout.pinyin) {
      return &layout;
    }
  }
  return nullptr;
}

std::string_view nearest_layout_name(std::string_view name) {
  if (name.size() > kLongestName) return {};
  const std::string folded = fold_name(name);
  std::string_view nearest;
  std::size_t least = kLongestName;
  for (const NamedLayout& layout : kLayouts) {
    for (const std::string_view spelling : spellings(layout)) {
      const std::size_t distance = edit_distance(folded, spelling);
      if (distance < least && 2 * distance <= count_characters(spelling)) {
        least = distance;
        nearest = spelling;
      }
    }
  }
  return nearest;
}

}  // namespace leapslide::blocks
