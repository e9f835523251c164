// Draws a position, for a terminal or as a moving picture.
#pragma once

#include <leapslide.h>

#include <span>

namespace leapslide::query {

struct Colour {
  unsigned terminal;  // among the 256
  std::string_view css;
};

// A colour for each piece. It goes by the name, so it stays with the piece as that moves.
std::vector<Colour> colours_of(const Picture& picture);

// A line for each row, its columns aligned whatever the width of the names.
std::string draw_board(const Picture& picture, bool coloured);

// An SVG image that plays the steps over and over, without any script.
std::string draw_animation(const Picture& start, std::span<const Step> steps);

}  // namespace leapslide::query
