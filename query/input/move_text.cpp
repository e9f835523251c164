#include "query/input/move_text.h"

#include <algorithm>

#include "cli/text.h"
#include "puzzle/metric.h"
#include "query/output/move_words.h"
#include "query/output/wording.h"
#include "text/characters.h"

namespace leapslide::query {
namespace {

// A window that slides along each line in turn.
class LineWindow final : public MoveText {
 public:
  LineWindow(SolutionBytes& bytes, std::span<const std::string_view> filler)
      : MoveText(filler), bytes_(bytes) {}

  // Goes past the space at the start of the next line. False if there is none.
  bool next_line() {
    while (!rest().empty()) skip(rest().size());
    if (bytes_.ahead().empty()) return false;
    ended_ = false;
    refill();
    while (begins_with_any(" \t")) skip(1);
    return true;
  }

 private:
  void refill() override {
    if (ended_) return;
    text_.erase(0, text_.size() - rest().size());
    while (!ended_ && text_.size() < kLookAhead) {
      const std::string_view ahead = bytes_.ahead();
      const std::size_t size = std::min(ahead.find_first_of("\r\n"), ahead.size());
      text_ += narrowed(ahead.substr(0, size));
      ended_ = ahead.empty() || size < ahead.size();
      bytes_.skip(std::min(size + 1, ahead.size()));
    }
    show(text_);
  }

  SolutionBytes& bytes_;
  std::string text_;
  bool ended_ = true;  // the line's last byte is in `text_`
};

// Reads the moves on the rest of a line, and adds their number to `moves`.
void read_line(MoveText& line, const MoveReader& reader, SolutionSink& sink, std::uint64_t& moves) {
  constexpr std::size_t kQuotedBytes = 64;  // more than an excerpt shows
  for (std::string start; line.skip_filler();) {
    start = line.rest().substr(0, kQuotedBytes);
    ++moves;
    const std::optional<WrittenMove> move = reader.read(line);
    if (!move) {
      throw InputError(say("cannot read move {} at '{}'; write it like '{}'", moves,
                           cli::excerpt(cli::trim(start)), reader.example));
    }
    sink.move(*move);
  }
}

// Skips the number of a line such as "12. G down" or "3-4. 7 8 left". False if it has none.
bool skip_ordinal(LineWindow& line) {
  const std::size_t end = line.rest().find_first_not_of("0123456789-");
  if (!line.begins_with_any("0123456789") || end == std::string_view::npos ||
      line.rest()[end] != '.')
    return false;
  line.skip(end + 1);
  return true;
}

bool is_solution_heading(std::string_view line) {
  return std::ranges::any_of(solution_headings(), [&](const Message& heading) {
    return line.starts_with(heading.text()) ||
           line.starts_with(narrowed(cli::translate(heading, cli::Language::kChinese)));
  });
}

std::optional<Metric> metric_named_in(std::string_view heading) {
  for (const Metric metric : kMetrics) {
    if (heading.find(metric_name(metric)) != std::string_view::npos) return metric;
  }
  return std::nullopt;
}

}  // namespace

void read_move_text(SolutionBytes& bytes, const Puzzle& puzzle, SolutionSink& sink) {
  LineWindow line(bytes, wording_of(puzzle).filler);
  const MoveReader reader = move_reader(puzzle);
  bool more = line.next_line();
  // Under our own heading the moves are numbered, and the other lines are boards.
  const bool ours = is_solution_heading(line.rest());
  sink.metric(ours ? metric_named_in(line.rest()) : std::nullopt);
  for (std::uint64_t moves = 0; more; more = line.next_line()) {
    if (skip_ordinal(line) || !(ours || line.rest().starts_with('#'))) {
      read_line(line, reader, sink, moves);
    }
  }
}

}  // namespace leapslide::query
