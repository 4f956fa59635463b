// What crosswarp parses ahead of every .cu file that it lowers.
#pragma once

#include "../implied.h"
#include "standard_library.h"
