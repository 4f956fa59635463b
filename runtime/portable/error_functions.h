// The inverse and scaled error functions and the normal distribution.
#pragma once

#include "elementary.h"
#include "numeric/error_functions.h"

CW_MATH_FUNCTION(crosswarp::numeric, erfcx)
CW_MATH_FUNCTION(crosswarp::numeric, erfinv)
CW_MATH_FUNCTION(crosswarp::numeric, erfcinv)
CW_MATH_FUNCTION(crosswarp::numeric, normcdf)
CW_MATH_FUNCTION(crosswarp::numeric, normcdfinv)
