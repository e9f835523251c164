#pragma once

#include "base/stopwatch.h"
