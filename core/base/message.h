// Builds the sentences that errors and notes carry.
#pragma once

#include <leapslide.h>

#include <string>
#include <string_view>
#include <type_traits>

namespace leapslide {

// `pattern` must be a literal: a Message keeps a view of it, and translations are found by it.
template <class... Arguments>
Message say(std::string_view pattern, const Arguments&... arguments) {
  [[maybe_unused]] const auto text = []<class T>(const T& argument) {
    if constexpr (std::is_integral_v<T>) {
      return std::to_string(argument);
    } else {
      return std::string(argument);
    }
  };
  return {pattern, {text(arguments)...}};
}

// A byte count as people read it: 12.3 MB.
std::string readable_size(std::uint64_t bytes);

}  // namespace leapslide
