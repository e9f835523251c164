#include "blocks/component/component.h"

#include <fmt/format.h>

#include <cmath>
#include <mutex>

#include "base/counted_vector.h"
#include "base/message.h"
#include "blocks/component/sequence_code.h"
#include "blocks/key_codec.h"
#include "blocks/skeleton/walker.h"
#include "frontier/frontier.h"
#include "puzzle/name_scanner.h"

namespace leapslide::blocks {
namespace {

constexpr std::string_view kComponentMark = ":component=", kPositionsMark = ":positions=";

// A build finds its component to name it, and needs the goals again a moment later.
struct Latest {
  std::mutex mutex;
  std::shared_ptr<const Component> component;
};
Latest& latest() {
  static Latest kept;
  return kept;
}

// Layers that still grow have at least as much again to come.
bool seems_over(std::uint64_t most, std::uint64_t total, std::uint64_t layer, std::uint64_t last) {
  constexpr std::uint64_t kSteadyLayer = 1 << 16;  // smaller ones grow unevenly
  if (layer < kSteadyLayer || layer <= last) return total > most;
  const double growth = static_cast<double>(layer) / static_cast<double>(last);
  return static_cast<double>(total + layer) * std::pow(growth, 6) > static_cast<double>(most);
}

template <class Bits>
std::shared_ptr<Component> walk(const PieceSet& set, std::uint64_t most, Budget& budget) {
  const std::unique_ptr<SetWalker> walker =
      make_walker(set, Heuristic<Bits>(set, {}, {}), /*folded=*/false);
  if (!walker) return nullptr;
  const SequenceCode<Bits> code(set);
  Position<Bits> position(set);
  KeyCodec<Bits> codec(set, /*folded=*/false);
  std::vector<Word> key(codec.words());

  CountedVector<Rank> goals(budget);
  std::uint64_t total = 0, last = 1;
  for (Frontier frontier(*walker, budget); !frontier.pass_is_over(); frontier.forget_old_layers()) {
    const Frontier::Advance layer = frontier.advance();
    total += layer.expanded;
    if (seems_over(most, total, layer.expanded, std::exchange(last, layer.expanded)))
      return nullptr;
    for (PositionSet left : layer.goals) {
      for (; left.members != 0; left.members &= left.members - 1) {
        walker->write_key(left, key.data());
        codec.read(key.data(), position);
        goals.push_back(code.rank(position));
      }
    }
  }
  if (goals.empty()) return nullptr;
  std::ranges::sort(goals);
  return std::make_shared<Component>(
      Component{{Melt::exact_for(set), goals.front(), total}, {goals.begin(), goals.end()}});
}

template <class Bits>
bool place(Rank rank, PieceSet& set) {
  const SequenceCode<Bits> code(set);
  Position<Bits> position(set);
  if (rank >= code.size() || !code.unrank(rank, position)) return false;
  for (unsigned kind = 0; kind < set.kinds.size(); ++kind)
    set.anchors[kind] = position.anchors(kind);
  return true;
}

}  // namespace

std::string ComponentName::prefix(const Melt& exact) { return exact.name().append(kComponentMark); }

std::string ComponentName::text() const {
  return fmt::format("{}{:x}{}{}", prefix(melt), least_goal, kPositionsMark, positions);
}

std::optional<ComponentName> ComponentName::read(std::string_view name) {
  const std::size_t mark = name.find(kComponentMark);
  if (mark == std::string_view::npos) return std::nullopt;
  std::optional<Melt> melt = Melt::named(name.substr(0, mark));
  if (!melt || !melt->exact() || melt->form != Melt::Form::kPlain) return std::nullopt;
  NameScanner scanner(name.substr(mark + kComponentMark.size()));
  ComponentName read{*std::move(melt), scanner.number<Rank>(16)};
  if (scanner.skip(kPositionsMark)) read.positions = scanner.number<std::uint64_t>();
  const PieceSet set = piece_set_of(read.melt);
  const bool sound = read.text() == name && read.positions < kCountless && has_components(set) &&
                     set.gaps == read.melt.gaps && Melt::exact_for(set).name() == read.melt.name();
  return sound ? std::optional(read) : std::nullopt;
}

bool has_components(const PieceSet& set) {
  return set.board.size() <= kBitsIn<DoubleWord> && set.is_reversible() &&
         SequenceCode<DoubleWord>(set).size() < kCountless;
}

std::shared_ptr<const Component> explore(const PieceSet& set, std::uint64_t most, Budget& budget) {
  std::shared_ptr<const Component> found =
      set.board.fits_a_word() ? walk<Word>(set, most, budget) : walk<DoubleWord>(set, most, budget);
  const std::lock_guard lock(latest().mutex);
  return latest().component = std::move(found);
}

std::shared_ptr<const Component> explore(const ComponentName& name, Budget& budget) {
  const auto is_it = [&](const auto& found) { return found && found->name.text() == name.text(); };
  if (const std::lock_guard lock(latest().mutex); is_it(latest().component))
    return latest().component;
  if (PieceSet set = piece_set_of(name.melt); place<DoubleWord>(name.least_goal, set)) {
    if (auto found = explore(set, capped_product(name.positions, 1 << 10), budget); is_it(found))
      return found;
  }
  throw InputError(say("no puzzle has the table {}; give pdbgen the puzzle instead", name.text()));
}

PieceSet piece_set_of(const Melt& exact) {
  std::vector<std::pair<Kind, Cells>> kinds;
  for (const Kind& kind : exact.kept) kinds.emplace_back(kind, 0);
  if (const unsigned singles = count_free_cells(exact) - exact.gaps; singles != 0)
    kinds.emplace_back(Kind{0, kFreeSingle, singles}, 0);
  return {exact.board, exact.metric, std::move(kinds)};
}

}  // namespace leapslide::blocks
