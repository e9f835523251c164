#pragma once

#include <algorithm>
#include <numeric>
#include <random>
#include <string>

namespace leapslide::testing {

// A board drawn evenly from those that can be solved and have the blank last.
template <class Random>
std::string shuffled_tiles(unsigned rows, unsigned columns, Random& random) {
  std::vector<unsigned> numbers(rows * columns - 1);
  std::iota(numbers.begin(), numbers.end(), 1);
  bool odd = false;
  for (std::size_t last = numbers.size() - 1; last > 0; --last) {
    const std::size_t other = random() % (last + 1);
    std::swap(numbers[last], numbers[other]);
    odd ^= other != last;
  }
  if (odd) std::swap(numbers[0], numbers[1]);
  std::string board;
  for (unsigned cell = 0; cell < numbers.size(); ++cell)
    board += std::to_string(numbers[cell]) + ((cell + 1) % columns == 0 ? '/' : ' ');
  return board + '0';
}

}  // namespace leapslide::testing
