// The definitions behind cuda_bf16.h, which some programs include by this name.
#include <cuda_bf16.h>
