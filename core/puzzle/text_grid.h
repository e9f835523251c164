// The cells of a rectangular board.
#pragma once

#include <array>

#include "base/message.h"
#include "puzzle/text.h"

namespace leapslide {

// Holds views of the Text, which must outlive it.
class TextGrid {
 public:
  static constexpr unsigned kMaxCells = 128;

  enum class Role : std::uint8_t { kBoard, kGoal };  // for messages to name

  // Throws InputError if there is no cell, if there are too many, or if a row is ragged.
  explicit TextGrid(const Text& text, Role role = Role::kBoard);

  unsigned rows() const { return size_ / columns_; }
  unsigned columns() const { return columns_; }
  unsigned size() const { return size_; }
  std::string_view operator[](Cell cell) const { return {cells_[cell].data, cells_[cell].size}; }

  // Breaks a list that came without row breaks into rows. `columns` must divide the size.
  void fold(unsigned columns) { columns_ = columns; }

 private:
  struct View {  // unlike a string_view, costs nothing to construct
    const char* data;
    std::size_t size;
  };
  std::array<View, kMaxCells> cells_;
  unsigned size_ = 0, columns_ = 0;
};

// As `say`, for a `pattern` that starts with "row {}, column {}: ". Both count from 1.
template <class... Arguments>
InputError error_at(Cell cell, unsigned columns, std::string_view pattern,
                    const Arguments&... arguments) {
  return InputError(say(pattern, cell / columns + 1, cell % columns + 1, arguments...));
}

}  // namespace leapslide
