#include "anytime/trail.h"

#include <algorithm>
#include <span>

namespace leapslide {

void Trail::begin_layer() {
  if (!layers_.empty() && links_.size() > 2 * live_links_ + 4 * layers_.back().size)
    forget_dead_ends();
  layers_.push_back({links_.size(), 0});
}

void Trail::append_path(std::size_t moves, Link last, std::vector<Move>& path) const {
  const std::size_t begin = path.size();
  path.resize(begin + moves, last.move);
  for (std::size_t depth = moves - 1; depth-- > 0;) {
    last = links_[layers_[depth].begin + last.parent];
    path[begin + depth] = last.move;
  }
}

void Trail::forget_dead_ends() {
  const auto links_of = [&](Layer layer) {
    return std::span(links_).subspan(layer.begin, layer.size);
  };
  for (std::size_t depth = layers_.size() - 1; depth > 0; --depth) {
    const std::span parents = links_of(layers_[depth - 1]);
    std::uint32_t kept = 0, last = ~0U;
    for (Link& link : links_of(layers_[depth])) {
      kept += link.parent != last ? 1 : 0;
      last = link.parent;
      link.parent = kept - 1;
      parents[link.parent] = parents[last];
    }
    layers_[depth - 1].size = kept;
  }
  live_links_ = 0;
  for (Layer& layer : layers_) {
    if (layer.begin != live_links_) std::ranges::copy(links_of(layer), &links_[live_links_]);
    layer.begin = live_links_;
    live_links_ += layer.size;
  }
  links_.resize(live_links_);
}

}  // namespace leapslide
