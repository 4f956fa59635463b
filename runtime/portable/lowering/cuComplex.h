// Takes the place of the declarations in cuComplex.h.
#pragma once
#define CU_COMPLEX_H_

#include "../complex_numbers.h"
