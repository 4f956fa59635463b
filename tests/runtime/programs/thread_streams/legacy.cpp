#include <cuda_runtime.h>

unsigned long long id_in_other_unit() {
  unsigned long long id = 0;
  cudaStreamGetId(nullptr, &id);
  return id;
}
