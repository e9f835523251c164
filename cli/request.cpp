#include "cli/request.h"

#include <nlohmann/json.hpp>

#include "cli/options.h"

namespace leapslide::cli {
namespace {

using nlohmann::json;

constexpr int kMaxNesting = 32;

std::string text_of(const json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

// Not done in the parser's callback, which takes quadratic time over an array of objects.
void check_nesting(const json& value, int depth) {
  if (depth > kMaxNesting) throw InputError(say("JSON may nest at most {} deep", kMaxNesting));
  if (!value.is_structured()) return;
  for (const json& inner : value) check_nesting(inner, depth + 1);
}

bool read_switch(std::string_view name, const json& value) {
  if (!value.is_boolean()) throw InputError(say("{} takes true or false", name));
  return value.get<bool>();
}

}  // namespace

json parse_json(std::string_view text) {
  try {
    json value = json::parse(text);
    check_nesting(value, 0);
    return value;
  } catch (const json::parse_error& error) {
    throw InputError(say("this is not valid JSON, at byte {}", error.byte));
  } catch (const json::out_of_range&) {
    throw InputError(say("a number in the JSON is too large"));
  }
}

const json& member(const json& object, const char* name) {
  static const json absent;
  const auto found = object.find(name);
  return found == object.end() ? absent : *found;
}

void read_request(const json& object, Request& request) {
  if (!object.is_object()) throw InputError(say("a request is a JSON object with a puzzle member"));
  if (const auto id = object.find("id"); id != object.end()) request.id = id->dump();
  // The npm package klotski describes a puzzle by an object with no wrapper.
  const bool bare = !object.contains("puzzle");
  if (bare && !object.contains("blocks")) {
    throw InputError(say("a request is a JSON object with a puzzle member"));
  }
  if (bare) request.puzzle = object.dump();

  Rules& rules = request.rules;
  for (const auto& [name, value] : object.get_ref<const json::object_t&>()) {
    if (value.is_null()) continue;
    if (name == "puzzle") {
      request.puzzle = text_of(value);
    } else if (name == "goal") {
      request.goal = text_of(value);
    } else if (name == "kind") {
      request.kind = text_of(value);
    } else if (name == "metric") {
      rules.metric = static_cast<Metric>(read_choice(name, text_of(value), kMetricNames));
    } else if (name == "backward") {
      rules.backward = read_switch(name, value);
    } else if (name == "jump_any" || name == "jump-any") {
      rules.jump_any = read_switch(name, value);
    } else if (name == "max_jump" || name == "max-jump") {
      rules.max_jump = read_number(name, text_of(value), 1, kMaxJump);
    }
  }
}

}  // namespace leapslide::cli
