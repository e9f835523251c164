#include "base/subsets.h"

namespace leapslide {

constinit const std::array<std::array<Word, 129>, 129> kBinomials = [] {
  std::array<std::array<Word, 129>, 129> table{};
  for (unsigned n = 0; n < table.size(); ++n) {
    table[0][n] = 1;
    for (unsigned k = 1; k <= n; ++k)
      table[k][n] = capped_sum(table[k - 1][n - 1], table[k][n - 1]);
  }
  return table;
}();

}  // namespace leapslide
