// The parts of <utility> that device code cannot call before C++20.
#pragma once

#include "../portable/cxx/utility.h"
