// One member of `Rules` as users set it. The command line's option, the JSON member and the column
// of a batch are all made from this.
#pragma once

#include <leapslide.h>

#include <span>

namespace leapslide {

// Its value is a number: 0 or 1 for a switch, and the index of the name for a choice.
struct RuleOption {
  enum class Type : std::uint8_t { kSwitch, kChoice, kNumber };

  bool is_changed_in(const Rules& rules) const { return get(rules) != get(Rules()); }

  std::string_view name;  // as on the command line, such as max-jump
  Message (*help)();
  Type type;
  std::string_view value_name;                // what help calls the value; empty for a switch
  std::span<const std::string_view> choices;  // of a choice
  unsigned least = 0, most = 0;               // of a number
  unsigned (*get)(const Rules& rules);
  void (*set)(Rules& rules, unsigned value);
};

// `get` and `set` for a member of `Rules`.
template <auto kMember>
unsigned get_rule(const Rules& rules) {
  return static_cast<unsigned>(rules.*kMember);
}
template <auto kMember>
void set_rule(Rules& rules, unsigned value) {
  rules.*kMember = static_cast<std::remove_reference_t<decltype(rules.*kMember)>>(value);
}

}  // namespace leapslide
