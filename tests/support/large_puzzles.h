// Random puzzles that are too large to solve soon, as the words of a command line.
#pragma once

#include <algorithm>
#include <random>

#include "tests/support/process.h"
#include "tests/support/shuffled_tiles.h"

namespace leapslide::testing {

class LargePuzzles {
 public:
  explicit LargePuzzles(unsigned seed) : random_(seed) {}

  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[random_() % choices.size()];
  }

  // Each family in turn.
  Words next() {
    const unsigned turn = turns_++ % 5;
    return turn == 4 ? tiles() : turn % 2 == 0 ? frogs() : blocks();
  }

 private:
  Words frogs() {
    const unsigned cells = one_of({24, 40, 600, 4000, 100'000});
    const unsigned gaps = one_of({1U, 3U, cells / 2, cells - 4});
    std::string row((cells - gaps) / 2, '>');
    row.append(gaps, '_').resize(cells, '<');
    Words words{row};
    const bool shuffled = one_of({false, true});
    if (shuffled) std::ranges::shuffle(words.front(), random_);
    // Forward only, a shuffled row is nearly always unsolvable at a glance.
    if (shuffled || one_of({false, true})) words.emplace_back("--backward");
    if (one_of({false, false, true})) words.emplace_back("--jump-any");
    words.insert(words.end(), {"--max-jump", one_of({"1", "1", "3", "100000"}), "--kind", "frogs"});
    return words;
  }

  // Rectangles, some of which must go to where half a turn of the board would take them.
  Words blocks() {
    constexpr std::string_view kNames = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    const auto [rows, columns] =
        one_of({std::pair(6U, 5U), {6U, 6U}, {8U, 8U}, {10U, 10U}, {4U, 32U}});
    const std::size_t stride = columns + 1;
    std::string board;
    for (unsigned row = 0; row < rows; ++row) board += std::string(columns, '.') + '/';
    board.pop_back();
    const auto gaps = one_of<std::ptrdiff_t>({4, 6, rows * columns / 4});
    for (std::size_t named = 0; named < kNames.size() && std::ranges::count(board, '.') > gaps;) {
      const std::size_t corner = random_() % board.size();
      const std::size_t height = one_of({1, 2, 2}), width = one_of({1, 2, 2, 3});
      std::string placed = board;
      std::size_t covered = 0;
      for (std::size_t cell = 0; cell < height * width; ++cell) {
        const std::size_t at = corner + cell / width * stride + cell % width;
        if (at < board.size() && board[at] == '.') placed[at] = kNames[named], ++covered;
      }
      if (covered < height * width || std::ranges::count(placed, '.') < gaps) continue;
      board = placed;
      ++named;
    }
    std::string goal(board.rbegin(), board.rend());
    const std::string_view wanted = kNames.substr(0, one_of({1, 2, 4, 7}));
    std::ranges::replace_if(
        goal, [&](char cell) { return cell != '/' && wanted.find(cell) == wanted.npos; }, '.');
    return {board,    "--goal", goal, "--metric", one_of({"piece", "slide", "step"}),
            "--kind", "blocks"};
  }

  Words tiles() {
    const unsigned side = one_of({4, 5, 7, 16});
    return {shuffled_tiles(side, side, random_)};
  }

  std::mt19937 random_;
  unsigned turns_ = 0;
};

}  // namespace leapslide::testing
