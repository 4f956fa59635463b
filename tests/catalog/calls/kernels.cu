// Calls that the simulator cannot run, or that nvcc 13 no longer accepts. Their port must compile.
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda.h>
#include <curand_kernel.h>

texture<uchar4, 2, cudaReadModeNormalizedFloat> picture;
texture<float, cudaTextureType2DLayered> slices;
__constant__ float weights[4];

__global__ void sample(float* out, cudaTextureObject_t object, cudaSurfaceObject_t surface) {
  out[0] =
      tex2D(picture, 0, 0).x + tex2DLayeredLod(slices, 0, 0, 1, 2) + tex1DLayeredLod<float>(object, 0, 1, 2);
  surf1Dwrite(surf1DLayeredread<float>(surface, 4, 1), surface, 4);
  surfCubemapLayeredwrite(surfCubemapread<float4>(surface, 16, 0, 5), surface, 16, 0, 7);
}

template <class State>
__device__ double draw(State* state) {
  skipahead(3, state);
  return curand(state) + curand_uniform(state) + curand_uniform_double(state) + curand_normal(state) +
         curand_log_normal_double(state, 0, 1) + curand_poisson(state, 2);
}

__global__ void __launch_bounds__(128, 1, 1)
    generate(double* out, curandDirectionVectors32_t* narrow, curandDirectionVectors64_t* wide) {
  curandState xorwow;
  curandStateMRG32k3a_t mrg;
  curandStateSobol32 sobol;
  curandStateScrambledSobol64_t scrambled;
  curand_init(1, 2, 3, &xorwow);
  curand_init(1, 2, 3, &mrg);
  curand_init(narrow[0], 1, &sobol);
  curand_init(wide[0], 1, 2, &scrambled);
  *out = draw(&xorwow) + draw(&mrg) + draw(&sobol) + draw(&scrambled);
}

void older_signatures(float* data, cudaStream_t stream, cudaArray_t array, cudaGraph_t graph,
                      cudaGraphExec_t executable) {
  cudaBindTextureToArray(picture, array);
  cudaUnbindTexture(picture);
  cudaMemPrefetchAsync(data, 4, cudaCpuDeviceId);
  cudaMemAdvise(data, 4, cudaMemAdviseSetReadMostly, 0);
  cudaGraphNode_t node;
  cudaGraphExecUpdateResult result;
  cudaGraphExecUpdate(executable, graph, &node, &result);
  cudaThreadSynchronize();
  CUcontext context;
  cuCtxCreate(&context, CU_CTX_SCHED_SPIN, 0);
}

void overloads(const float* data, cudaStream_t stream, struct cudaGraphicsResource* resource,
               cudaGraphExec_t executable, cudaGraphNode_t node) {
  int grid, block;
  cudaEvent_t event;
  cudaFree(0);
  cudaEventCreate(&event, cudaEventDisableTiming);
  cudaStreamAttachMemAsync(stream, data);
  cudaGraphicsMapResources(1, &resource);
  cudaMemcpyToSymbolAsync(weights, data, 4, 0, cudaMemcpyDeviceToDevice, stream);
  cudaGraphExecMemcpyNodeSetParamsToSymbol(executable, node, weights, data, 4, 0, cudaMemcpyDefault);
  cudaLaunchCooperativeKernel(sample, 1, 1, nullptr, 0, stream);
  cudaLaunchCooperativeKernel((void*)sample, 1, 1, nullptr);
  cudaLaunchCooperativeKernel((void*)sample, 1, 1, nullptr, size_t{16}, stream);
  cudaOccupancyMaxPotentialBlockSize(&grid, &block, sample);
  cudaOccupancyMaxPotentialBlockSize(&grid, &block, (void*)sample, 0, 128);
  cudaOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &block, sample, [](int size) { return size * 4; });
}

void products(cublasHandle_t handle, cublasLtMatmulDesc_t product, __half* halves, cuComplex* complexes) {
  const float one = 1;
  const cudaDataType scale = CUDA_R_32F;
  cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH);
  cublasHgemm(handle, CUBLAS_OP_N, CUBLAS_OP_T, 1, 1, 1, halves, halves, 1, halves, 1, halves, halves, 1);
  cublasCaxpy(handle, 1, complexes, complexes, 1, complexes, 1);
  cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, &one, halves, CUDA_R_16F, 1, halves, CUDA_R_16F, 1,
               &one, halves, CUDA_R_16F, 1, CUDA_R_32F, CUBLAS_GEMM_DEFAULT_TENSOR_OP);
  cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &scale, sizeof scale);
}

void local_types() {
  struct Local {
    int value;
  }* items;
  cudaMalloc(&items, sizeof *items);
}

int main() {}
