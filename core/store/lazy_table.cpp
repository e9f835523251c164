#include "store/lazy_table.h"

#include <list>
#include <mutex>

#include "base/bits.h"

namespace leapslide::store {
namespace {

// Safe to share between threads. Two that want one block at once write the same values.
class Unpacker {
 public:
  Unpacker(StoredTable stored, std::uint8_t* values) : model_(std::move(stored)), values_(values) {}

  void unpack_around(Rank rank) {
    std::list<Desk> own = borrow();
    auto& [stored, words] = own.front();
    const std::uint64_t block = stored.block_of(rank);
    const auto [begin, end] = stored.cover(block);
    // Not straight into the table, where a reader could see zstd's scribbles.
    words.assign((end - begin + sizeof(Word) - 1) / sizeof(Word), 0);
    stored.unpack(block, {{reinterpret_cast<std::uint8_t*>(words.data()), end - begin}, {}, 1});
    for (Word* out = reinterpret_cast<Word*>(values_ + begin); const Word word : words) {
      poke(*out++, word);
    }
    const std::lock_guard lock(mutex_);
    idle_.splice(idle_.begin(), own);
  }

 private:
  // What one thread works with.
  struct Desk {
    StoredTable stored;
    std::vector<Word> words;
  };

  std::list<Desk> borrow() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) idle_.push_back({model_});
    std::list<Desk> own;
    own.splice(own.begin(), idle_, idle_.begin());
    return own;
  }

  StoredTable model_;
  std::uint8_t* values_;
  std::mutex mutex_;
  std::list<Desk> idle_;
};

}  // namespace

Table make_lazy_table(StoredTable stored) {
  const TableInfo& info = stored.info();
  if (info.sparse || info.width != 1 || bit(stored.entry().block_bits) < sizeof(Word)) {
    stored.fail();
  }
  Table table{info.spec, info.census, info.size};
  table.values = Buffer<std::uint8_t>(info.size);
  const auto unpacker = std::make_shared<Unpacker>(std::move(stored), table.values.data());
  table.unpack_around = [unpacker](Rank rank) { unpacker->unpack_around(rank); };
  return table;
}

}  // namespace leapslide::store
