// Graphs, through the signatures of CUDA 13.
#include "../report.h"

constexpr int count = 32;
__device__ unsigned offsets[count];

__global__ void mix(unsigned* data, unsigned factor) {
  data[threadIdx.x] = data[threadIdx.x] * factor + offsets[threadIdx.x];
}

cudaGraph_t capture(cudaStream_t stream, unsigned* data, unsigned factor) {
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  mix<<<1, count, 0, stream>>>(data, factor);
  cudaStreamCaptureStatus status;
  const cudaGraphNode_t* last = nullptr;
  size_t last_count = 0;
  cudaGraph_t graph;
  CHECK(cudaStreamGetCaptureInfo(stream, &status, nullptr, &graph, &last, nullptr, &last_count));
  report("capturing", {status == cudaStreamCaptureStatusActive, static_cast<long long>(last_count)});
  CHECK(cudaStreamEndCapture(stream, &graph));
  return graph;
}

void captured(cudaStream_t stream, unsigned* data) {
  cudaGraphExec_t executable;
  CHECK(cudaGraphInstantiate(&executable, capture(stream, data, 3)));
  CHECK(cudaGraphLaunch(executable, stream));
  report_words("captured", data, count);

  cudaGraphExecUpdateResultInfo update;
  CHECK(cudaGraphExecUpdate(executable, capture(stream, data, 5), &update));
  CHECK(cudaGraphLaunch(executable, stream));
  report("update", {update.result == cudaGraphExecUpdateSuccess});
  report_words("updated", data, count);
}

void built(cudaStream_t stream, unsigned* data) {
  cudaGraph_t graph;
  cudaGraphNode_t fill, upload, kernel;
  CHECK(cudaGraphCreate(&graph, 0));

  cudaMemsetParams fill_parameters = {data, 0, 0x1234, 2, count * 2, 1};
  CHECK(cudaGraphAddMemsetNode(&fill, graph, nullptr, 0, &fill_parameters));
  fill_parameters = {};
  CHECK(cudaGraphMemsetNodeGetParams(fill, &fill_parameters));
  report("memset node",
         {fill_parameters.value, fill_parameters.elementSize, static_cast<long long>(fill_parameters.width)});

  const unsigned values[] = {10, 20, 30};
  CHECK(cudaGraphAddMemcpyNodeToSymbol(&upload, graph, nullptr, 0, offsets, values, sizeof values, 4,
                                       cudaMemcpyHostToDevice));

  unsigned factor = 2;
  void* arguments[] = {&data, &factor};
  cudaKernelNodeParams launch = {0};
  launch.func = (void*)mix;
  launch.gridDim = 1;
  launch.blockDim = count;
  launch.kernelParams = arguments;
  CHECK(cudaGraphAddKernelNode(&kernel, graph, &fill, 1, &launch));
  CHECK(cudaGraphAddDependencies(graph, &upload, &kernel, nullptr, 1));

  cudaGraphNode_t from[2], to[2];
  cudaGraphEdgeData edges[2];
  size_t edge_count = 2;
  memset(edges, 0xff, sizeof edges);
  CHECK(cudaGraphGetEdges(graph, from, to, edges, &edge_count));
  report("edges", {static_cast<long long>(edge_count), to[0] == kernel, to[1] == kernel, edges[1].type,
                   edges[1].from_port});

  cudaGraphExec_t executable;
  CHECK(cudaGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  CHECK(cudaGraphLaunch(executable, stream));
  report_words("built", data, count);

  fill_parameters.value = 7;
  CHECK(cudaGraphExecMemsetNodeSetParams(executable, fill, &fill_parameters));
  CHECK(cudaGraphLaunch(executable, stream));
  report_words("refilled", data, count);
}

int main() {
  unsigned* data = nullptr;
  cudaStream_t stream;
  CHECK(cudaMalloc(&data, sizeof offsets));
  CHECK(cudaStreamCreate(&stream));
  built(stream, data);
  captured(stream, data);
}
