// What graphs' nodes do, and the executable copies of graphs.
#include "graph.hpp"
#include "kernel.hpp"
#include "memory.hpp"
#include "transfer.hpp"

struct hipGraphExec {
  struct Step {
    hipGraphNode_t node;  ///< Only a name: the graph may be gone.
    Work work;
    std::size_t dependencies;
    bool is_enabled = true;
  };
  std::vector<Step> steps;
  unsigned long long flags = 0;
};

namespace {

using Executables = Handles<hipGraphExec>;

std::vector<hipGraphExec::Step> steps_of(hipGraph_t graph) {
  std::vector<hipGraphExec::Step> steps;
  for (hipGraphNode_t node : in_order(graph)) steps.push_back({node, node->work, node->dependencies.size()});
  return steps;
}

hipGraphExec::Step& step_of(hipGraphExec_t executable, hipGraphNode_t node) {
  for (hipGraphExec::Step& step : Executables::get(executable).steps) {
    if (step.node == node) return step;
  }
  fail(hipErrorInvalidValue);
}

void add_node_into(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, std::size_t count,
                   const Work& work) {
  require(node != nullptr && (count == 0 || after != nullptr));
  *node = add_node(graph, Nodes(after, after + count), work);
}

void replace_work(Work& work, const Work& replacement) {
  require(work.type == replacement.type);
  work = replacement;
}

Work memset_work(const hipMemsetParams& fill) {
  require(fill.elementSize == 1 || fill.elementSize == 2 || fill.elementSize == 4);
  return fill_work({fill.dst, fill.pitch}, {fill.width * fill.elementSize, fill.height, 1}, fill.value,
                   fill.elementSize);
}

Work wait_work(hipEvent_t event) {
  Events::get(event);
  return Work{hipGraphNodeTypeWaitEvent}.described_by(event);
}

template <class Details>
const Details& details_of(hipGraphNode_t node, hipGraphNodeType type) {
  const Work& work = GraphNodes::get(node).work;
  require(work.type == type);
  return required(static_cast<const Details*>(work.details.get()));
}

template <class Details>
hipError_t get_details(hipGraphNode_t node, hipGraphNodeType type, Details* details) {
  return api([&] { required(details) = details_of<Details>(node, type); });
}

hipGraphExecUpdateResult compare_steps(const std::vector<hipGraphExec::Step>& old,
                                       const std::vector<hipGraphExec::Step>& steps) {
  if (old.size() != steps.size()) return hipGraphExecUpdateErrorTopologyChanged;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (old[i].dependencies != steps[i].dependencies) return hipGraphExecUpdateErrorTopologyChanged;
    if (old[i].work.type != steps[i].work.type) return hipGraphExecUpdateErrorNodeTypeChanged;
  }
  return hipGraphExecUpdateSuccess;
}

}  // namespace

// Each takes a function's name, the work, and the parameters that describe the work.
#define CW_DEFINE_ADD(name, work, ...)                                                 \
  hipError_t name(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after, \
                  size_t count __VA_OPT__(, ) __VA_ARGS__) {                           \
    return api([&] { add_node_into(node, graph, after, count, work); });               \
  }
#define CW_DEFINE_SET(name, replacement, ...)                                   \
  hipError_t name(hipGraphNode_t node, __VA_ARGS__) {                           \
    return api([&] { replace_work(GraphNodes::get(node).work, replacement); }); \
  }
#define CW_DEFINE_UPDATE(name, replacement, ...)                                    \
  hipError_t name(hipGraphExec_t executable, hipGraphNode_t node, __VA_ARGS__) {    \
    return api([&] { replace_work(step_of(executable, node).work, replacement); }); \
  }
#define CW_DEFINE_NODE(add, set, ...)          \
  CW_DEFINE_ADD(hipGraphAdd##add, __VA_ARGS__) \
  CW_DEFINE_SET(hipGraph##set, __VA_ARGS__)    \
  CW_DEFINE_UPDATE(hipGraphExec##set, __VA_ARGS__)

CW_DEFINE_NODE(KernelNode, KernelNodeSetParams, kernel_work(required(launch)),
               const hipKernelNodeParams* launch)
CW_DEFINE_NODE(MemsetNode, MemsetNodeSetParams, memset_work(required(fill)), const hipMemsetParams* fill)
CW_DEFINE_NODE(HostNode, HostNodeSetParams, host_work(required(call).fn, required(call).userData),
               const hipHostNodeParams* call)
CW_DEFINE_NODE(EventRecordNode, EventRecordNodeSetEvent, record_work(event), hipEvent_t event)
CW_DEFINE_NODE(EventWaitNode, EventWaitNodeSetEvent, wait_work(event), hipEvent_t event)
CW_DEFINE_NODE(MemcpyNode1D, MemcpyNodeSetParams1D, copy_work(to, from, size, kind), void* to,
               const void* from, size_t size, hipMemcpyKind kind)
CW_DEFINE_NODE(MemcpyNodeToSymbol, MemcpyNodeSetParamsToSymbol,
               copy_work(symbol_range(symbol, offset, size), from, size, kind), const void* symbol,
               const void* from, size_t size, size_t offset, hipMemcpyKind kind)
CW_DEFINE_NODE(MemcpyNodeFromSymbol, MemcpyNodeSetParamsFromSymbol,
               copy_work(to, symbol_range(symbol, offset, size), size, kind), void* to, const void* symbol,
               size_t size, size_t offset, hipMemcpyKind kind)
CW_DEFINE_ADD(hipGraphAddMemcpyNode, copy_work(required(copy)), const hipMemcpy3DParms* copy)
CW_DEFINE_SET(hipGraphMemcpyNodeSetParams, copy_work(required(copy)), const hipMemcpy3DParms* copy)
CW_DEFINE_UPDATE(hipGraphExecMemcpyNodeSetParams, copy_work(required(copy)), hipMemcpy3DParms* copy)
CW_DEFINE_ADD(hipGraphAddChildGraphNode, graph_work(child), hipGraph_t child)
CW_DEFINE_UPDATE(hipGraphExecChildGraphNodeSetParams, graph_work(child), hipGraph_t child)
CW_DEFINE_ADD(hipGraphAddEmptyNode, Work{})

hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* launch) {
  return api([&] { required(launch) = details_of<KernelCall>(node, hipGraphNodeTypeKernel).parameters; });
}

hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* copy) {
  return get_details(node, hipGraphNodeTypeMemcpy, copy);
}

hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* fill) {
  return get_details(node, hipGraphNodeTypeMemset, fill);
}

hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* call) {
  return get_details(node, hipGraphNodeTypeHost, call);
}

hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event) {
  return get_details(node, hipGraphNodeTypeEventRecord, event);
}

hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event) {
  return get_details(node, hipGraphNodeTypeWaitEvent, event);
}

// A graph uses the same address in every launch, so its memory is allocated once and stays.
hipError_t hipGraphAddMemAllocNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* after,
                                   size_t count, hipMemAllocNodeParams* request) {
  return api([&] {
    required(request).dptr = allocate(required(request).bytesize, Storage::device);
    add_node_into(node, graph, after, count, Work{hipGraphNodeTypeMemAlloc}.described_by(*request));
  });
}

hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* request) {
  return get_details(node, hipGraphNodeTypeMemAlloc, request);
}

CW_DEFINE_ADD(hipGraphAddMemFreeNode, (require_range(address, 1, true), Work{hipGraphNodeTypeMemFree}),
              void* address)

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph,
                                        unsigned long long flags) {
  return api([&] {
    require(executable != nullptr);
    const hipGraphExec copy{steps_of(graph), flags};
    *(*executable = Executables::create()) = copy;
  });
}

hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, hipGraphNode_t* /*bad_node*/,
                               char* /*log*/, size_t /*log_size*/) {
  return hipGraphInstantiateWithFlags(executable, graph, 0);
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
  return api([&] { Executables::destroy(executable); });
}

hipError_t hipGraphExecGetFlags(hipGraphExec_t executable, unsigned long long* flags) {
  return api([&] { required(flags) = Executables::get(executable).flags; });
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
  return api([&] {
    for (const hipGraphExec::Step& step : Executables::get(executable).steps) {
      if (step.is_enabled) submit(stream, step.work);
    }
  });
}

hipError_t hipGraphUpload(hipGraphExec_t executable, hipStream_t stream) {
  return api([&] {
    Executables::get(executable);
    stream_of(stream);
  });
}

hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphNode_t* bad_node,
                              hipGraphExecUpdateResult* result) {
  return api([&] {
    std::vector<hipGraphExec::Step>& old = Executables::get(executable).steps;
    const std::vector<hipGraphExec::Step> steps = steps_of(graph);
    required(bad_node) = nullptr;
    required(result) = compare_steps(old, steps);
    require(*result == hipGraphExecUpdateSuccess, hipErrorGraphExecUpdateFailure);
    for (std::size_t i = 0; i < steps.size(); ++i) old[i].work = steps[i].work;
  });
}

hipError_t hipGraphNodeSetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned is_enabled) {
  return api([&] { step_of(executable, node).is_enabled = is_enabled != 0; });
}

hipError_t hipGraphNodeGetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned* is_enabled) {
  return api([&] { required(is_enabled) = step_of(executable, node).is_enabled ? 1 : 0; });
}
