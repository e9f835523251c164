// A board whose positions can be asked for without naming a puzzle: all of them, or those with so
// many pieces of each shape.
#pragma once

#include <leapslide.h>

#include <span>

namespace leapslide {

// The option that counts the pieces of one shape.
struct CountOption {
  std::string_view name;
  Message (*help)();
  unsigned most;
};

struct StandardBoard {
  std::span<const CountOption> count_options;
  // Some position with these pieces. There is an entry for each option, which is nothing if it was
  // not given. Throws InputError if they do not fit.
  std::string (*pack)(std::span<const std::optional<unsigned>> counts);

  std::string_view (*table)(const Rules& rules);  // the exact table of all its positions
  std::string_view sample;                        // any one of them
};

}  // namespace leapslide
