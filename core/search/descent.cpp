#include "base/message.h"
#include "search/search.h"

namespace leapslide {

std::vector<Move> descend(Ranker& ranker, TableReader& table, Distance distance) {
  std::vector<Move> path;
  path.reserve(distance);
  std::vector<Move> moves(ranker.max_moves());
  for (; distance > 0; --distance) {
    const auto end = moves.begin() + ranker.moves(moves.data());
    const auto closer = std::find_if(moves.begin(), end, [&](Move move) {
      const bool takes_back = !path.empty() && move == Move{path.back().to, path.back().from};
      return !takes_back && table.at(ranker.rank_after(move)) == distance - 1;
    });
    if (closer == end) {
      throw DatabaseError(say("a table contradicts itself; run `pdbgen verify --deep`"));
    }
    ranker.apply(*closer);
    path.push_back(*closer);
  }
  return path;
}

}  // namespace leapslide
