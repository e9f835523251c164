#include "tests/bench/drawing.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace leapslide::bench {
namespace {

constexpr char kOpen = '?';
using Outline = std::vector<std::size_t>;  // offsets in the text from the first cell
using Pieces = std::vector<std::pair<char, Outline>>;

bool put(std::string& board, std::size_t first, const Outline& outline, char name) {
  const bool fits = std::ranges::all_of(outline, [&](std::size_t offset) {
    return first + offset < board.size() && board[first + offset] == kOpen;
  });
  for (const std::size_t offset : fits ? outline : Outline()) board[first + offset] = name;
  return fits;
}

// Fills the open cells in reading order, each with the first of the pieces left that fits.
bool fill(std::string& board, Pieces pieces) {
  while (!pieces.empty()) {
    const auto laid = std::ranges::find_if(pieces, [&](const auto& piece) {
      return put(board, board.find(kOpen), piece.second, piece.first);
    });
    if (laid == pieces.end()) return false;
    pieces.erase(laid);
  }
  return true;
}

}  // namespace

Case relaid(const Case& model, std::mt19937_64& random) {
  std::map<char, Outline> outlines;
  Pieces pieces;
  std::string empty = model.board;
  for (std::size_t cell = 0; cell < empty.size(); ++cell) {
    if (empty[cell] == '/' || empty[cell] == '#') continue;
    const char name = std::exchange(empty[cell], kOpen);
    if (name == '.') pieces.emplace_back(name, Outline{0});
    if (name != '.') outlines[name].push_back(cell - model.board.find(name));
  }
  const Outline hero = outlines.extract('A').mapped();
  pieces.insert(pieces.end(), outlines.begin(), outlines.end());
  while (true) {
    std::string board = empty;
    std::ranges::shuffle(pieces, random);
    if (put(board, random() % board.find('/'), hero, 'A') && fill(board, pieces))
      return {board, model.goal};
  }
}

Case random_mixed_board(std::mt19937_64& random) {
  const auto between = [&](int least, int most) {
    return std::uniform_int_distribution(least, most)(random);
  };
  const int rows = between(6, 7), columns = between(5, 6);
  Case puzzle = random_board({rows, columns, /*gaps=*/rows * columns, 0}, random);
  std::string& board = puzzle.board;
  std::ranges::replace(board, '.', kOpen);
  for (const auto& [mark, number] : {std::pair('#', between(0, 2)), {'.', between(2, 4)}}) {
    for (int left = number; left > 0;) {
      const std::size_t cell = random() % board.size();
      if (puzzle.goal[cell] == '.' && put(board, cell, {0}, mark)) --left;
    }
  }
  const std::size_t down = columns + 1;
  const std::vector<Outline> outlines{{0},
                                      {0, 1},
                                      {0, down},
                                      {0, 1, down},
                                      {0, 1, down + 1},
                                      {0, down, down + 1},
                                      {0, down - 1, down}};
  std::discrete_distribution<std::size_t> choose{1, 4, 4, 1, 1, 1, 1};
  for (char name = 'B'; board.find(kOpen) != std::string::npos;) {
    if (put(board, board.find(kOpen), outlines[choose(random)], name))
      name = name == 'Z' ? 'a' : name + 1;
  }
  return puzzle;
}

Case random_board(const BoardFamily& family, std::mt19937_64& random) {
  const int stride = family.columns + 1;
  std::string empty(family.rows * stride - 1, '.');
  for (int row = 1; row < family.rows; ++row) empty[row * stride - 1] = '/';
  const auto with_block = [&](int first) {
    std::string board = empty;
    for (const int offset : {0, 1, stride, stride + 1}) board[first + offset] = 'A';
    return board;
  };
  std::string board = with_block(static_cast<int>(random() % (family.columns - 1)));
  std::vector<int> cells(board.size());
  std::iota(cells.begin(), cells.end(), 0);
  std::ranges::shuffle(cells, random);

  const std::string_view names = "BCDEFGHIJKLMNOPQRSTUVWXYZ123456789";
  std::size_t pieces = 0;
  const auto room = [&] { return std::ranges::count(board, '.') - family.gaps; };
  for (const int cell : cells) {
    const std::size_t other = cell + (random() % 2 == 0 ? 1 : stride);
    if (room() >= family.singles + 2 && other < board.size() && board[cell] == '.' &&
        board[other] == '.') {
      board[cell] = board[other] = names.at(pieces++);
    }
  }
  std::ranges::shuffle(cells, random);
  for (const int cell : cells) {
    if (room() > 0 && board[cell] == '.') board[cell] = names.at(pieces++);
  }
  return {board, with_block((family.rows - 2) * stride + (family.columns - 2) / 2)};
}

Answer ask_within(Bench& bench, Rival baseline, const Case& puzzle, unsigned states) {
  baseline.command.push_back(std::to_string(states));
  return bench.ask(baseline, {puzzle}).front();
}

}  // namespace leapslide::bench
