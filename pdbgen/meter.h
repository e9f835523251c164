// Tells how a build is getting on: the layer, the states a second and the time left.
#pragma once

#include <leapslide.h>

namespace leapslide::pdbgen {

// Progress then goes to a bar if stderr is a terminal, and else to a plain line now and then.
Limits with_meter(Limits limits);

}  // namespace leapslide::pdbgen
