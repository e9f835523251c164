// Block positions as ranks of the table of Melt::exact_for.
#pragma once

#include "blocks/piece_set.h"
#include "puzzle/problem.h"

namespace leapslide::blocks {

std::unique_ptr<Ranker> make_ranker(const PieceSet& set);
Problem::KeyWriter make_key_writer(const PieceSet& set);

}  // namespace leapslide::blocks
