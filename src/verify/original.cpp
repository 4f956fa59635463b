#include "verify/original.hpp"

#include "verify/ports.hpp"

namespace crosswarp::verify {

Originals::Original Originals::get(const Subject& subject) {
  run::Machine machine = context_.machine;
  Original original;
  if (machine.has_nvidia_gpu) {
    if (!gpu_) gpu_ = machine.nvcc ? probe_gpu(context_) : GpuProbe{false, "it was not found"};
    original.why_not_nvcc = gpu_->answer;
  }
  if (gpu_ && gpu_->works) {
    if (!native_) native_ = build_with_nvcc(context_, false);
    const Executable& executable = native_->at(subject.name);
    if (executable.built == Step::yes)
      return {ReferenceKind::nvcc, "the original under nvcc, on " + gpu_->answer, executable};
    original.why_not_nvcc = executable.problem;
  }

  // The simulator runs kernels the same way every time, with warps as wide as NVIDIA's. An AMD GPU does
  // neither.
  machine.amd_gpus.clear();
  PortPlan plan{"hip"};
  find_route(plan, machine, 32);
  if (plan.obstacle) {
    original.executable.problem = *plan.obstacle;
  } else {
    if (!simulated_) simulated_ = build_ports(context_, plan);
    original.executable = simulated_->at(subject.name);
  }
  if (original.executable.built == Step::yes) {
    original.kind = ReferenceKind::simulator;
    original.description = "the original's kernels in the CPU simulator, with 32 lanes";
  } else {
    original.description = "none: the original runs neither under nvcc nor in the simulator";
  }
  return original;
}

Executable Originals::with_recorder(const Subject& subject) {
  const Original original = get(subject);
  if (original.kind != ReferenceKind::nvcc) return original.executable;
  if (!native_with_recorder_) native_with_recorder_ = build_with_nvcc(context_, true);
  return native_with_recorder_->at(subject.name);
}

}  // namespace crosswarp::verify
