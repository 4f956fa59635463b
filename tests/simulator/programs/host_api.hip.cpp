// The host API's errors, and its copies, graphs and textures.
#include "check.h"

namespace {

__global__ void __launch_bounds__(128) append_digit(int* number, int digit) {
  *number = *number * 10 + digit;
}

__global__ void sample(hipTextureObject_t texture, hipSurfaceObject_t surface, float* out) {
  out[0] = tex2D<float>(texture, 0.5F, 0.25F);
  out[1] = tex2D<float>(texture, 1.25F, -0.25F);
  surf2Dwrite(9.0F, surface, sizeof(float), 1);
}

void test_errors() {
  int* number = managed<int>(1);
  append_digit<<<1, 2048>>>(number, 1);
  CHECK_HIP(hipDeviceSynchronize());
  CHECK(hipPeekAtLastError() == hipErrorInvalidConfiguration &&
        hipGetLastError() == hipErrorInvalidConfiguration);
  CHECK_HIP(hipGetLastError());
  append_digit<<<1, 256>>>(number, 1);
  CHECK(hipGetLastError() != hipSuccess);
  append_digit<<<1, 1, 1 << 20>>>(number, 1);
  CHECK(hipGetLastError() == hipErrorInvalidValue && *number == 0);

  int local[2] = {};
  void* huge = nullptr;
  CHECK(hipMalloc(&huge, std::size_t{1} << 50) == hipErrorOutOfMemory);
  CHECK(hipMemcpy(number, local, sizeof local, hipMemcpyHostToDevice) == hipErrorInvalidValue);
  CHECK(hipMemset(local, 0, 1) == hipErrorInvalidValue && hipFree(local) == hipErrorInvalidValue);
  CHECK(hipMemcpyToSymbol(local, local, 1) == hipErrorInvalidSymbol);
  CHECK(hipSetDevice(1) == hipErrorInvalidDevice);
  CHECK_HIP(hipFree(number));
  CHECK(hipFree(number) == hipErrorInvalidValue);

  hipStream_t stream = nullptr;
  CHECK_HIP(hipStreamCreate(&stream));
  CHECK_HIP(hipStreamDestroy(stream));
  CHECK(hipStreamSynchronize(stream) == hipErrorInvalidHandle && hipGetLastError() == hipErrorInvalidHandle);
}

void test_boxes() {
  hipMemcpy3DParms copy{};
  CHECK_HIP(hipMalloc3D(&copy.srcPtr, {4, 3, 2}));
  CHECK_HIP(hipMemset3D(copy.srcPtr, 1, {4, 3, 2}));
  CHECK_HIP(hipMemset2D(copy.srcPtr.ptr, copy.srcPtr.pitch, 2, 2, 5));
  char box[2][2][2] = {};
  copy.srcPos = {1, 1, 0};
  copy.dstPtr = {box, 2, 2, 2};
  copy.extent = {2, 2, 2};
  copy.kind = hipMemcpyDeviceToHost;
  CHECK_HIP(hipMemcpy3D(&copy));
  CHECK(box[0][0][0] == 2 && box[0][0][1] == 1 && box[1][0][0] == 2 && box[1][1][0] == 1);

  hipPointerAttribute_t attributes{};
  CHECK_HIP(hipPointerGetAttributes(&attributes, static_cast<char*>(copy.srcPtr.ptr) + 3));
  CHECK(attributes.type == hipMemoryTypeDevice);
}

void test_graphs() {
  int* number = managed<int>(1);
  hipStream_t stream = nullptr;
  hipGraph_t graph = nullptr;
  CHECK_HIP(hipStreamCreate(&stream));
  CHECK_HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  append_digit<<<1, 1, 0, stream>>>(number, 2);
  CHECK_HIP(hipStreamEndCapture(stream, &graph));
  CHECK(*number == 0);

  // The node that is added last comes first.
  hipGraphNode_t nodes[2] = {};
  std::size_t count = 1;
  hipKernelNodeParams launch{};
  CHECK_HIP(hipGraphGetNodes(graph, nodes, &count));
  CHECK_HIP(hipGraphKernelNodeGetParams(nodes[0], &launch));
  int digit = 1;
  void* arguments[] = {&number, &digit};
  launch.kernelParams = arguments;
  CHECK_HIP(hipGraphAddKernelNode(&nodes[1], graph, nullptr, 0, &launch));
  CHECK_HIP(hipGraphAddDependencies(graph, &nodes[1], &nodes[0], 1));
  hipGraphExec_t executable = nullptr;
  CHECK_HIP(hipGraphInstantiateWithFlags(&executable, graph, 0));
  digit = 7;
  CHECK_HIP(hipGraphLaunch(executable, stream));
  CHECK_HIP(hipGraphExecKernelNodeSetParams(executable, nodes[0], &launch));
  CHECK_HIP(hipGraphLaunch(executable, stream));
  finish_kernels();
  CHECK(*number == 1217);

  CHECK_HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  CHECK(hipStreamSynchronize(stream) == hipErrorStreamCaptureUnsupported);
  CHECK(hipStreamEndCapture(stream, &graph) == hipErrorStreamCaptureInvalidated &&
        hipGetLastError() != hipSuccess);
}

void test_images() {
  float texels[2][2] = {{1, 2}, {3, 4}};
  const hipChannelFormatDesc format = hipCreateChannelDesc<float>();
  hipResourceDesc resource{};
  CHECK_HIP(hipMallocArray(&resource.res.array.array, &format, 2, 2, hipArraySurfaceLoadStore));
  CHECK_HIP(hipMemcpy2DToArray(resource.res.array.array, 0, 0, texels, 8, 8, 2, hipMemcpyHostToDevice));
  hipTextureDesc sampling{};
  sampling.filterMode = hipFilterModeLinear;
  sampling.normalizedCoords = 1;
  hipTextureObject_t texture = nullptr;
  hipSurfaceObject_t surface = nullptr;
  CHECK_HIP(hipCreateTextureObject(&texture, &resource, &sampling, nullptr));
  CHECK_HIP(hipCreateSurfaceObject(&surface, &resource));
  float* out = managed<float>(2);
  sample<<<1, 1>>>(texture, surface, out);
  CHECK_HIP(hipMemcpy2DFromArray(texels, 8, resource.res.array.array, 0, 0, 8, 2, hipMemcpyDeviceToHost));
  CHECK(out[0] == 1.5F && out[1] == 3 && texels[1][1] == 9 && texels[1][0] == 3);
}

}  // namespace

int main() {
  test_errors();
  test_boxes();
  test_graphs();
  test_images();
  std::puts("ok");
}
