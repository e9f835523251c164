// The traditional Huarong layouts of data/huarong.tsv, compiled in.
#pragma once

#include <span>
#include <string_view>

namespace leapslide::blocks {

struct NamedLayout {
  std::string_view name;  // in simplified Chinese
  std::string_view traditional, pinyin, board;
};

std::span<const NamedLayout> named_layouts();

// The layout that has `name` as any of its spellings, or null. Case, tones and spaces are ignored.
const NamedLayout* find_named_layout(std::string_view name);

// The spelling that `name` is most likely a slip for; empty if none is close.
std::string_view nearest_layout_name(std::string_view name);

}  // namespace leapslide::blocks
