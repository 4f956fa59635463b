// The signatures of CUDA's graph functions that HIP lacks. HIP has those of CUDA 11.
#pragma once

#include "launch.h"

CW_OVERLOAD hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph,
                                           unsigned long long flags CW_DEFAULT(0)) {
  return hipGraphInstantiateWithFlags(executable, graph, flags);
}

typedef struct cwGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  hipGraphNode_t errorFromNode;
} cwGraphExecUpdateResultInfo;

CW_OVERLOAD hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                                          cwGraphExecUpdateResultInfo* info) {
  if (!info) return hipErrorInvalidValue;
  info->errorNode = info->errorFromNode = 0;
  return hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

// HIP's function names its source first.
static inline hipError_t cwGraphKernelNodeCopyAttributes(hipGraphNode_t to, hipGraphNode_t from) {
  return hipGraphKernelNodeCopyAttributes(from, to);
}

static inline hipError_t cwGraphKernelNodeSetAttribute(hipGraphNode_t node, hipLaunchAttributeID id,
                                                       const cwLaunchAttributeValue* value) {
  return hipGraphKernelNodeSetAttribute(node, id, (const hipLaunchAttributeValue*)value);
}

static inline hipError_t cwGraphKernelNodeGetAttribute(hipGraphNode_t node, hipLaunchAttributeID id,
                                                       cwLaunchAttributeValue* value) {
  return hipGraphKernelNodeGetAttribute(node, id, (hipLaunchAttributeValue*)value);
}

// Edge data. Every edge of a HIP graph is a full dependency, whose data is all zeros. Ignoring other data
// only makes a node wait longer than it had to.

static inline hipError_t cwWithFullEdges(hipError_t status, hipGraphEdgeData* edges, const size_t* count) {
  if (status == hipSuccess && edges) memset(edges, 0, *count * sizeof *edges);
  return status;
}

CW_OVERLOAD hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                               const hipGraphNode_t* to, const hipGraphEdgeData* edges,
                                               size_t count) {
  (void)edges;
  return hipGraphAddDependencies(graph, from, to, count);
}

CW_OVERLOAD hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                                  const hipGraphNode_t* to, const hipGraphEdgeData* edges,
                                                  size_t count) {
  (void)edges;
  return hipGraphRemoveDependencies(graph, from, to, count);
}

CW_OVERLOAD hipError_t hipGraphAddNode(hipGraphNode_t* node, hipGraph_t graph,
                                       const hipGraphNode_t* dependencies, const hipGraphEdgeData* edges,
                                       size_t count, hipGraphNodeParams* parameters) {
  (void)edges;
  return hipGraphAddNode(node, graph, dependencies, count, parameters);
}

CW_OVERLOAD hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to,
                                        hipGraphEdgeData* edges, size_t* count) {
  return cwWithFullEdges(hipGraphGetEdges(graph, from, to, count), edges, count);
}

CW_OVERLOAD hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes,
                                                   hipGraphEdgeData* edges, size_t* count) {
  return cwWithFullEdges(hipGraphNodeGetDependencies(node, nodes, count), edges, count);
}

CW_OVERLOAD hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes,
                                                     hipGraphEdgeData* edges, size_t* count) {
  return cwWithFullEdges(hipGraphNodeGetDependentNodes(node, nodes, count), edges, count);
}

CW_OVERLOAD hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies,
                                                          const hipGraphEdgeData* edges, size_t count,
                                                          unsigned flags CW_DEFAULT(0)) {
  (void)edges;
  return hipStreamUpdateCaptureDependencies(stream, dependencies, count, flags);
}

static inline hipError_t cwStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                                unsigned long long* id CW_DEFAULT(0),
                                                hipGraph_t* graph CW_DEFAULT(0),
                                                const hipGraphNode_t** dependencies CW_DEFAULT(0),
                                                const hipGraphEdgeData** edges CW_DEFAULT(0),
                                                size_t* count CW_DEFAULT(0)) {
  // There is no array of edge data to point at.
  if (edges) return hipErrorNotSupported;
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
}

CW_OVERLOAD hipError_t cwStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                              unsigned long long* id, hipGraph_t* graph,
                                              const hipGraphNode_t** dependencies, size_t* count) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
}

CW_OVERLOAD hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                       const hipMemcpy3DParms* copy) {
  hipMemcpy3DParms writable = *copy;
  return hipGraphExecMemcpyNodeSetParams(executable, node, &writable);
}

// hipMemsetParams has these members in another order, which a braced list would fill without complaint.
typedef struct cwMemsetParams {
  void* dst;
  size_t pitch;
  unsigned value;
  unsigned elementSize;
  size_t width;
  size_t height;
} cwMemsetParams;

static inline hipMemsetParams cwHipMemsetParams(const cwMemsetParams* fill) {
  hipMemsetParams result;
  result.dst = fill->dst;
  result.pitch = fill->pitch;
  result.value = fill->value;
  result.elementSize = fill->elementSize;
  result.width = fill->width;
  result.height = fill->height;
  return result;
}

static inline hipError_t cwGraphAddMemsetNode(hipGraphNode_t* node, hipGraph_t graph,
                                              const hipGraphNode_t* dependencies, size_t count,
                                              const cwMemsetParams* fill) {
  const hipMemsetParams converted = cwHipMemsetParams(fill);
  return hipGraphAddMemsetNode(node, graph, dependencies, count, &converted);
}

static inline hipError_t cwGraphMemsetNodeSetParams(hipGraphNode_t node, const cwMemsetParams* fill) {
  const hipMemsetParams converted = cwHipMemsetParams(fill);
  return hipGraphMemsetNodeSetParams(node, &converted);
}

static inline hipError_t cwGraphExecMemsetNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                                        const cwMemsetParams* fill) {
  const hipMemsetParams converted = cwHipMemsetParams(fill);
  return hipGraphExecMemsetNodeSetParams(executable, node, &converted);
}

static inline hipError_t cwGraphMemsetNodeGetParams(hipGraphNode_t node, cwMemsetParams* fill) {
  hipMemsetParams found;
  const hipError_t status = hipGraphMemsetNodeGetParams(node, &found);
  if (status != hipSuccess) return status;
  const cwMemsetParams converted = {found.dst,         found.pitch, found.value,
                                    found.elementSize, found.width, found.height};
  *fill = converted;
  return hipSuccess;
}

#ifdef __cplusplus

inline hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph) {
  return hipGraphInstantiateWithFlags(executable, graph, 0);
}

// A symbol is passed by reference, and known by its address.

template <class T>
hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                         const hipGraphNode_t* dependencies, size_t count, const T& symbol,
                                         const void* from, size_t bytes, size_t offset, hipMemcpyKind kind) {
  return hipGraphAddMemcpyNodeToSymbol(node, graph, dependencies, count, (const void*)&symbol, from, bytes,
                                       offset, kind);
}

template <class T>
hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                           const hipGraphNode_t* dependencies, size_t count, void* to,
                                           const T& symbol, size_t bytes, size_t offset, hipMemcpyKind kind) {
  return hipGraphAddMemcpyNodeFromSymbol(node, graph, dependencies, count, to, (const void*)&symbol, bytes,
                                         offset, kind);
}

template <class T>
hipError_t hipGraphMemcpyNodeSetParamsToSymbol(hipGraphNode_t node, const T& symbol, const void* from,
                                               size_t bytes, size_t offset, hipMemcpyKind kind) {
  return hipGraphMemcpyNodeSetParamsToSymbol(node, (const void*)&symbol, from, bytes, offset, kind);
}

template <class T>
hipError_t hipGraphMemcpyNodeSetParamsFromSymbol(hipGraphNode_t node, void* to, const T& symbol, size_t bytes,
                                                 size_t offset, hipMemcpyKind kind) {
  return hipGraphMemcpyNodeSetParamsFromSymbol(node, to, (const void*)&symbol, bytes, offset, kind);
}

template <class T>
hipError_t hipGraphExecMemcpyNodeSetParamsToSymbol(hipGraphExec_t executable, hipGraphNode_t node,
                                                   const T& symbol, const void* from, size_t bytes,
                                                   size_t offset, hipMemcpyKind kind) {
  return hipGraphExecMemcpyNodeSetParamsToSymbol(executable, node, (const void*)&symbol, from, bytes, offset,
                                                 kind);
}

template <class T>
hipError_t hipGraphExecMemcpyNodeSetParamsFromSymbol(hipGraphExec_t executable, hipGraphNode_t node, void* to,
                                                     const T& symbol, size_t bytes, size_t offset,
                                                     hipMemcpyKind kind) {
  return hipGraphExecMemcpyNodeSetParamsFromSymbol(executable, node, to, (const void*)&symbol, bytes, offset,
                                                   kind);
}

#endif
