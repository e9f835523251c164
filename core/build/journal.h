// The finished layers of a search, in a file. They are its checkpoint, and for a two-bit reached
// set the only record of the distances.
#pragma once

#include "retrograde/reached_set.h"
#include "store/file.h"

namespace leapslide {

// The file is a sequence of frames, each with a checksum. A frame holds a batch of a layer, or ends
// the layer. It also points to the frame before it of the same chunk, so that a chunk can be
// read back through all layers with no index in memory. Throws DatabaseError.
class Journal {
 public:
  // Keeps the whole and sound layers that the file begins with. Frames that were written under
  // another `identity` count as damaged. `size` is 0 if nothing will be read back by chunk.
  Journal(const std::filesystem::path& file, std::string_view identity, Rank size, Budget& budget);

  Distance layers() const { return ends_.size(); }
  std::uint64_t positions_before(Distance layer) const { return ends_[layer].positions_before; }

  // Cuts the file after so many layers. Call it before anything is added.
  void keep(Distance layers);
  // Shows one layer. Call it for each layer that was kept, in order, before anything is added.
  void replay(Distance layer, const ReachedSet::Visitor& visit);

  // Workers may add batches at once, but only one of each chunk to a layer.
  void add(std::span<const RankSet> batch, unsigned worker);
  void end_layer(std::uint64_t positions_before);

  // Shows what each layer holds of a chunk. Workers may call this at once.
  void read_chunk(std::uint64_t chunk, unsigned worker,
                  const std::function<void(std::span<const RankSet>, Distance)>& visit);

 private:
  struct Link {
    std::uint64_t offset = 0, bytes = 0;
  };
  struct Header {
    Word checksum;  // of the rest of the frame
    std::uint32_t bytes;
    Distance layer;
    std::uint64_t chunk;
    Link previous;
  };
  struct LayerEnd {
    std::uint64_t offset, positions_before;
  };
  // One worker's buffers, on cache lines of their own.
  struct alignas(64) Buffers {
    std::string frame;
    std::vector<RankSet> sets;
  };

  Link append(Header header, std::span<char> frame);
  std::optional<Header> read(Link link, std::string& frame) const;
  std::optional<Header> read_at(std::uint64_t offset, std::string& frame) const;
  static std::span<const RankSet> sets_in(Buffers& buffers);
  [[noreturn]] void fail() const;

  store::File file_;
  Word seed_;
  Budget& budget_;
  Reservation held_;
  std::vector<Link> latest_;  // the last frame of each chunk
  std::vector<Buffers> buffers_;
  std::vector<LayerEnd> ends_;
  std::atomic<std::uint64_t> size_ = 0;
};

}  // namespace leapslide
