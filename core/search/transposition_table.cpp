#include "search/transposition_table.h"

namespace leapslide {

TranspositionTable::TranspositionTable(const SearchState& state, Budget& budget)
    : state_(state),
      budget_(budget),
      room_(std::min<std::uint64_t>(budget.memory_left() / 3, bit(30))),
      key_(state.key_words()),
      path_hashes_(budget),
      path_keys_(budget) {
  empty_table();
}

void TranspositionTable::empty_table() {
  table_ = std::make_unique<KeySet>(key_.size(), 2, budget_);
}

KeySet::Index TranspositionTable::find(Word hash) {
  return table_->find_if(hash, [&](KeySet::Index index) {
    if (table_->extra(index)[0] != hash) return false;
    state_.key(key_.data());
    return table_->equal(key_.data(), table_->key(index));
  });
}

bool TranspositionTable::enter(Distance g) {
  const Word hash = state_.hash();
  if (const KeySet::Index known = find(hash); known != KeySet::kAbsent) {
    const Word visit = table_->extra(known)[1];
    const auto least_g = static_cast<Distance>(visit);
    if (least_g < g || (least_g == g && visit >> 32 == pass_)) return false;
  }
  if (!state_.reversible()) return true;

  path_hashes_.resize(g + 1);
  path_keys_.resize((g + 1) * key_.size());
  Word* key = &path_keys_[g * key_.size()];
  state_.key(key);
  path_hashes_[g] = hash;
  for (Distance earlier = 0; earlier < g; ++earlier) {
    if (path_hashes_[earlier] == hash && table_->equal(key, &path_keys_[earlier * key_.size()])) {
      return false;
    }
  }
  return true;
}

void TranspositionTable::leave(Distance g, std::uint64_t nodes) {
  // Searching a few nodes again is cheaper than keeping a long key.
  if (nodes * 4 < key_.size()) return;
  const Word hash = state_.hash();
  KeySet::Index index = find(hash);
  if (index == KeySet::kAbsent) {
    if (table_->bytes() > room_) empty_table();
    state_.key(key_.data());
    index = table_->add(key_.data(), hash);
    most_stored_ = std::max<std::uint64_t>(most_stored_, table_->size());
  }
  table_->extra(index)[0] = hash;
  table_->extra(index)[1] = Word{pass_} << 32 | g;
}

}  // namespace leapslide
