// Standard headers that CUB, Thrust, libcu++ and cooperative groups bring with them, and that programs rely
// on.
#pragma once

#include <cfloat>
#include <chrono>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <stdexcept>
#include <string>
