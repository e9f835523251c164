#include "base/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <array>

namespace leapslide {

std::string Message::text() const {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  store.reserve(arguments.size(), 0);
  for (const std::string_view argument : arguments) store.push_back(argument);  // not a copy
  return fmt::vformat(pattern, store);
}

Error::Error(Message sentence)
    : std::runtime_error(sentence.text()), message(std::move(sentence)) {}

std::string readable_size(std::uint64_t bytes) {
  constexpr std::array kUnits{"B", "kB", "MB", "GB", "TB", "PB", "EB"};
  auto amount = static_cast<double>(bytes);
  std::size_t unit = 0;
  for (; amount >= 1000; ++unit) amount /= 1000;
  return fmt::format("{:.{}f} {}", amount, unit == 0 ? 0 : 1, kUnits[unit]);
}

}  // namespace leapslide
