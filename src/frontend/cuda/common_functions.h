// An older way to ask for device functions, which nvcc declares in every .cu file.
#include "cuda_runtime.h"
