// A row that fits in machine words: what the tables are about.
#pragma once

#include <array>

#include "base/bits.h"
#include "frogs/rules.h"

namespace leapslide::frogs {

// Two bits to spare, for the cells just off either end.
inline constexpr unsigned kShortRowCells = 62;

// The lowest `width` bits in the opposite order.
constexpr Word reversed(Word bits, unsigned width) {
  bits = __builtin_bswap64(bits);
  bits = (bits & 0x0f0f0f0f0f0f0f0f) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0f);
  bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
  bits = (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
  return width == 0 ? 0 : bits >> (64 - width);
}

struct ShortRow {
  Word rights = 0, lefts = 0;  // a bit for each cell that holds such a frog

  static ShortRow of(const Row& row) {
    ShortRow packed;
    for (unsigned cell = 0; cell < row.size(); ++cell) {
      if (row[cell] != Stone::kGap) packed.frogs_like(row[cell]) |= bit(cell);
    }
    return packed;
  }

  // `colours` has a bit for each of `frogs`, set for a right-mover.
  static ShortRow of(Word frogs, Word colours) {
    const Word right_movers = deposit(colours, frogs);
    return {right_movers, frogs ^ right_movers};
  }

  // Appends it as >>>_<<<.
  void write(unsigned cells, std::string& out) const {
    std::array<char, kShortRowCells> text;
    for (unsigned cell = 0; cell < cells; ++cell) {
      text[cell] = kStoneMarks[(rights >> cell & 1) | (lefts >> cell & 1) << 1];
    }
    out.append(text.data(), cells);
  }

  Word& frogs_like(Stone frog) { return frog == Stone::kRight ? rights : lefts; }
  Word frogs() const { return rights | lefts; }
  Word gaps(unsigned cells) const { return low_bits(cells) & ~frogs(); }
  Word colours() const { return extract(rights, frogs()); }

  bool holds(int cell, Stone frog) const {
    return ((frog == Stone::kRight ? rights : lefts) >> (cell & 63) & 1) != 0;
  }

  ShortRow after(Move move) const {
    const Word ends = bit(move.from) | bit(move.to);
    return (rights & ends) != 0 ? ShortRow{rights ^ ends, lefts} : ShortRow{rights, lefts ^ ends};
  }

  ShortRow mirrored(unsigned cells) const {
    return {reversed(lefts, cells), reversed(rights, cells)};
  }

  template <class Visitor>
  void for_each_move(unsigned cells, const Rules& rules, Visitor visit) const {
    for (const Cell gap : Ones(gaps(cells))) {
      for_each_move_into(*this, gap, rules, Time::kPlay, [&](Cell from, Stone) {
        visit(Move{from, gap});
      });
    }
  }

  bool operator==(const ShortRow&) const = default;
};

}  // namespace leapslide::frogs
