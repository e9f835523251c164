#include "tiles/family.h"

#include "base/message.h"
#include "planner/planner.h"
#include "tiles/candidates.h"
#include "tiles/move_wording.h"
#include "tiles/reader.h"
#include "tiles/tables/space.h"

namespace leapslide::tiles {
namespace {

std::unique_ptr<Space> space_of_pattern(std::string_view table) {
  const std::optional<Pattern> pattern = Pattern::named(table);
  return pattern ? make_space(*pattern) : nullptr;
}

// tiles:ROWSxCOLUMNS is one board's tables, and tiles those of the two common boards.
std::optional<std::vector<std::string>> board_set(std::string_view name,
                                                  const BuildRequest& request) {
  if (take_until(name, ':') != kFamily.kind) return std::nullopt;
  std::vector<Shape> shapes{{3, 3}, {4, 4}};
  if (!name.empty()) {
    const std::optional<Shape> shape = read_shape(name);
    if (!shape) return std::nullopt;
    if (shape->is_large())
      throw LimitError(
          say("tile boards of over {} cells have no tables; query needs none for a short solution",
              kMaxCells));
    shapes = {*shape};
  }
  std::vector<std::string> tables;
  for (const Shape shape : shapes) {
    Planner planner(candidates_for(Position::solved(shape, shape.last()), {}));
    std::ranges::move(planner.to_store(request.memory, request.memory_named, request.memory).tables,
                      std::back_inserter(tables));
  }
  return tables;
}

}  // namespace

constinit const Family kFamily{.kind = "tiles",
                               .notations = {&kNotation, 1},
                               .has_metric = true,
                               .move_wording = &kMoveWording,
                               .space = space_of_pattern,
                               .table_set = board_set};

}  // namespace leapslide::tiles
