#include "query/input/piece_set.h"

#include <algorithm>
#include <array>

namespace leapslide::query {
namespace {

constexpr std::string_view kEmptyBoard = "..../..../..../..../....";
constexpr int kBelow = 5;  // in that text
constexpr int kCellsBesideBlock = 16;

struct Stock {
  std::vector<int> offsets;
  int left;
};
using Stocks = std::array<Stock, 4>;

// Fills the cells from `cell` on by backtracking; `gaps` of them may stay empty.
bool fill(std::string& board, std::size_t cell, Stocks& stocks, int gaps, char name) {
  cell = board.find('.', cell);
  if (cell == std::string::npos) return true;
  for (auto& [offsets, left] : stocks) {
    const auto is_free = [&](int offset) {
      return cell + offset < board.size() && board[cell + offset] == '.';
    };
    if (left == 0 || !std::ranges::all_of(offsets, is_free)) continue;
    for (const int offset : offsets) board[cell + offset] = name;
    --left;
    if (fill(board, cell + 1, stocks, gaps, static_cast<char>(name + 1))) return true;
    ++left;
    for (const int offset : offsets) board[cell + offset] = '.';
  }
  return gaps > 0 && fill(board, cell + 1, stocks, gaps - 1, name);
}

}  // namespace

cli::Options piece_set_options() {
  return {{"upright", "N", say("a Huarong board with N upright dominoes")},
          {"flat", "N", say("a Huarong board with N flat dominoes")},
          {"singles", "N", say("and N singles (default: as many as leave two gaps)")}};
}

std::optional<std::string> pack_piece_set(const cli::Arguments& arguments) {
  if (!arguments.has("upright") && !arguments.has("flat") && !arguments.has("singles")) return {};
  const auto given = [&](std::string_view option, int otherwise) {
    return static_cast<int>(arguments.number(option, 0, kCellsBesideBlock).value_or(otherwise));
  };
  const int upright = given("upright", 0);
  const int flat = given("flat", 0);
  const int room = kCellsBesideBlock - 2 * (upright + flat);
  const int singles = given("singles", std::max(0, room - 2));
  Stocks stocks{
      {{{0, 1, kBelow, kBelow + 1}, 1}, {{0, kBelow}, upright}, {{0, 1}, flat}, {{0}, singles}}};
  std::string board(kEmptyBoard);
  if (singles > room || !fill(board, 0, stocks, room - singles, 'A')) {
    throw InputError(say("{} upright, {} flat and {} single pieces do not fit beside the 2x2 block",
                         upright, flat, singles));
  }
  return board;
}

}  // namespace leapslide::query
