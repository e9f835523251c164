#include "blocks/mirror.h"

namespace leapslide::blocks {

std::vector<std::uint16_t> image_kinds(const Board& board, std::span<const Kind> kinds) {
  if (mirror_image(board.walls, board.columns) != board.walls) return {};
  std::vector<std::uint16_t> images;
  for (const Kind& kind : kinds) {
    const Kind image{mirror_image(kind.goal, board.columns), board.mirrored(kind.type),
                     kind.pieces};
    const auto found = std::ranges::find(kinds, image);
    if (found == kinds.end()) return {};
    images.push_back(found - kinds.begin());
  }
  return images;
}

}  // namespace leapslide::blocks
