// Helpers that exist only where CUDA's headers have been seen, as in many projects.
#ifndef CHECKS_H
#define CHECKS_H

#ifdef __DRIVER_TYPES_H__
inline bool succeeded(cudaError_t status) { return status == cudaSuccess; }
#endif

#ifdef __CUDA_RUNTIME_H__
inline int device_count()
{
    int count = 0;
    cudaGetDeviceCount(&count);
    return count;
}
#endif

#ifdef __cuda_cuda_h__
#error "the driver API was never included"
#endif

#ifdef __CUDACC__
#define EVERYWHERE __host__ __device__
#else
#define EVERYWHERE
#endif

#endif
