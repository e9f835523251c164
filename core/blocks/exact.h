// Block positions as ranks of the table of Melt::exact_for.
#pragma once

#include "blocks/melt/melt.h"
#include "puzzle/model.h"

namespace leapslide::blocks {

// `exact` may be folded.
std::unique_ptr<Ranker> make_ranker(const PieceSet& set, const Melt& exact);
Abstractions::KeyWriter make_key_writer(const PieceSet& set);

}  // namespace leapslide::blocks
