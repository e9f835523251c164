// Block positions as ranks of the table of Melt::exact_for.
#pragma once

#include "blocks/piece_set.h"
#include "puzzle/model.h"

namespace leapslide::blocks {

std::unique_ptr<Ranker> make_ranker(const PieceSet& set);
Abstractions::KeyWriter make_key_writer(const PieceSet& set);

}  // namespace leapslide::blocks
