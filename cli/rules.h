// The families' rule options as a front end reads and writes them.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "cli/arguments.h"
#include "puzzle/rule_option.h"

namespace leapslide::cli {

Options rule_options();  // such as --metric and --max-jump
// `rules` with each of those options that was given.
Rules read_rules(const Arguments& arguments, Rules rules = {});

// What JSON and the header of a batch call the option, such as max_jump.
std::string member_name(const RuleOption& option);
// Sets it from a JSON member or a cell. Throws InputError for a value that cannot be used.
void read_rule(const RuleOption& option, std::string_view value, Rules& rules);
// Whether a member or a cell is one of the words that turn a switch off.
bool says_no(std::string_view value);
// Throws InputError, with the name, unless the value says yes or no.
bool read_switch(std::string_view name, std::string_view value);

// The rules that apply to a puzzle: all of them, or only those that users changed.
nlohmann::ordered_json rules_json(const Puzzle& puzzle);
nlohmann::ordered_json changed_rules_json(const Puzzle& puzzle);

}  // namespace leapslide::cli
