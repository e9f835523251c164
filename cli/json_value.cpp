#include "cli/json_value.h"

#include "cli/console.h"
#include "cli/json.h"

namespace leapslide::cli {

std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void print_line(const Json& value) { print(json_text(value) + '\n'); }

void append_members(std::string& out, const Json& object) {
  const std::string text = json_text(object);
  out.append(text, 1, text.size() - 2);
}

Json object_of(std::string_view members) { return Json::parse('{' + std::string(members) + '}'); }

// Quotes within a string are escaped, so only a member's name can match.
void unquote_numbers(std::string& text, std::string_view name) {
  const std::string opening = json_string(name) + ":\"";
  for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size() - 1;
    text.erase(at, 1);
    text.erase(text.find('"', at), 1);
  }
}

}  // namespace leapslide::cli
