// Stands for cuda_runtime.h in host code that is C++ or C: the runtime API and, in C++, launches.
#pragma once

#include "host/runtime.h"

#ifdef __cplusplus
extern "C++" {
#include "host/stubs.h"
#include "program.h"
}
#endif
