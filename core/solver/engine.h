// What a Solver keeps between jobs.
#pragma once

#include "solver/demand.h"
#include "solver/plans.h"
#include "solver/table_cache.h"

namespace leapslide {

class Solver::Engine {
 public:
  explicit Engine(std::unique_ptr<TableStore> store) : cache(std::move(store)) {}

  TableCache cache;
  Demand demand;
  Plans plans;
};

}  // namespace leapslide
