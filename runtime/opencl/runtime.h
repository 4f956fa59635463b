// Stands for cuda_runtime.h: the runtime API and, in C++, launches.
#pragma once

#include "host/runtime.h"

#ifdef __cplusplus
extern "C++" {
#include "host/stubs.h"
#include "program.h"
}
#endif
