// The same headers from C, which has no default arguments and names its tags.
#include <cublas.h>
#include <cuda.h>
#include <cuda_runtime.h>

CUresult from_c(float* data, cudaGraph_t graph) {
  struct cudaDeviceProp properties;
  struct cudaMemLocation device = {cudaMemLocationTypeDevice, 0};
  cudaGraphExec_t executable;
  CUdeviceptr address;
  cudaGetDeviceProperties(&properties, 0);
  cudaMallocHost((void**)&data, 4);
  cudaMemPrefetchAsync(data, 4, device, 0, 0);
  cudaGraphInstantiate(&executable, graph, 0);
  cublasSgemm('N', 'T', 1, 1, 1, cublasSnrm2(1, data, 1), data, 1, data, 1, 0, data, 1);
  return cuMemAlloc(&address, 4);
}
