#include "query/input/piece_counts.h"

#include "solver/families.h"

namespace leapslide::query {

cli::Options piece_count_options() {
  cli::Options options;
  for (const CountOption& option : standard_family().standard_board->count_options) {
    options.push_back({option.name, "N", option.help()});
  }
  return options;
}

std::optional<std::string> read_piece_counts(const cli::Arguments& arguments) {
  const StandardBoard& board = *standard_family().standard_board;
  std::vector<std::optional<unsigned>> counts;
  for (const CountOption& option : board.count_options) {
    counts.emplace_back(arguments.number(option.name, 0, option.most));
  }
  if (std::ranges::none_of(counts, [](auto count) { return count.has_value(); })) return {};
  return board.pack(counts);
}

}  // namespace leapslide::query
