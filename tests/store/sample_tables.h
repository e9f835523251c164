// Made-up tables, with their distances kept beside them as the oracle.
#pragma once

#include <random>

#include "store/database.h"

namespace leapslide::testing {

struct Sample {
  Table table;
  std::vector<std::pair<Rank, Distance>> solvable;  // ascending
};

// `entries` random values up to `deepest`. A sparse sample spreads them over a vast space.
Sample make_sample(const std::string& name, bool sparse, std::uint64_t entries, Distance deepest,
                   std::uint64_t seed = 1);

void write_samples(const std::filesystem::path& file, std::span<const Sample> samples);

// Whether scanning and looking up both give the sample's distances. Throws what the reader does.
bool reads_back(const Database& database, const Sample& sample,
                std::uint64_t cache_bytes = 1 << 20);

// A database's bytes, cut short or with bits flipped or with pages lost, overwritten or swapped.
std::string damage(std::string bytes, std::mt19937_64& random);

// How often to repeat a random trial: more if LEAPSLIDE_THOROUGH is set.
unsigned rounds(unsigned usual, unsigned thorough);

}  // namespace leapslide::testing
