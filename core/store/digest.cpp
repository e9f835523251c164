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

void Digest::add(std::uint64_t run, Slice slice) {
  std::string ranks;
  for (const Rank rank : slice.ranks) put_fixed(ranks, rank);
  char* out = &hashed_[runs_at_ + run * 2 * kHashBytes];
  hash_into(out, slice.values.data(), slice.values.size());
  hash_into(out + kHashBytes, ranks.data(), ranks.size());
}

std::string Digest::hex() const {
  std::string hash(kHashBytes, '\0');
  hash_into(hash.data(), hashed_.data(), hashed_.size());
  return boost::algorithm::hex_lower(hash);
}

}  // namespace leapslide::store
