// Stands for cusolverDn.h.
#pragma once
#define CW_SOLVER_H
#define CW_SOLVER_VER_MAJOR 12
#define CW_SOLVER_VER_MINOR 0
#define CW_SOLVER_VER_PATCH 3
#define CW_SOLVER_VERSION 12003

// hipSOLVER shares hipBLAS's types if it finds them declared.
#include "blas.h"

#include <hipsolver/hipsolver.h>

// Statuses that hipSOLVER never returns.
#define CW_SOLVER_STATUS_INVALID_LICENSE ((hipsolverStatus_t)14)
#define CW_SOLVER_STATUS_INVALID_WORKSPACE ((hipsolverStatus_t)15)
