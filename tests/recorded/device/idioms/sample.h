// Shared by a CUDA file and a plain C++ one, which must agree on its layout and on how it is passed.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

struct Sample {
  char tag;
  half2 pair;
  half scalar;
  __nv_fp8_e4m3 tiny;
  nv_bfloat162 wide_pair;
};

Sample make_sample(half scalar, nv_bfloat162 wide_pair);
void print_host_arithmetic();
