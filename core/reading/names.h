// The puzzles that can be given by name.
#pragma once

#include "puzzle/family.h"

namespace leapslide {

std::vector<NamedPuzzle> named_puzzles();

// The puzzle that has `name` as any of its spellings, or null. Case, tones and spaces are ignored.
// An empty `kind` stands for every family.
const NamedPuzzle* find_named(std::string_view name, std::string_view kind = {});

// The spelling that `name` is most likely a slip for; empty if none is close.
std::string_view nearest_name(std::string_view name);

}  // namespace leapslide
