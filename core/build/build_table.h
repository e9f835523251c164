// Builds one table for a database, in one process and within the budget's memory.
#pragma once

#include "puzzle/space.h"
#include "store/writer.h"

namespace leapslide {

// Told the layer from which a build goes on, if an earlier one left a checkpoint.
using ResumeNotice = std::function<void(Distance layer)>;

// Adds the table of `space` to `writer`, which is open on `database`. If Sizing says that the
// layers go to disk, they stay beside `database` until `discard_layers`. Throws LimitError and
// DatabaseError.
TableInfo build_table(const Space& space, const std::filesystem::path& database, Writer& writer,
                      Budget& budget, const ResumeNotice& on_resume);

// Likewise, but it stores the whole distances even if the space is condensed.
TableInfo build_distances(const Space& space, const std::filesystem::path& database, Writer& writer,
                          Budget& budget);

}  // namespace leapslide
