// Stands for cusolverSp.h.
#pragma once

#include "sparse.h"

#include "solver.h"
