// Shifts whose count may reach the width of their type.
#pragma once

#include "portable/shifts.h"

namespace cw {

using crosswarp::shift_left;
using crosswarp::shift_left_in_place;
using crosswarp::shift_right;
using crosswarp::shift_right_in_place;

}  // namespace cw
