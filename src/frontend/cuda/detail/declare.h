// Lets one declaration serve both C and C++.
#pragma once

#ifdef __cplusplus
#define CW_BEGIN_C extern "C" {
#define CW_END_C }
#define CW_DEFAULT(value) = value
#define CW_OVERLOAD extern "C++"
#else
#define CW_BEGIN_C
#define CW_END_C
#define CW_DEFAULT(value)
#define CW_OVERLOAD __attribute__((overloadable))
#endif
