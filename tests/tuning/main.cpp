// leapslide-tune tiles|blocks SECONDS [SEED]: improves a guide's weights, and prints weights.inc.
//
// It solves random puzzles with a narrow beam. In each full layer one node led to the solution, so
// the weights are moved to make that node likelier, taking kHalving for a halving of the odds.
#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "anytime/beam.h"
#include "base/stopwatch.h"
#include "blocks/guide/guide.h"
#include "tests/tuning/examples.h"
#include "tiles/guide/guide.h"

namespace leapslide::tuning {
namespace {

using Gradient = std::vector<double>;

// Some nodes of a layer, each drawn with the odds that its rank gives it.
std::vector<std::size_t> draw_rivals(std::span<const Score> ranks, std::mt19937_64& random) {
  constexpr std::size_t kRivals = 4;
  const Score best = std::ranges::min(ranks);
  std::vector<float> odds;
  for (const Score rank : ranks)
    odds.push_back(std::exp2(static_cast<float>(best - rank) / kHalving));
  std::discrete_distribution<std::size_t> draw(odds.begin(), odds.end());
  std::vector<std::size_t> rivals(kRivals);
  for (std::size_t& rival : rivals) rival = draw(random);
  return rivals;
}

// Of the log-likelihood: the rivals' features less those of the nodes on the solution.
std::optional<Gradient> gradient_of(const Example& example, std::size_t features,
                                    std::mt19937_64& random) {
  Budget budget({.threads = 1});
  Guide& guide = *example.guide;
  Beam beam(guide, {.width = example.width}, {}, budget);
  Gradient gradient(features);
  std::vector<Guide::Byte> node(guide.node_bytes()), parent = node;
  const auto add = [&](double times) {
    for (const unsigned feature : guide.features(node.data())) gradient.at(feature) += times;
  };
  std::vector<bool> full;
  std::optional<std::vector<Move>> path;
  while (!(path = beam.advance(example.width, example.longest))) {
    if (beam.is_over()) return std::nullopt;
    full.push_back(beam.layer().size() > example.width * 3 / 4);
    if (!full.back()) continue;
    const std::vector<std::size_t> rivals = draw_rivals(beam.ranks(), random);
    for (const std::size_t rival : rivals) {
      guide.play(beam.parent(beam.layer()[rival].parent), beam.layer()[rival].move, node.data());
      add(1.0 / rivals.size());
    }
  }
  guide.start(node.data());
  for (std::size_t depth = 0; depth < full.size(); ++depth) {
    std::swap(node, parent);
    guide.play(parent.data(), (*path)[depth], node.data());
    if (full[depth]) add(-1);
  }
  return gradient;
}

// Stochastic ascent, with each weight's step scaled by the size of its recent gradients.
std::vector<std::int16_t> tune(Weights start, Example (*draw)(std::mt19937_64&, Weights),
                               double seconds, Word seed) {
  constexpr double kFirstStep = kHalving / 200.0;
  constexpr unsigned kRecent = 300;
  std::mt19937_64 random(seed);
  std::vector<std::int16_t> rounded(start.begin(), start.end());
  std::vector<double> weights(start.begin(), start.end()), squares(start.size());
  unsigned solved = 0, failed = 0;
  for (const Stopwatch watch; watch.seconds() < seconds;) {
    const std::optional<Gradient> gradient =
        gradient_of(draw(random, rounded), weights.size(), random);
    ++(gradient ? solved : failed);
    const double step = kFirstStep * (1 - watch.seconds() / seconds);
    for (std::size_t at = 0; gradient && at < weights.size(); ++at) {
      const double slope = (*gradient)[at];
      squares[at] += (slope * slope - squares[at]) / std::min(solved, kRecent);
      weights[at] += step * slope / (std::sqrt(squares[at]) + 1);
      rounded[at] = static_cast<std::int16_t>(std::lround(weights[at]));
    }
  }
  fmt::print(stderr, "solved {} puzzles, and gave up on {}\n", solved, failed);
  return rounded;
}

}  // namespace
}  // namespace leapslide::tuning

int main(int count, char** words) try {
  using namespace leapslide;
  const std::string family = count > 2 ? words[1] : "";
  if (family != "tiles" && family != "blocks")
    throw std::invalid_argument("usage: leapslide-tune tiles|blocks SECONDS [SEED]");
  const double seconds = std::stod(words[2]);
  const Word seed = count > 3 ? std::stoull(words[3]) : 0;
  const std::vector<std::int16_t> weights =
      family == "tiles"
          ? tuning::tune(tiles::guide_weights(), tuning::random_tiles, seconds, seed)
          : tuning::tune(blocks::guide_weights(), tuning::random_blocks, seconds, seed);
  constexpr std::size_t kInALine = 20;
  fmt::print("// Fitted on random puzzles, and written, by tests/tuning.");
  for (std::size_t at = 0; at < weights.size(); ++at)
    fmt::print("{}{},", at % kInALine == 0 ? "\n" : "", weights[at]);
  fmt::print("\n");
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
