// The definitions behind cuda_fp16.h, which some programs include by this name.
#include <cuda_fp16.h>
