// The yardstick for frogs, which the baseline does not take: a plain forward BFS over a hash set,
// sharing no code with Leapslide. Reads "ROW GOAL RULES" lines, with RULES as three numbers such as
// 1,0,2 (backward, jump any, longest jump), and writes "LENGTH STATES SECONDS" lines.
#include <chrono>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

namespace {

using Row = __uint128_t;  // two bits a cell: 0 for a gap, 1 for >, 2 for <

struct Game {
  int cells = 0, backward = 0, jump_any = 0, max_jump = 1;
};

// The rows in the order found, which is the queue too, and an open-addressed index of them.
struct Seen {
  std::uint32_t& slot(Row row) {
    std::size_t at = static_cast<std::uint64_t>(row ^ row >> 61) * 0x9e3779b97f4a7c15 >> 32;
    while (slots[at &= slots.size() - 1] != 0 && rows[slots[at] - 1] != row) ++at;
    return slots[at];
  }

  void add(Row row) {
    std::uint32_t& place = slot(row);
    if (place != 0) return;
    rows.push_back(row);
    place = rows.size();
    if (2 * rows.size() < slots.size()) return;
    slots.assign(2 * slots.size(), 0);
    for (std::uint32_t number = 0; const Row known : rows) slot(known) = ++number;
  }

  std::vector<Row> rows;
  std::vector<std::uint32_t> slots = std::vector<std::uint32_t>(256);
};

Row pack(const std::string& text) {
  Row row = 0;
  for (const char stone : std::string(text.rbegin(), text.rend())) {
    row = row << 2 | std::string("_><").find(stone);
  }
  return row;
}

template <class Visit>
void for_each_next(Row row, const Game& game, const Visit& visit) {
  const auto at = [&](int cell) { return static_cast<int>(row >> 2 * cell & 3); };
  for (int gap = 0; gap < game.cells; ++gap) {
    if (at(gap) != 0) continue;
    for (const int side : {-1, 1}) {
      int jumped = 0;  // the colours, as bits
      for (int from = gap + side, left = game.max_jump;
           from >= 0 && from < game.cells && at(from) != 0 && left >= 0; from += side, --left) {
        const int frog = at(from);
        const bool forward = (frog == 1) == (side < 0);
        if ((forward || game.backward != 0) && ((jumped & frog) == 0 || game.jump_any != 0)) {
          visit(row ^ Row(frog) << 2 * from ^ Row(frog) << 2 * gap);
        }
        jumped |= frog;
      }
    }
  }
}

std::pair<int, std::size_t> solve(Row start, Row goal, const Game& game) {
  Seen seen;
  seen.add(start);
  int depth = 0;
  for (std::size_t head = 0; head < seen.rows.size(); ++depth) {
    for (const std::size_t end = seen.rows.size(); head < end; ++head) {
      if (seen.rows[head] == goal) return {depth, seen.rows.size()};
      for_each_next(seen.rows[head], game, [&](Row next) { seen.add(next); });
    }
  }
  return {-1, seen.rows.size()};
}

}  // namespace

int main() {
  Game game;
  char comma = 0;
  for (std::string row, goal; std::cin >> row >> goal >> game.backward >> comma >> game.jump_any >>
                              comma >> game.max_jump;) {
    game.cells = static_cast<int>(row.size());
    const auto began = std::chrono::steady_clock::now();
    const auto [length, states] = solve(pack(row), pack(goal), game);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - began;
    std::cout << length << ' ' << states << ' ' << time.count() << '\n';
  }
}
