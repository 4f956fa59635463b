// The types and functions that half and bfloat16 have alike. Included once for each, with these defined:
//
//   CW_SCALAR, CW_PAIR, CW_SCALAR_RAW, CW_PAIR_RAW   the format's types
//   CW_OTHER                                         the other format's scalar
//   CW_ENCODING                                      its struct in encodings.h
//   CW_NAMED(BEFORE, AFTER)                          a name with the format's name in it
//   CW_NO_CONVERSIONS, CW_NO_SCALAR_OPERATORS, CW_NO_PAIR_OPERATORS   optional

#define CW_FORMAT crosswarp::float16::Format<CW_ENCODING, CW_SCALAR, CW_PAIR>
#define CW_NEEDS_MATH

#include "types.h"

#include "conversions.h"

#include "comparisons.h"

#include "arithmetic.h"

#include "functions.h"
#include "memory.h"
#include "operators.h"

#include "forget.h"
