#include "blocks/huarong/standard_board.h"

#include <algorithm>
#include <array>

#include "base/message.h"
#include "blocks/huarong/space.h"

namespace leapslide::blocks::huarong {
namespace {

constexpr std::string_view kEmptyBoard = "..../..../..../..../....";
constexpr int kNextRow = 5;  // how far on in that text the cell below is
constexpr int kCellsBesideBlock = 16;

constexpr auto kCountOptions = std::to_array<CountOption>({
    {"upright", [] { return say("a Huarong board with N upright dominoes"); }, kCellsBesideBlock},
    {"flat", [] { return say("a Huarong board with N flat dominoes"); }, kCellsBesideBlock},
    {"singles", [] { return say("and N singles (default: as many as leave two gaps)"); },
     kCellsBesideBlock},
});

// The pieces of one shape that are yet to be placed.
struct Stock {
  std::vector<int> offsets;
  int left;
};
using Stocks = std::array<Stock, 4>;

// Fills the cells from `cell` on by backtracking; `gaps` of them may stay empty.
bool place_pieces(std::string& board, std::size_t cell, Stocks& stocks, int gaps, char name) {
  cell = board.find('.', cell);
  if (cell == std::string::npos) return true;
  for (auto& [offsets, left] : stocks) {
    const auto is_free = [&](int offset) {
      return cell + offset < board.size() && board[cell + offset] == '.';
    };
    if (left == 0 || !std::ranges::all_of(offsets, is_free)) continue;
    for (const int offset : offsets) board[cell + offset] = name;
    --left;
    if (place_pieces(board, cell + 1, stocks, gaps, static_cast<char>(name + 1))) return true;
    ++left;
    for (const int offset : offsets) board[cell + offset] = '.';
  }
  return gaps > 0 && place_pieces(board, cell + 1, stocks, gaps - 1, name);
}

std::string pack_pieces(std::span<const std::optional<unsigned>> counts) {
  const auto upright = static_cast<int>(counts[0].value_or(0));
  const auto flat = static_cast<int>(counts[1].value_or(0));
  const int room = kCellsBesideBlock - 2 * (upright + flat);
  const auto singles = static_cast<int>(counts[2].value_or(std::max(0, room - 2)));
  Stocks stocks{{{{0, 1, kNextRow, kNextRow + 1}, 1},
                 {{0, kNextRow}, upright},
                 {{0, 1}, flat},
                 {{0}, singles}}};
  std::string board(kEmptyBoard);
  if (singles > room || !place_pieces(board, 0, stocks, room - singles, 'A')) {
    throw InputError(say("{} upright, {} flat and {} single pieces do not fit beside the 2x2 block",
                         upright, flat, singles));
  }
  return board;
}

}  // namespace

constinit const StandardBoard kStandardBoard{
    .count_options = kCountOptions,
    .pack = pack_pieces,
    .table = [](const Rules& rules) { return table_name(rules.metric); },
    .sample = ".AA./.AA./..../..../...."};

}  // namespace leapslide::blocks::huarong
