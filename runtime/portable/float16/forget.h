// Undefines the macros that name a 16-bit format. Part of api.h.

#undef CW_FORMAT
#undef CW_SCALAR
#undef CW_SCALAR_RAW
#undef CW_PAIR
#undef CW_PAIR_RAW
#undef CW_OTHER
#undef CW_ENCODING
#undef CW_NAMED
#undef CW_NEEDS_MATH
#undef CW_NO_CONVERSIONS
#undef CW_NO_SCALAR_OPERATORS
#undef CW_NO_PAIR_OPERATORS
