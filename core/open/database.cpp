// The one place where a Solver meets the file. A program that opens none links without LMDB.
#include "store/database.h"

#include <cstdlib>

#include "base/os.h"
#include "solver/engine.h"

namespace leapslide {

Solver::Solver(const std::filesystem::path& database)
    : engine_(std::make_unique<Engine>(std::make_unique<Database>(database))) {}

std::filesystem::path Solver::default_database() {
  if (const char* named = std::getenv("LEAPSLIDE_DB"); named != nullptr && *named != 0)
    return named;
  return os::user_folder("XDG_DATA_HOME", ".local/share") / "leapslide/tables.lmdb";
}

}  // namespace leapslide
