#include "tiles/tables/pattern.h"

#include <utility>

#include "text/characters.h"
#include "tiles/notation.h"

namespace leapslide::tiles {

std::optional<Pattern> Pattern::named(std::string_view name) {
  std::string_view rest = name;
  if (take_until(rest, ':') != "tiles") return std::nullopt;
  const std::optional<Shape> shape = read_shape(take_until(rest, ':'));
  if (!shape || shape->is_large()) return std::nullopt;
  // A malformed name reads as some other pattern, which the last check refuses by its name.
  const auto cell_named = [&](std::string_view number) {
    return std::min(read_number(number).value_or(0) - 1, shape->last());
  };
  std::string_view listed = take_until(rest, ':');
  const Cell blank = take_prefix(rest, "blank") ? cell_named(rest) : shape->last();
  Cells homes = take_prefix(listed, "exact") ? shape->all() : 0;
  while (!listed.empty()) homes |= only(cell_named(take_until(listed, '-')));
  const Pattern pattern = View(*shape, homes & ~only(blank), blank).pattern();
  if (!Ranking::allows(*shape, pattern.tiles()) || pattern.name() != name) return std::nullopt;
  return pattern;
}

std::string Pattern::name() const {
  std::string text = board_name(shape) + (exact() ? ":exact" : "");
  for (char separator = ':'; const Cell cell : each(exact() ? 0 : homes)) {
    text += std::exchange(separator, '-') + std::to_string(cell + 1);
  }
  return blank == shape.last() ? text : text + ":blank" + std::to_string(blank + 1);
}

// Of the symmetric images, takes the one with the last blank cell, and then the first tile cells.
View::View(Shape shape, Cells homes, Cell blank_home)
    : pattern_{shape, ~Cells{0}, 0}, homes_(homes) {
  const Cells region = shape.region(blank_home, homes);
  for (const CellMap& map : shape.symmetries()) {
    const auto image_of = [&](Cells cells) {
      Cells image = 0;
      for (const Cell cell : each(cells)) image |= only(map[cell]);
      return image;
    };
    const Pattern image{shape, image_of(homes), highest(image_of(region))};
    if (std::pair(image.blank, ~image.homes) > std::pair(pattern_.blank, ~pattern_.homes)) {
      pattern_ = image;
      map_ = map;
    }
  }
}

Placement View::see(const Position& position) const {
  Cells tiles = 0;
  CellMap tile_at{};
  for (Cell cell = 0; cell < position.shape.size(); ++cell) {
    const Cell home = position.homes[cell];
    tiles |= (homes_ >> home & 1) << map_[cell];
    tile_at[map_[cell]] = count_before(pattern_.homes, map_[home]);
  }
  Sequence sequence{};
  for (unsigned place = 0; const Cell cell : each(tiles)) sequence[place++] = tile_at[cell];
  return {tiles, map_[position.blank], Orders(pattern_.tiles()).of(sequence)};
}

Position View::restore(const Position& image) const {
  CellMap back{};
  for (Cell cell = 0; cell < image.shape.size(); ++cell) back[map_[cell]] = cell;
  Position position{image.shape, back[image.blank], {}};
  for (Cell cell = 0; cell < image.shape.size(); ++cell) {
    position.homes[cell] = back[image.homes[map_[cell]]];
  }
  return position;
}

Position position_of(const Pattern& pattern, Placement placement) {
  const Sequence sequence = Orders(pattern.tiles()).at(placement.order);
  Position position{pattern.shape, placement.blank, {}};
  position.homes.fill(pattern.blank);
  for (unsigned place = 0; const Cell cell : each(placement.tiles)) {
    position.homes[cell] = lowest(deposit(bit(sequence[place++]), Word{pattern.homes}));
  }
  return position;
}

}  // namespace leapslide::tiles
