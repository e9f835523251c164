#include "build/journal.h"

#include <fcntl.h>
#include <unistd.h>

#include <mutex>

#include "base/message.h"
#include "base/parallel.h"
#include "retrograde/rank_units.h"
#include "retrograde/set_codec.h"
#include "retrograde/sizing.h"
#include "store/bytes.h"

namespace leapslide {
namespace {

constexpr std::uint64_t kEndOfLayer = ~std::uint64_t{0};  // in place of a chunk
constexpr std::uint64_t kMostSets = bit(kChunkGroupBits);

store::File open_locked(const std::filesystem::path& path, const Budget& budget) {
  std::error_code error;
  create_directories(path.parent_path(), error);
  if (error) store::fail_writing(path, error.value());
  store::File file(path, O_RDWR | O_CREAT | O_NOFOLLOW, path);
  file.lock([&] { budget.check(); });  // a process of a killed build may still hold it for a moment
  return file;
}

}  // namespace

Journal::Journal(const std::filesystem::path& file, std::string_view identity, Rank size,
                 Budget& budget)
    : file_(open_locked(file, budget)),
      seed_(store::checksum(identity)),
      budget_(budget),
      held_(budget, journal_bytes(size, budget.threads())),
      latest_(array_bytes(journal_chunks(size), sizeof(Link)) / sizeof(Link)),
      buffers_(budget.threads()) {
  static_assert(sizeof(Link) == kJournalLinkBytes);
  std::string frame;
  for (std::uint64_t offset = 0; const auto header = read_at(offset, frame);) {
    budget.check();
    offset += header->bytes;
    if (header->chunk != kEndOfLayer) continue;
    ends_.push_back({offset, store::load_fixed<std::uint64_t>(&frame[sizeof(Header)])});
  }
}

void Journal::keep(Distance layers) {
  ends_.resize(layers);
  size_ = ends_.empty() ? 0 : ends_.back().offset;
  if (size_ == file_.size()) return;
  // Synced, or after a power cut the dropped frames could show among the new ones.
  if (ftruncate(file_.descriptor(), size_) != 0) store::fail_writing(file_.shown(), errno);
  file_.sync();
}

void Journal::replay(Distance layer, const ReachedSet::Visitor& visit) {
  std::mutex mutex;
  std::uint64_t offset = layer == 0 ? 0 : ends_[layer - 1].offset;
  const auto take_frame = [&](std::string& frame) {
    const std::lock_guard lock(mutex);
    const std::optional<Header> header = read_at(offset, frame);
    if (!header) fail();
    if (header->chunk == kEndOfLayer) return false;
    if (!latest_.empty()) latest_.at(header->chunk) = {offset, header->bytes};
    offset += header->bytes;
    return true;
  };
  parallel_for(buffers_.size(), buffers_.size(), [&](std::size_t /*index*/, unsigned worker) {
    while (take_frame(buffers_[worker].frame)) {
      visit(sets_in(buffers_[worker]), worker);
      budget_.check();
    }
  });
}

void Journal::add(std::span<const RankSet> batch, unsigned worker) {
  std::string& frame = buffers_[worker].frame;
  frame.resize(std::max(frame.size(), sizeof(Header) + batch.size() * kMostSetBytes));
  char* const end = encode_sets(batch, &frame[sizeof(Header)]);
  const std::uint64_t chunk = batch.front().group >> kChunkGroupBits;
  Link unlinked;
  Link& latest = latest_.empty() ? unlinked : latest_[chunk];
  latest = append({.chunk = chunk, .previous = latest}, {frame.data(), end});
}

void Journal::end_layer(std::uint64_t positions_before) {
  std::string frame(sizeof(Header), '\0');
  store::put_fixed(frame, positions_before);
  append({.chunk = kEndOfLayer}, frame);
  ends_.push_back({size_, positions_before});
}

void Journal::read_chunk(std::uint64_t chunk, unsigned worker,
                         const std::function<void(std::span<const RankSet>, Distance)>& visit) {
  for (Link link = latest_[chunk]; link.bytes != 0;) {
    const std::optional<Header> header = read(link, buffers_[worker].frame);
    if (!header || header->chunk != chunk) fail();
    visit(sets_in(buffers_[worker]), header->layer);
    link = header->previous;
  }
}

// The checksum covers the offset too, so a frame cannot pass for another.
Journal::Link Journal::append(Header header, std::span<char> frame) {
  const Link link{size_.fetch_add(frame.size()), frame.size()};
  header.bytes = frame.size();
  header.layer = layers();
  std::memcpy(frame.data(), &header, sizeof header);
  const std::string_view bytes(frame.data(), frame.size());
  header.checksum = store::checksum(bytes.substr(sizeof(Word)), seed_ + link.offset);
  std::memcpy(frame.data(), &header, sizeof header);
  file_.write(link.offset, bytes);
  return link;
}

std::optional<Journal::Header> Journal::read(Link link, std::string& frame) const {
  Header header{};
  if (link.bytes < sizeof header || link.bytes > sizeof header + kMostSets * kMostSetBytes) {
    return std::nullopt;
  }
  const std::string_view bytes = file_.read(link.offset, link.bytes, frame);
  if (bytes.size() != link.bytes) return std::nullopt;
  std::memcpy(&header, bytes.data(), sizeof header);
  const Word checksum = store::checksum(bytes.substr(sizeof(Word)), seed_ + link.offset);
  return checksum == header.checksum ? std::optional(header) : std::nullopt;
}

std::optional<Journal::Header> Journal::read_at(std::uint64_t offset, std::string& frame) const {
  Header header{};
  if (file_.read(offset, sizeof header, frame).size() != sizeof header) return std::nullopt;
  std::memcpy(&header, frame.data(), sizeof header);
  return read({offset, header.bytes}, frame);
}

std::span<const RankSet> Journal::sets_in(Buffers& buffers) {
  const std::size_t bytes = buffers.frame.size();
  buffers.frame.resize(bytes + sizeof(Word));
  buffers.sets.resize(kMostSets);
  return {buffers.sets.data(), decode_sets({&buffers.frame[sizeof(Header)], bytes - sizeof(Header)},
                                           buffers.sets.data())};
}

void Journal::fail() const {
  throw DatabaseError(
      say("the checkpoint {} is damaged; run the same command again, and it will redo that part",
          file_.shown()));
}

}  // namespace leapslide
