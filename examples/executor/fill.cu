// Each thread fills `size` elements with its index plus `value`.
template <typename type, int size>
__global__ void fill(type* values, type value) {
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  for (int i = 0; i < size; ++i) values[thread * size + i] = thread + value;
}
