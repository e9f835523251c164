#include "query/input/lines.h"

#include <nlohmann/json.hpp>

#include <utility>

#include "cli/console.h"
#include "cli/request.h"
#include "cli/text.h"
#include "query/input/csv.h"

namespace leapslide::query {
namespace {

constexpr std::size_t kReadBytes = 1 << 16;
constexpr std::uint64_t kTitleRows = 8;  // a header may have this many rows above it

// Files that were joined by cat may have a byte order mark on any line.
std::string_view without_mark(std::string_view line) {
  constexpr std::string_view kMark = "\uFEFF";
  return line.starts_with(kMark) ? line.substr(kMark.size()) : line;
}

// Empty rows, comments, Markdown's fences and the hint that Excel reads its separator from.
bool is_skipped(std::string_view line) {
  return line.find_first_not_of(" \t\r\n,;") == std::string_view::npos || line.starts_with("//") ||
         line.starts_with("```") || line.starts_with("sep=");
}

// A wall is # too, so a line that begins with one is a comment only if it is no puzzle. Rows
// without a space were plainly meant as a board, and their mistake is reported.
bool may_be_comment(std::string_view line) {
  const std::string_view field = line.substr(0, line.find('\t'));
  return line.starts_with('#') &&
         (field.find('/') == std::string_view::npos || field.find(' ') != std::string_view::npos);
}

bool is_row(std::string_view line) { return !is_skipped(line) && !line.starts_with('#'); }

std::optional<Columns> header_in(std::string_view line) {
  const std::string_view text = trim(without_mark(line));
  return is_row(text) && !text.starts_with('{') ? Columns::from_header(without_mark(line))
                                                : std::nullopt;
}

// An odd number of quotes is the cheap sign of a cell that goes on in the next line.
bool may_go_on(std::string_view line) {
  return contains(line, "\"") && !line.starts_with('{') && std::ranges::count(line, '"') % 2 != 0 &&
         is_row(trim(without_mark(line)));
}

}  // namespace

std::string_view Chunk::take_record(std::string_view& rest) const {
  const std::string_view record =
      rest.substr(0, separator != 0 ? rest.size() - 1 : rest.find('\n'));
  rest.remove_prefix(record.size() + 1);
  return record;
}

void LineReader::read_more() {
  const std::size_t searched = buffer_.empty() ? 0 : buffer_.size() - 1;
  ended_ = !file_.read_some(buffer_, kReadBytes);
  // A carriage return on its own ends a line too, as in what some spreadsheets save.
  for (auto at = buffer_.find('\r', searched); at < buffer_.size();
       at = buffer_.find('\r', at + 1)) {
    if (at + 1 < buffer_.size() && buffer_[at + 1] != '\n') buffer_[at] = '\n';
  }
  if (ended_ && !buffer_.empty() && !buffer_.ends_with('\n')) buffer_ += '\n';
}

bool LineReader::await_line() {
  if (buffer_.find('\n', taken_) != std::string::npos) return true;
  buffer_.erase(0, std::exchange(taken_, 0));
  while (!ended_) {
    if (buffer_.size() > cli::kMaxPuzzleBytes) buffer_.resize(cli::kMaxPuzzleBytes + 1);
    const std::size_t searched = buffer_.empty() ? 0 : buffer_.size() - 1;
    read_more();
    if (buffer_.find('\n', searched) != std::string::npos) return true;
  }
  return false;
}

// If the quotes never close, nothing is taken: the first line is then an error by itself, and the
// others are not lost.
bool LineReader::take_long_record(Chunk& chunk) {
  constexpr std::size_t kMostLines = 200;
  buffer_.erase(0, std::exchange(taken_, 0));
  std::string separators(columns_ ? std::string(1, columns_->separator()) : kCellSeparators);
  for (std::size_t end = 0, lines = 1; lines <= kMostLines && !separators.empty(); ++lines) {
    while (buffer_.find('\n', end) == std::string::npos) {
      if (ended_ || buffer_.size() > cli::kMaxPuzzleBytes) return false;
      read_more();
    }
    const std::size_t begin = std::exchange(end, buffer_.find('\n', end) + 1);
    const std::string_view record = std::string_view(buffer_).substr(0, end);
    if (!contains(record.substr(begin), "\"")) continue;
    for (const char separator : std::string(separators)) {
      const RecordState state = state_of(without_mark(record), separator);
      if (state == RecordState::kWhole && lines > 1) {
        chunk = {std::string(record), lines_ + 1, columns_, false, separator};
        taken_ = end;
        lines_ += lines;
        rows_ = kTitleRows + 1;
        return true;
      }
      if (state != RecordState::kInQuotes) std::erase(separators, separator);
    }
  }
  return false;
}

// Looks only at what has arrived, as the writer may be waiting for an answer.
bool LineReader::header_follows() const {
  std::string_view rest = std::string_view(buffer_).substr(taken_);
  for (std::uint64_t rows = rows_; rows <= kTitleRows && rest.find('\n') != rest.npos;) {
    const std::string_view line = take_until(rest, '\n');
    if (header_in(line)) return true;
    rows += is_row(trim(without_mark(line))) ? 1 : 0;
  }
  return false;
}

bool LineReader::take(Chunk& chunk, std::size_t max_lines) {
  if (!await_line()) return false;
  const auto next_line = [&] {
    const std::size_t end = buffer_.find('\n', taken_);
    return std::string_view(buffer_).substr(taken_,
                                            end == std::string::npos ? 0 : end + 1 - taken_);
  };
  if (may_go_on(next_line()) && take_long_record(chunk)) return true;

  const bool preamble = rows_ <= kTitleRows;
  chunk.first_line = lines_ + 1;
  const std::size_t begin = taken_;
  for (std::size_t left = preamble ? 1 : max_lines; left != 0; --left, ++lines_) {
    const std::string_view line = next_line();
    if (line.empty() || (taken_ != begin && may_go_on(line))) break;
    taken_ += line.size();
  }
  chunk.text.assign(buffer_, begin, taken_ - begin);
  chunk.columns = columns_;
  chunk.separator = 0;

  chunk.above_header = false;
  if (preamble && is_row(trim(without_mark(chunk.text)))) {
    ++rows_;
    if (const auto header = header_in(chunk.text)) {
      columns_ = std::make_shared<const Columns>(*header);
      chunk.text.clear();
    }
    chunk.above_header = !columns_ && header_follows();
  }
  return true;
}

std::unique_ptr<Puzzle> read_record(std::string_view line, const Chunk& chunk,
                                    cli::Request& request) {
  if (line.size() > cli::kMaxPuzzleBytes) {
    throw InputError(say("this line is longer than the limit of {} bytes", cli::kMaxPuzzleBytes));
  }
  line = without_mark(line);
  const std::string_view text = trim(line);
  if (is_skipped(text)) return nullptr;
  if (text.starts_with('{') && !text.starts_with("{{")) {
    cli::read_request(cli::parse_json(text), request);
    return request.parse();
  }
  // Words after # are a comment, even where a puzzle follows them.
  if (text.starts_with("# ") && !contains_any(text.substr(3, 1), " /")) return nullptr;
  try {
    return chunk.columns
               ? chunk.columns->read(line, request)
               : read_bare_row(text, chunk.separator != 0 ? chunk.separator : '\t', request);
  } catch (const InputError&) {
    if (may_be_comment(text)) return nullptr;
    if (chunk.above_header) {
      cli::tell(say("\"{}\" was read as a title", cli::excerpt(text)));
      return nullptr;
    }
    throw;
  }
}

}  // namespace leapslide::query
