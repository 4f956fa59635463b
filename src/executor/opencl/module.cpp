#include "executor/opencl/module.hpp"

#include <fmt/format.h>

namespace crosswarp::executor::opencl {
namespace {

class KernelCall final : public Call {
 public:
  KernelCall(port::DeviceKernel& kernel, const Shape& shape,
             std::span<const std::span<const std::byte>> arguments)
      : kernel_(kernel),
        configuration_({shape.grid.x, shape.grid.y, shape.grid.z},
                       {shape.block.x, shape.block.y, shape.block.z}, shape.shared_bytes) {
    for (const std::span<const std::byte> argument : arguments)
      arguments_.push_back(const_cast<std::byte*>(argument.data()));
  }

  void enqueue(Queue& queue) override {
    static_cast<DeviceQueue&>(queue).launch(kernel_, configuration_, arguments_.data());
  }

  double run(Queue& queue) override {
    auto& own = static_cast<DeviceQueue&>(queue);
    const std::shared_ptr<cw::backend::Marker> start = own.mark_time();
    enqueue(own);
    const std::shared_ptr<cw::backend::Marker> end = own.mark_time();
    own.finish();
    return static_cast<double>(std::max(end->nanoseconds(), start->nanoseconds()) - start->nanoseconds()) /
           1e6;
  }

 private:
  port::DeviceKernel& kernel_;
  cw::Configuration configuration_;
  std::vector<void*> arguments_;
};

class LoadedModule final : public Module {
 public:
  LoadedModule(Context& context, std::string code)
      : context_(context),
        code_(std::move(code)),
        file_{"the kernel's OpenCL C", code_.c_str()},
        module_(std::make_unique<port::Module>(file_)) {}

  ~LoadedModule() override {
    const bool is_released = context_.release([&] {
      module_.reset();
      for (void* block : blocks_) context_.device.release(cw::backend::Memory::device, block);
    });
    if (!is_released) std::ignore = module_.release();
  }

  /// The device is locked.
  void load(const run_time::Listing& listing, const std::string& binary) {
    port::Device& device = context_.device;
    for (const run_time::Variable& variable : listing.variables) add_variable(variable);
    if (!listing.initializer.name.empty()) {
      module_->initializer(listing.initializer.name.c_str(), {}, 0);
      add_kernel(listing.initializer);
    }
    kernel_ = &add_kernel(listing.kernel);
    if (!listing.options.empty()) module_->options(listing.options.c_str());
    if (!binary.empty()) module_->adopt(device, binary);
    module_->load(device, true);
    resources_ = kernel_->resources(device);
  }

  std::map<std::string, Variable> variables() override { return variables_; }

  std::unique_ptr<Call> bind(const Shape& shape,
                             std::span<const std::span<const std::byte>> arguments) override {
    const cw::backend::DeviceInfo& device = context_.device.info();
    for (const size_t most : {resources_.launch_bound, resources_.most_threads}) {
      if (most == 0 || shape.block.count() <= most) continue;
      throw LaunchError(fmt::format("a block of {} threads is too large: this kernel can have {} on {}",
                                    shape.block.count(), most, device.name));
    }
    if (const size_t bytes = resources_.shared_bytes + shape.shared_bytes; bytes > device.shared_bytes) {
      throw LaunchError(fmt::format("the kernel needs {} bytes of shared memory, and {} gives a block {}",
                                    bytes, device.name, device.shared_bytes));
    }
    return std::make_unique<KernelCall>(*kernel_, shape, arguments);
  }

 private:
  void add_variable(const run_time::Variable& variable) {
    const auto [block, start] = allocate_zeros(context_.device, variable.size, variable.alignment);
    blocks_.push_back(block);
    if (!variable.initial_bytes.empty())
      context_.device.write(start, variable.initial_bytes.data(), variable.initial_bytes.size());
    module_->variable(variable.name.c_str(), variable.size, variable.alignment);
    module_->variable_named(variable.name.c_str()).shadow = start;
    if (!variable.source_name.empty())
      variables_[variable.source_name] = {start, variable.size, variable.is_read_only};
  }

  port::DeviceKernel& add_kernel(const run_time::Kernel& listed) {
    port::DeviceKernel& kernel = module_->kernel_named(listed.name.c_str(), traits_of(listed), {});
    for (const run_time::Parameter& parameter : listed.parameters)
      kernel.parameters.push_back(
          {parameter.shape.size, parameter.shape.kind == run_time::Shape::Kind::pointer});
    for (const std::string& name : listed.variables)
      kernel.variables.push_back(&module_->variable_named(name.c_str()));
    module_->launch_bounds(listed.name.c_str(), listed.most_threads, listed.least_blocks);
    return kernel;
  }

  Context& context_;
  std::string code_;
  cw::SourceFile file_;
  std::unique_ptr<port::Module> module_;
  port::DeviceKernel* kernel_ = nullptr;
  cw::Resources resources_;
  std::vector<void*> blocks_;
  std::map<std::string, Variable> variables_;
};

}  // namespace

unsigned traits_of(const run_time::Kernel& kernel) {
  const auto when = [](bool has, unsigned trait) { return has ? trait : 0; };
  return when(kernel.takes_status, cw::takes_status) |
         when(kernel.takes_dynamic_shared, cw::takes_dynamic_shared) |
         when(kernel.uses_warps, cw::uses_warps) | when(kernel.uses_doubles, cw::uses_doubles) |
         when(kernel.prints, cw::prints) | when(kernel.follows_stored_pointers, cw::follows_stored_pointers);
}

std::unique_ptr<Module> load_module(Context& context, const Image& image) {
  auto module = std::make_unique<LoadedModule>(context, image.code);
  const auto listing = run_time::decode<run_time::Listing>(image.details);
  context.locked([&] { module->load(listing, image.binary); });
  return module;
}

}  // namespace crosswarp::executor::opencl
