// A row of any length, at two bits a cell.
#pragma once

#include <span>

#include "frogs/short_row.h"

namespace leapslide::frogs {

class PackedRow {
 public:
  static constexpr unsigned kCellsPerWord = 32;

  explicit PackedRow(const Row& row)
      : cells_(row.size()), words_((row.size() + kCellsPerWord - 1) / kCellsPerWord + 2) {
    for (Cell cell = 0; cell < row.size(); ++cell) toggle(cell, row[cell]);
  }

  // The cells off either end read as gaps.
  Stone operator[](int cell) const {
    const unsigned index = cell + kCellsPerWord;
    return static_cast<Stone>(words_[index / kCellsPerWord] >> shift_of(index) & 3);
  }
  bool holds(int cell, Stone frog) const { return (*this)[cell] == frog; }

  // Puts a frog in a gap, or takes it out.
  void toggle(Cell cell, Stone frog) { words()[cell / kCellsPerWord] ^= bits_of(cell, frog); }
  // Makes the move, or takes it back.
  void toggle(Move move, Stone frog) {
    toggle(move.from, frog);
    toggle(move.to, frog);
  }

  Word word_after(std::size_t index, Move move, Stone frog) const {
    const auto change = [&](Cell cell) {
      return cell / kCellsPerWord == index ? bits_of(cell, frog) : 0;
    };
    return words()[index] ^ change(move.from) ^ change(move.to);
  }

  // Up to kCellsPerWord cells, from `first`.
  ShortRow slice(Cell first, unsigned width) const {
    const Word* word = &words_[first / kCellsPerWord + 1];
    const Word cells = low_half((DoubleWord{word[1]} << 64 | word[0]) >> shift_of(first));
    const Word wanted = kEvenBits & low_bits(2 * width);
    return {extract(cells, wanted), extract(cells >> 1, wanted)};
  }

  // Calls `visit` with the counts of what lies before each such stone, from the left.
  template <class Visit>
  void for_each(Stone stone, const Visit& visit) const {
    for (Counts first; const Word word : words()) {
      const Word all = kEvenBits & low_bits(2 * (cells_ - first.cells()));
      const std::array<Word, 3> stones{all & ~(word | word >> 1), all & word, all & word >> 1};
      const auto before = [&](Word cells) {
        return Counts{first.rights + count(stones[1] & cells),
                      first.lefts + count(stones[2] & cells),
                      first.gaps + count(stones[0] & cells)};
      };
      for (const unsigned shift : Ones(stones[static_cast<unsigned>(stone)]))
        visit(before(bit(shift) - 1));
      first = before(all);
    }
  }

  // Both need a row as long as this one. Reversing the bits also swaps each frog's two.
  void assign_mirrored(const PackedRow& row) {
    const unsigned spare = 2 * (words().size() * kCellsPerWord - cells_);
    for (const Word* from = &row.words().back(); Word & word : words()) {
      word = reversed(high_half((DoubleWord{from[0]} << 64 | from[-1]) << spare), 64);
      --from;
    }
  }
  void assign(ShortRow row) {
    for (Word& word : words()) {
      word = deposit(row.rights, kEvenBits) | deposit(row.lefts, kEvenBits) << 1;
      row = {row.rights >> kCellsPerWord, row.lefts >> kCellsPerWord};
    }
  }

  std::span<Word> words() { return {words_.data() + 1, words_.size() - 2}; }
  std::span<const Word> words() const { return {words_.data() + 1, words_.size() - 2}; }

 private:
  static constexpr Word kEvenBits = 0x5555555555555555;

  static unsigned shift_of(Cell cell) { return cell % kCellsPerWord * 2; }
  static Word bits_of(Cell cell, Stone frog) { return static_cast<Word>(frog) << shift_of(cell); }

  Cell cells_;
  std::vector<Word> words_;  // with an empty word at each end
};

}  // namespace leapslide::frogs
