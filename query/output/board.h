// Draws a position, for a terminal or as a moving picture.
#pragma once

#include <leapslide.h>

#include <span>

#include "cli/output_file.h"

namespace leapslide::query {

struct Colour {
  unsigned terminal;  // among the 256
  std::string_view css;
};

// A colour for each piece. It goes by the name, so it stays with the piece as that moves.
std::vector<Colour> colours_of(const Picture& picture);

// Throws LimitError unless a picture of this puzzle fits in the memory beside so many steps.
void require_room_to_draw(const Puzzle& puzzle, std::uint64_t steps, const Limits& limits);

// A line for each row, its columns aligned whatever the width of the names.
std::string draw_board(const Picture& picture, bool coloured);

// An SVG image that plays the steps over and over, without any script. It is written in pieces,
// as it can be far larger than the steps.
void draw_animation(const Picture& start, std::span<const Step> steps, const cli::TextSink& write);

}  // namespace leapslide::query
