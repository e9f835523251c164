// The finished layers of a search, in a file. They are its checkpoint, and for a two-bit reached
// set the only record of the distances.
#pragma once

#include "retrograde/reached_set.h"
#include "store/file.h"

namespace leapslide {

// The file is a row of frames, each with a checksum. A frame holds a piece of a layer, or ends
// the layer. It also points to the frame before it of the same stretch, so that a stretch can be
// read back through all layers with no index in memory. Throws DatabaseError.
class Journal {
 public:
  // Keeps the whole and sound layers that the file begins with. Frames that were written under
  // another `identity` count as damaged. `size` is 0 if nothing will be read back by stretch.
  Journal(const std::filesystem::path& file, std::string_view identity, Rank size, Budget& budget);
  static std::uint64_t bytes_for(Rank size, unsigned threads);

  Distance layers() const { return ends_.size(); }
  std::uint64_t positions_before(Distance layer) const { return ends_[layer].positions_before; }

  // Before anything is added: drops the later layers, and then shows each one that is left.
  void keep(Distance layers);
  void replay(Distance layer, const ReachedSet::Visitor& visit);

  // Workers may add pieces at once, but only one of each stretch to a layer.
  void add(std::span<const RankSet> piece, unsigned worker);
  void end_layer(std::uint64_t positions_before);

  // Shows what each layer holds of a stretch. Workers may call this at once.
  void read_stretch(std::uint64_t stretch, unsigned worker,
                    const std::function<void(std::span<const RankSet>, Distance)>& visit);

 private:
  struct Link {
    std::uint64_t offset = 0, bytes = 0;
  };
  struct Header {
    Word checksum;  // of the rest of the frame
    std::uint32_t bytes;
    Distance layer;
    std::uint64_t stretch;
    Link previous;
  };
  struct LayerEnd {
    std::uint64_t offset, positions_before;
  };
  // One worker's buffers, on cache lines of their own.
  struct alignas(64) Desk {
    std::string frame;
    std::vector<RankSet> sets;
  };

  Link append(Header header, std::span<char> frame);
  std::optional<Header> read(Link link, std::string& frame) const;
  std::optional<Header> read_at(std::uint64_t offset, std::string& frame) const;
  static std::span<const RankSet> sets_in(Desk& desk);
  [[noreturn]] void fail() const;

  store::File file_;
  Word seed_;
  Budget& budget_;
  Reservation held_;
  std::vector<Link> latest_;  // by stretch
  std::vector<Desk> desks_;
  std::vector<LayerEnd> ends_;
  std::atomic<std::uint64_t> size_ = 0;
};

}  // namespace leapslide
