#include "store/digest.h"

#include <boost/algorithm/hex.hpp>
#include <xxhash.h>

#include "store/bytes.h"
#include "store/entry.h"

namespace leapslide::store {
namespace {

constexpr std::size_t kHashBytes = sizeof(XXH128_canonical_t);

void hash_into(char* out, const void* bytes, std::size_t size) {
  XXH128_canonicalFromHash(reinterpret_cast<XXH128_canonical_t*>(out), XXH3_128bits(bytes, size));
}

}  // namespace

Digest::Digest(const TableInfo& info) {
  put_text(hashed_, info.spec.name);
  for (const std::uint64_t number :
       {std::uint64_t{info.sparse}, std::uint64_t{info.width}, info.size, info.entries}) {
    put_varint(hashed_, number);
  }
  runs_at_ = hashed_.size();
  hashed_.resize(runs_at_ + groups_of(info.entries, kRunBits) * 2 * kHashBytes);
}

std::string Digest::of_run(Slice slice) {
  std::string ranks, hashes(2 * kHashBytes, '\0');
  for (const Rank rank : slice.ranks) put_fixed(ranks, rank);
  hash_into(hashes.data(), slice.values.data(), slice.values.size());
  hash_into(&hashes[kHashBytes], ranks.data(), ranks.size());
  return hashes;
}

void Digest::add(std::uint64_t run, std::string_view hashes) {
  hashes.copy(&hashed_[runs_at_ + run * 2 * kHashBytes], 2 * kHashBytes);
}

std::string Digest::hex() const {
  std::string hash(kHashBytes, '\0');
  hash_into(hash.data(), hashed_.data(), hashed_.size());
  return boost::algorithm::hex_lower(hash);
}

}  // namespace leapslide::store
