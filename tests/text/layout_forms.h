// Writes a 4x5 layout in each form that people have it in. It shares no code with the readers.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace leapslide::testing {

using CellSet = std::set<unsigned>;

struct Huarong {
  explicit Huarong(std::string board);  // in the clean form

  std::string cells;  // 20 characters
  std::map<char, CellSet> pieces;
};

struct Written {
  std::string text;
  bool ambiguous = false;  // another layout is written the same, so it may be refused
};

struct LayoutForm {
  std::string name;
  std::function<Written(const Huarong&)> write;
  bool lettered_in_chinese = false;
};

const std::vector<LayoutForm>& layout_forms();

}  // namespace leapslide::testing
