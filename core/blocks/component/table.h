// The sparse table of a component, whose ranks are its positions' sequence codes.
#pragma once

#include "blocks/component/component.h"

namespace leapslide::blocks {

std::unique_ptr<Space> make_component_space(const ComponentName& name);

// A stored component table that lists the set's own position.
std::optional<ExactEntry> find_component(const PieceSet& set, const Melt& exact,
                                         TableSource& tables);

}  // namespace leapslide::blocks
