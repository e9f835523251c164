// The one place where a Solver meets the file. A program that opens none links without LMDB.
#include "store/database.h"

#include <cstdlib>

#include "solver/engine.h"

namespace leapslide {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

Solver::Solver(const std::filesystem::path& database)
    : engine_(std::make_unique<Engine>(std::make_unique<Database>(database))) {}

std::filesystem::path Solver::default_database() {
  if (const std::string_view named = environment("LEAPSLIDE_DB"); !named.empty()) return named;
  std::filesystem::path data = environment("XDG_DATA_HOME");
  // The XDG specification has a relative path ignored.
  if (!data.is_absolute()) data = std::filesystem::path(environment("HOME")) / ".local/share";
  return data / "leapslide/tables.lmdb";
}

}  // namespace leapslide
