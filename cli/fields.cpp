#include "cli/fields.h"

#include "cli/json.h"
#include "cli/options.h"
#include "text/characters.h"

namespace leapslide::cli {
namespace {

using enum Field;

constexpr auto kHeadings = std::to_array<Heading>({
    {"puzzle", kPuzzle},     {"board", kPuzzle},
    {"layout", kPuzzle},     {"position", kPuzzle},
    {"start", kPuzzle},      {"tiles", kPuzzle},
    {"frogs", kPuzzle},      {"code", kPuzzle},
    {"布局", kPuzzle},       {"棋盘", kPuzzle},
    {"题目", kPuzzle},       {"goal", kGoal},
    {"goalstate", kGoal},    {"target", kGoal},
    {"目标", kGoal},         {"id", kId},
    {"instance", kId},       {"编号", kId},
    {"name", kId},           {"title", kId},
    {"名称", kId},           {"名字", kId},
    {"kind", kKind},         {"format", kFormat},
    {"metric", kMetric},     {"backward", kBackward},
    {"jumpany", kJumpAny},   {"maxjump", kLongestJump},
    {"rules", kMissingRule}, {"rails", kMissingRule},
    {"gates", kMissingRule}, {"alike", kMissingRule},
    {"parts", kMissingRule},
});

constexpr std::size_t kLongestName = 32;

bool is_any_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) != 0;
}

bool says_no(std::string_view word) { return is_any_of(word, {"false", "no", "0", "否"}); }

bool read_switch(std::string_view name, std::string_view word) {
  if (!says_no(word) && !is_any_of(word, {"true", "yes", "1", "是"})) {
    throw InputError(say("{} takes true or false", name));
  }
  return !says_no(word);
}

}  // namespace

const Heading* heading_named(std::string_view name) {
  auto heading = std::ranges::find(kHeadings, name, &Heading::name);
  if (heading == kHeadings.end() && name.size() <= kLongestName) {
    heading = std::ranges::find(kHeadings, fold_name(name), &Heading::name);
  }
  return heading == kHeadings.end() ? nullptr : &*heading;
}

void refuse_near_miss(std::string_view name) {
  if (name.size() > kLongestName) return;
  const std::string folded = fold_name(name);
  for (const std::string_view rule :
       {"goal", "kind", "metric", "backward", "jump_any", "max_jump"}) {
    const std::size_t slips = rule.size() > 6 ? 2 : 1;
    const std::string own = fold_name(rule);
    const bool alike = folded.size() <= own.size() + slips && own.size() <= folded.size() + slips;
    if ((alike && edit_distance(folded, own) <= slips) || (slips > 1 && contains(folded, own))) {
      throw InputError(
          say("{} is not the name of a rule; write {}, or another name to have it "
              "ignored",
              excerpt(name), rule));
    }
  }
}

void set_field(Request& request, const Heading& heading, std::string_view value) {
  const auto word = [&] { return fold_name(excerpt(value)); };
  Rules& rules = request.rules;
  switch (heading.field) {
    case kPuzzle:
      request.puzzle = value;
      break;
    case kGoal:
      request.goal = value;
      break;
    case kId:
      request.id = json_string(value);
      break;
    case kKind:
      request.kind = value;
      break;
    case kFormat:
      request.format = value;
      break;
    case kMetric:
      rules.metric = static_cast<Metric>(read_choice("metric", word(), kMetricNames));
      break;
    case kBackward:
      rules.backward = read_switch("backward", word());
      break;
    case kJumpAny:
      rules.jump_any = read_switch("jump_any", word());
      break;
    case kLongestJump:
      if (value.ends_with(".0")) value.remove_suffix(2);  // as spreadsheets write it
      rules.max_jump = read_number("max_jump", narrowed(value), 1, kMaxJump);
      break;
    case kMissingRule:
      if (says_no(word()) || is_any_of(word(), {"", "none", "free"})) break;
      throw InputError(say("this puzzle has a rule that is not supported: {} is {}", heading.name,
                           excerpt(value)));
  }
}

}  // namespace leapslide::cli
