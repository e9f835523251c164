// A plain search over boards as strings, which shares nothing with the code under test.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>

namespace leapslide::tiles::oracle {

// A character for each cell: the tile's number, 0 for the blank, or kOpen.
using Board = std::string;
using Distances = std::unordered_map<Board, unsigned>;
inline constexpr char kOpen = 99;  // a tile that moves at no cost

inline Board board_of(const std::string& text) {
  Board board(1, 0);
  for (const char c : text) {
    if (c == ' ' || c == '/') {
      board.push_back(0);
    } else {
      board.back() = c == '?' ? kOpen : static_cast<char>(board.back() * 10 + c - '0');
    }
  }
  return board;
}

inline std::string text_of(const Board& board, int columns) {
  std::string text;
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    if (cell != 0) text += cell % columns == 0 ? '/' : ' ';
    text += std::to_string(board[cell]);
  }
  return text;
}

// Every board that can reach the goal. Free moves go to the front of the queue.
inline Distances distances(const std::string& goal_text, int columns) {
  const Board goal = board_of(goal_text);
  Distances found{{goal, 0}};
  for (std::deque<Board> queue{goal}; !queue.empty();) {
    const Board board = queue.front();
    queue.pop_front();
    const int blank = static_cast<int>(board.find('\0'));
    for (const int cell : {blank - columns, blank - 1, blank + 1, blank + columns}) {
      const bool in_line = cell / columns == blank / columns || cell % columns == blank % columns;
      if (cell < 0 || cell >= static_cast<int>(board.size()) || !in_line) continue;
      Board next = board;
      std::swap(next[cell], next[blank]);
      const bool free = board[cell] == kOpen;
      const unsigned distance = found[board] + (free ? 0 : 1);
      const auto [entry, fresh] = found.try_emplace(next, distance);
      if (!fresh && entry->second <= distance) continue;
      entry->second = distance;
      queue.insert(free ? queue.begin() : queue.end(), next);
    }
  }
  return found;
}

}  // namespace leapslide::tiles::oracle
