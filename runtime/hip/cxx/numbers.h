// libcu++'s limits, and its functions on the bits and multiples of integers.
#pragma once

#include "../portable/cxx/numbers.h"
