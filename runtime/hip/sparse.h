// Stands for cusparse.h.
#pragma once
#define CW_SPARSE_H
#define CW_SPARSE_VER_MAJOR 12
#define CW_SPARSE_VER_MINOR 6
#define CW_SPARSE_VER_PATCH 2
#define CW_SPARSE_VERSION 12602

#include "complex_numbers.h"
#include "runtime.h"

#ifdef __cplusplus
#include "half.h"
#endif

#include <hipsparse/hipsparse.h>
