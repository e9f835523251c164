#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cli/text.h"
#include "query/output/board.h"

namespace leapslide::query {
namespace {

// The picture is measured in cells, and time in seconds.
constexpr unsigned kPixelsPerCell = 64;
constexpr double kMargin = 0.25, kInset = 0.04, kHop = 1.25;
constexpr double kSecondsPerCell = 0.2, kRest = 0.15, kPause = 1.5;

// Where a piece is at some time, as an offset from where it began.
struct Keyframe {
  double time, x, y;
};
using Track = std::vector<Keyframe>;

struct Timeline {
  std::vector<Track> tracks;  // one for each piece
  double duration = kPause;
};

Timeline timeline_of(const Picture& start, std::span<const Step> steps) {
  Timeline timeline{std::vector(start.pieces.size(), Track{{0, 0, 0}})};
  std::map<Cell, std::size_t> piece_at;
  for (std::size_t piece = 0; piece < start.pieces.size(); ++piece) {
    piece_at[start.pieces[piece].cells.front()] = piece;
  }
  for (const auto& [move, name, path] : steps) {
    const std::size_t piece = piece_at[move.to] = piece_at.at(move.from);
    Track& track = timeline.tracks[piece];
    const auto advance = [&](double seconds, double x, double y) {
      track.push_back({timeline.duration += seconds, track.back().x + x, track.back().y + y});
    };
    advance(kRest, 0, 0);
    for (const char way : path) {
      advance(kSecondsPerCell, (way == 'R') - (way == 'L'), (way == 'D') - (way == 'U'));
    }
    if (path.empty()) {
      const double half = (static_cast<double>(move.to) - move.from) / 2;
      advance(kSecondsPerCell, half, -kHop);
      advance(kSecondsPerCell, half, kHop);
    }
  }
  timeline.duration += kPause;
  return timeline;
}

std::string motion(const Track& track, double duration) {
  if (track.size() == 1) return "";
  std::string times;
  std::string places;
  for (const auto& [time, x, y] : track) {
    times += fmt::format("{:.8f};", time / duration);
    places += fmt::format("{} {};", x, y);
  }
  return fmt::format(R"(<animateTransform attributeName="transform" type="translate" dur="{:.2f}s")"
                     R"( repeatCount="indefinite" keyTimes="{}1" values="{}{} {}"/>)",
                     duration, times, places, track.back().x, track.back().y);
}

// Any shape, as rounded rectangles that overlap: each cell, each pair and each square of cells.
std::string shape(const std::vector<Cell>& cells, unsigned columns) {
  std::string rectangles;
  for (const Cell cell : cells) {
    const auto holds = [&](Cell other) { return std::ranges::binary_search(cells, other); };
    const auto draw = [&](unsigned width, unsigned height) {
      const unsigned row = cell / columns;
      rectangles += fmt::format(R"(<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" rx=".12"/>)",
                                cell % columns + kInset, row + kInset, width - 2 * kInset,
                                height - 2 * kInset);
    };
    const bool right = (cell + 1) % columns != 0 && holds(cell + 1);
    const bool below = holds(cell + columns);
    draw(right ? 2 : 1, 1);
    if (below) draw(right && holds(cell + columns + 1) ? 2 : 1, 2);
  }
  return rectangles;
}

// In the middle of a rectangle; on the first cell of any other shape.
std::string label(const Piece& piece, unsigned columns) {
  const Cell first = piece.cells.front();
  Cell last = piece.cells.back();
  const unsigned height = last / columns - first / columns + 1;
  if (piece.cells.size() != height * (last % columns - first % columns + 1)) last = first;
  const unsigned rows = first / columns + last / columns;
  return fmt::format(R"(<text x="{}" y="{}" dy=".35em" fill="#222">{}</text>)",
                     (first % columns + last % columns + 1) / 2.0, (rows + 1) / 2.0,
                     cli::xml_text(piece.name));
}

std::string group(std::string_view fill, std::string_view content) {
  return fmt::format("<g fill=\"{}\">{}</g>\n", fill, content);
}

}  // namespace

std::string draw_animation(const Picture& start, std::span<const Step> steps) {
  const double top = kMargin + (start.rows == 1 ? kHop : 0);
  const double width = start.columns + 2 * kMargin;
  const double height = top + start.rows + kMargin;
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:g}" height="{1:g}")"
      R"( viewBox="{2:g} {3:g} {4:g} {5:g}" font-family="sans-serif" font-size=".45")"
      R"( text-anchor="middle" text-rendering="geometricPrecision">)"
      "\n"
      R"(<rect x="{2:g}" y="{3:g}" width="{4:g}" height="{5:g}" rx=".2" fill="#f4eee2"/>)"
      "\n",
      width * kPixelsPerCell, height * kPixelsPerCell, -kMargin, -top, width, height);
  svg += group("#5b5346", shape(start.walls, start.columns));
  for (const Piece& target : start.goal)
    svg += group("#e2d6bd", shape(target.cells, start.columns));

  const std::vector<Colour> colours = colours_of(start);
  const auto [tracks, duration] = timeline_of(start, steps);
  for (std::size_t index = 0; index < start.pieces.size(); ++index) {
    const Piece& piece = start.pieces[index];
    svg +=
        group(colours[index].css, shape(piece.cells, start.columns) + label(piece, start.columns) +
                                      motion(tracks[index], duration));
  }
  return svg + "</svg>\n";
}

}  // namespace leapslide::query
