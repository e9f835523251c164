#include "tests/store/sample_tables.h"

#include "store/writer.h"

namespace leapslide::testing {

Sample make_sample(const std::string& name, bool sparse, std::uint64_t entries, Distance deepest,
                   std::uint64_t seed) {
  std::mt19937_64 random(seed);
  const unsigned width = deepest < 0xff ? 1 : deepest < 0xffff ? 2 : 4;
  Sample sample{{.spec = {name, "made up"},
                 .census = {entries, {3, 1, 4}},
                 .sparse = sparse,
                 .width = width,
                 .values = Buffer<std::uint8_t>(entries * width),
                 .ranks = Buffer<Rank>(sparse ? entries : 0)}};
  Table& table = sample.table;
  for (std::uint64_t index = 0; index < entries; ++index, ++table.size) {
    if (sparse) table.ranks[index] = table.size += random() % 4 == 0 ? random() >> 28 : 0;
    if (!sparse && random() % 8 != 0) continue;
    const Distance distance = random() % (deepest + 1);
    for (unsigned byte = 0; byte < width; ++byte) {
      table.values[index * width + byte] = (distance + 1) >> 8 * byte;
    }
    sample.solvable.emplace_back(table.size, distance);
  }
  if (sparse) table.size += 1000;
  return sample;
}

void write_samples(const std::filesystem::path& file, std::span<const Sample> samples) {
  Writer writer(file);
  for (const Sample& sample : samples) writer.add(sample.table, 2);
  writer.commit();
}

bool reads_back(const Database& database, const Sample& sample, std::uint64_t cache_bytes) {
  const std::unique_ptr<TableReader> reader = database.reader(sample.table.spec.name, cache_bytes);
  auto expected = sample.solvable.begin();
  bool right = true;
  reader->scan({0, sample.table.size}, [&](const TablePart& part) {
    part.for_each([&](Rank rank, Distance distance) {
      right &= expected != sample.solvable.end() && *expected++ == std::pair(rank, distance);
    });
  });
  std::mt19937_64 random(sample.table.size);
  for (std::size_t probe = 0; probe < std::min<std::size_t>(sample.solvable.size(), 20); ++probe) {
    const auto one = sample.solvable.begin() + random() % sample.solvable.size();
    const Rank after = one + 1 == sample.solvable.end() ? sample.table.size : one[1].first;
    right &= reader->at(one->first) == one->second;
    right &= after == one->first + 1 || reader->at(after - 1) == kInfinite;
  }
  return right && expected == sample.solvable.end();
}

std::string damage(std::string bytes, std::mt19937_64& random) {
  constexpr std::size_t kPage = 4096;
  const auto anywhere = [&] { return random() % bytes.size(); };
  const auto page = [&] { return bytes.begin() + anywhere() / kPage * kPage; };
  const auto flip = [&](std::size_t at) { bytes[at] ^= 1 << random() % 8; };
  switch (random() % 9) {
    case 0:
      return bytes.substr(0, anywhere());
    case 1:
      return {bytes.begin(), page()};
    case 2:
      flip(anywhere());
      break;
    case 3:
      for (unsigned flips = 0; flips < 20; ++flips) flip(anywhere());
      break;
    case 4:
      flip(page() - bytes.begin() + random() % 32);
      break;  // a page's header
    case 5:
      flip(random() % 2 * kPage + random() % 320);
      break;  // a meta page or the seal
    case 6:
      std::fill_n(page(), kPage, random() % 2 == 0 ? 0 : 0xff);
      break;
    case 7:
      if (const auto one = page(), other = page(); one != other)
        std::swap_ranges(one, one + kPage, other);
      break;
    default:
      bytes.erase(page() - bytes.begin(), kPage);
  }
  return bytes;
}

unsigned rounds(unsigned usual, unsigned thorough) {
  return std::getenv("LEAPSLIDE_THOROUGH") != nullptr ? thorough : usual;
}

}  // namespace leapslide::testing
