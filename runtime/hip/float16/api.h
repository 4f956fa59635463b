// The functions that half and bfloat16 have alike. Included once for each, with these defined:
//
//   CW_SCALAR, CW_PAIR        the format's types
//   CW_ENCODING               its struct in encodings.h
//   CW_NAMED(BEFORE, AFTER)   a name with the format's name in it
//   CW_NEEDS_MATH, CW_NO_CONVERSIONS, CW_NO_SCALAR_OPERATORS, CW_NO_PAIR_OPERATORS   optional
//
// types.h also needs CW_SCALAR_RAW, CW_PAIR_RAW and CW_OTHER, the other format's scalar.
//
// HIP has about half of these functions, few of them outside HIP files, and many ignore their rounding mode
// or treat NaN in another way.

#define CW_FORMAT crosswarp::float16::Format<CW_ENCODING, CW_SCALAR, CW_PAIR>

#include "../portable/float16/conversions.h"

#include "../portable/float16/comparisons.h"

#include "arithmetic.h"

#include "../portable/float16/operators.h"

#ifdef __HIPCC__
#include "device.h"
#endif

#include "../portable/float16/forget.h"
