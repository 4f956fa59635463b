// The recorder's hooks for ports that use crosswarp's runtime API: OpenCL, SYCL, and Rust with a C++ host.
#include <exception>
#include <string_view>

#include "../host/core/state.h"
#include "recorder.h"

namespace cw::host {
namespace {

/// That of the launch under way, whose thread has the runtime locked.
Context* launching_context = nullptr;

bool read_for_recorder(void* to, const void* from, size_t size) {
  const Allocation* allocation = allocation_at(from);
  Context& context = allocation != nullptr ? *allocation->context : *launching_context;
  if (context.info().is_host || (allocation != nullptr && allocation->kind != backend::Memory::device)) {
    std::memcpy(to, from, size);
    return true;
  }
  try {
    context.own_queue->copy_now(to, from, size);
    return true;
  } catch (...) {
    return false;
  }
}

/// A __PRETTY_FUNCTION__ ends in "[Parameter = &name]".
std::string_view name_in(std::string_view label) {
  const size_t equals = label.find(" = ");
  if (equals == std::string_view::npos) return label;
  const size_t start = label.find_first_not_of(" =&", equals);
  return label.substr(start, label.size() - 1 - start);
}

/// Waits with the runtime locked, so that no other thread changes what the kernel left.
void end_launch(Stream& stream) {
  std::exception_ptr failure;
  try {
    stream.queue->finish();
  } catch (...) {
    failure = std::current_exception();
  }
  cw_recorder_end(failure ? recorder::Outcome::failed : recorder::Outcome::finished);
  // This makes it the device's lasting failure, as the program's own wait would have.
  if (failure) wait_unlocked(*stream.context, [&] { std::rethrow_exception(failure); });
}

class Recorder final : public Observer {
 public:
  void allocated(const Allocation& allocation, size_t pitch, size_t width) override {
    cw_recorder_allocated(allocation.start, allocation.size, pitch, width);
  }

  void releasing(const Allocation& allocation) override { cw_recorder_releasing(allocation.start); }

  void launch(Stream& stream, Kernel& kernel, const Configuration& at, void** arguments) override {
    Context& context = *stream.context;
    finish(context);
    std::list<std::string> names;
    std::vector<recorder::Variable> variables;
    for (Variable* variable : all_variables()) {
      variables.push_back({names.emplace_back(name_in(variable->label())).c_str(),
                           variable->address(*context.device), variable->size()});
    }
    std::vector<size_t> sizes;
    while (const size_t size = kernel.argument_size(sizes.size())) sizes.push_back(size);
    const recorder::Launch launch = {context.info().name.c_str(),
                                     names.emplace_back(name_in(kernel.label())).c_str(),
                                     "",
                                     0,
                                     {at.grid.x, at.grid.y, at.grid.z},
                                     {at.block.x, at.block.y, at.block.z},
                                     kernel.takes_converted_arguments(),
                                     at.shared_bytes,
                                     sizes.size(),
                                     arguments,
                                     sizes.data(),
                                     variables.size(),
                                     variables.data(),
                                     read_for_recorder};
    launching_context = &context;
    if (!cw_recorder_begin(&launch)) return kernel.enqueue(next_operation(stream), at, arguments);
    try {
      kernel.enqueue(next_operation(stream), at, arguments);
    } catch (...) {
      cw_recorder_end(recorder::Outcome::refused);
      throw;
    }
    end_launch(stream);
  }
};

__attribute__((constructor(101))) void start_recording() {
  if (cw_recorder_start(backend::name())) state().observer = new Recorder;
}

}  // namespace
}  // namespace cw::host
