// Cuts a table into blocks and segments. Each run is packed by itself, on any thread or machine.
#pragma once

#include "store/block.h"
#include "store/entry.h"

namespace leapslide::store {

// The blocks of run number `run`, and its part of the digest.
std::string pack_run(std::uint64_t run, Slice slice);

// Gives one packed run after another.
using RunSource = std::function<std::string()>;
// The runs of a table in memory, which must outlive the source.
RunSource runs_of(Slice whole, unsigned threads);

// Hands each segment to `keep` as soon as it is whole, and returns the entry that lists them.
Entry pack_table(const TableInfo& info, const RunSource& next_run,
                 const std::function<void(const Segment&, std::string_view bytes)>& keep);

}  // namespace leapslide::store
