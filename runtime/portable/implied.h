// What nvcc gives every .cu file without an #include, apart from the runtime API and the intrinsics.
#pragma once

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <cmath>
#include <cstdlib>
#include <new>
#include <utility>

#include "elementary.h"
#include "min_max.h"
#include "vector_types.h"
