// The texture and surface functions that HIP lacks or computes differently.
#include "../report.h"

constexpr int side = 4;
constexpr int texels = side * side;

// An array of four-byte texels, whose every byte differs from its neighbours.
template <class T>
cudaArray_t make_array(int layers, unsigned flags) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
  cudaArray_t array;
  CHECK(cudaMalloc3DArray(&array, &format, make_cudaExtent(side, side, layers), flags));
  const int depth = layers > 0 ? layers : 1;
  std::vector<unsigned char> bytes(texels * depth * 4);
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = i * 7 + 1;
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(bytes.data(), side * 4, side, side);
  copy.dstArray = array;
  copy.extent = make_cudaExtent(side, side, depth);
  copy.kind = cudaMemcpyHostToDevice;
  CHECK(cudaMemcpy3D(&copy));
  return array;
}

cudaResourceDesc resource_of(cudaArray_t array) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  return resource;
}

cudaTextureObject_t texture_of(cudaArray_t array) {
  const cudaResourceDesc resource = resource_of(array);
  cudaTextureDesc sampling = {};
  sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeClamp;
  cudaTextureObject_t object = 0;
  CHECK(cudaCreateTextureObject(&object, &resource, &sampling, nullptr));
  return object;
}

cudaSurfaceObject_t surface_of(cudaArray_t array) {
  const cudaResourceDesc resource = resource_of(array);
  cudaSurfaceObject_t object = 0;
  CHECK(cudaCreateSurfaceObject(&object, &resource));
  return object;
}

enum class Fetch { gather_first, gather_third, layered, layered_level };

__global__ void fetch(unsigned* out, cudaTextureObject_t object, Fetch how) {
  const float x = threadIdx.x + 0.75F, y = threadIdx.y + 0.75F;
  uchar4 texel;
  if (how == Fetch::gather_first) texel = tex2Dgather<uchar4>(object, x, y);
  if (how == Fetch::gather_third) tex2Dgather(&texel, object, x, y, 2);
  if (how == Fetch::layered) tex2DLayered(&texel, object, x, y, 1);
  if (how == Fetch::layered_level) texel = tex2DLayeredLod<uchar4>(object, x, y, 2, 0);
  memcpy(&out[threadIdx.y * side + threadIdx.x], &texel, 4);
}

enum class Read { words, bytes, pairs, zero, clamp, layer, volume };

__global__ void load(unsigned* out, cudaSurfaceObject_t surface, Read how) {
  const int x = threadIdx.x, y = threadIdx.y;
  unsigned& word = out[y * side + x];
  if (how == Read::words) surf2Dread(&word, surface, x * 4, y);
  if (how == Read::bytes) word = surf2Dread<unsigned char>(surface, x * 3, y);
  if (how == Read::pairs) word = surf2Dread<uint2>(surface, x / 2 * 8, y).y;
  if (how == Read::zero) word = surf2Dread<unsigned>(surface, x * 8 - 4, y * 2, cudaBoundaryModeZero);
  if (how == Read::clamp) word = surf2Dread<unsigned>(surface, x * 8 - 4, y * 2 - 1, cudaBoundaryModeClamp);
  if (how == Read::layer) word = surf2DLayeredread<unsigned>(surface, x * 4, y, 2);
  if (how == Read::volume) word = surf3Dread<unsigned>(surface, x * 4, y, x, cudaBoundaryModeClamp);
}

__global__ void store(cudaSurfaceObject_t surface, bool is_layered) {
  const unsigned word = 0x80f07f01U * (threadIdx.y * side + threadIdx.x + 1);
  if (is_layered) {
    surf2DLayeredwrite(word, surface, threadIdx.x * 4, threadIdx.y, 2);
  } else {
    surf2Dwrite(word, surface, threadIdx.x * 4, threadIdx.y, cudaBoundaryModeTrap);
  }
}

int main() {
  unsigned* out = nullptr;
  CHECK(cudaMalloc(&out, texels * sizeof *out));
  const dim3 block(side, side);
  const auto report_fetch = [&](const char* label, cudaTextureObject_t object, Fetch how) {
    fetch<<<1, block>>>(out, object, how);
    report_words(label, out, texels);
  };
  const auto report_read = [&](const char* label, cudaSurfaceObject_t surface, Read how) {
    load<<<1, block>>>(out, surface, how);
    report_words(label, out, texels);
  };

  const cudaTextureObject_t gathered = texture_of(make_array<uchar4>(0, cudaArrayTextureGather));
  const cudaTextureObject_t layered = texture_of(make_array<uchar4>(3, cudaArrayLayered));
  report_fetch("tex2Dgather x", gathered, Fetch::gather_first);
  report_fetch("tex2Dgather z", gathered, Fetch::gather_third);
  report_fetch("tex2DLayered", layered, Fetch::layered);
  report_fetch("tex2DLayeredLod", layered, Fetch::layered_level);

  const cudaSurfaceObject_t plane = surface_of(make_array<char4>(0, cudaArraySurfaceLoadStore));
  report_read("words of char4", plane, Read::words);
  report_read("bytes of char4", plane, Read::bytes);
  report_read("pairs of char4", plane, Read::pairs);
  report_read("zero outside", plane, Read::zero);
  report_read("clamp outside", plane, Read::clamp);
  store<<<1, block>>>(plane, false);
  report_read("surf2Dwrite", plane, Read::words);

  const cudaSurfaceObject_t layers =
      surface_of(make_array<ushort2>(3, cudaArrayLayered | cudaArraySurfaceLoadStore));
  report_read("surf2DLayeredread", layers, Read::layer);
  store<<<1, block>>>(layers, true);
  report_read("surf2DLayeredwrite", layers, Read::layer);
  report_read("surf3Dread", surface_of(make_array<unsigned>(3, cudaArraySurfaceLoadStore)), Read::volume);
}
