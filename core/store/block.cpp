#include "store/block.h"

#include <zstd.h>

#include "store/bytes.h"

namespace leapslide::store {
namespace {

constexpr int kLevel = 3;
constexpr std::size_t kMaxVarint = 10;

// zstd's contexts are costly to make, so each thread keeps one.
template <auto create, auto release>
auto* context() {
  using Context = std::remove_pointer_t<decltype(create())>;
  thread_local const std::unique_ptr<Context, decltype(release)> kept(create(), release);
  if (!kept) throw std::bad_alloc();
  return kept.get();
}

// The size unpacked, or an error code, which is larger than any buffer.
std::size_t decompress(std::string_view packed, void* out, std::size_t room) {
  return ZSTD_decompressDCtx(context<ZSTD_createDCtx, ZSTD_freeDCtx>(), out, room, packed.data(),
                             packed.size());
}

// Neighbouring ranks have similar distances, and patterns recur a few moves further out. Storing
// each byte less the same byte of the value before lets zstd match those.
std::string differences(Slice block) {
  std::string out(block.values.begin(), block.values.end());
  const std::uint8_t* const values = block.values.data();
  char* const steps = out.data();
  for (std::size_t at = block.width, end = out.size(); at < end; ++at) {
    steps[at] = values[at] - values[at - block.width];
  }
  return out;
}

void add_up(MutableSlice block) {
  for (unsigned lane = 0; lane < block.width; ++lane) {
    std::uint8_t sum = 0;
    for (std::size_t at = lane; at < block.values.size(); at += block.width) {
      block.values[at] = sum += block.values[at];
    }
  }
}

}  // namespace

std::string pack_block(Slice block, Rank first) {
  std::string plain = differences(block);
  for (Rank next = first; const Rank rank : block.ranks) {
    put_varint(plain, rank - next);
    next = rank + 1;
  }
  std::string packed(ZSTD_compressBound(plain.size()), '\0');
  const std::size_t size =
      ZSTD_compressCCtx(context<ZSTD_createCCtx, ZSTD_freeCCtx>(), packed.data(), packed.size(),
                        plain.data(), plain.size(), kLevel);
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // with this much room, the only cause
  packed.resize(size);
  return packed;
}

bool unpack_block(std::string_view packed, RankRange cover, MutableSlice out) {
  if (out.ranks.empty()) {
    const std::size_t size = decompress(packed, out.values.data(), out.values.size());
    add_up(out);
    return size == out.values.size();
  }
  std::string plain(out.values.size() + out.ranks.size() * kMaxVarint, '\0');
  const std::size_t size = decompress(packed, plain.data(), plain.size());
  if (size > plain.size()) return false;
  Parser in({plain.data(), size});
  const std::string_view values = in.take(out.values.size());
  std::copy(values.begin(), values.end(), out.values.begin());
  add_up(out);
  for (Rank next = cover.begin; Rank & rank : out.ranks) {
    const std::uint64_t skipped = in.varint();
    if (next >= cover.end || skipped >= cover.end - next) return false;
    rank = next + skipped;
    next = rank + 1;
  }
  return in.finished();
}

}  // namespace leapslide::store
