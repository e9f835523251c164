// Block positions as the searches and the exact tables walk them.
#pragma once

#include "blocks/melt/pattern_bound.h"
#include "puzzle/problem.h"

namespace leapslide::blocks {

std::unique_ptr<Cursor> make_cursor(const PieceSet& set, std::span<const std::string_view> bounds,
                                    std::span<const Pattern> patterns);

// Both for the table of Melt::exact_for(set).
std::unique_ptr<Ranker> make_ranker(const PieceSet& set);
Problem::KeyWriter make_key_writer(const PieceSet& set);

}  // namespace leapslide::blocks
