#include <fmt/format.h>

#include <crosswarp/executor/kernel.hpp>

#include "executor/devices.hpp"
#include "executor/launcher.hpp"
#include "executor/program.hpp"
#include "executor/settings.hpp"
#include "executor/signature.hpp"
#include "support/text.hpp"

namespace crosswarp::executor {

/// A kernel's expression and options, and its code for each device, made when first needed.
class CompiledKernel {
 public:
  CompiledKernel(std::shared_ptr<ProgramState> source, std::string name, Settings options, Hardware* hardware)
      : program(std::move(source)),
        expression(std::move(name)),
        settings(std::move(options)),
        chosen(hardware) {}

  const std::shared_ptr<ProgramState> program;
  const std::string expression;
  const Settings settings;
  Hardware* const chosen;  ///< Null if the user named no device.

  /// The device that it ran on last, or would run on.
  Hardware& home() {
    const std::lock_guard lock(mutex_);
    return home_locked();
  }

  const Compilation& compilation() {
    const std::lock_guard lock(mutex_);
    const bool needs_no_device = home_ == nullptr && !settings.architecture.empty();
    return compilation_for(needs_no_device ? nullptr : &home_locked());
  }

  std::shared_ptr<LoadedKernel> loaded(Hardware* wanted = nullptr) {
    const std::lock_guard lock(mutex_);
    Hardware& hardware = wanted != nullptr ? *wanted : home_locked();
    std::shared_ptr<LoadedKernel>& kernel = loaded_[&hardware];
    if (!kernel) kernel = program->load(compilation_for(&hardware), hardware);
    if (chosen == nullptr) home_ = &hardware;
    return kernel;
  }

 private:
  Hardware& home_locked() {
    if (home_ == nullptr) {
      home_ = settings.architecture.empty() ? &Device().hardware() : &hardware_for(settings.architecture);
    }
    return *home_;
  }

  /// A named architecture holds for the devices of its own back end.
  const Compilation& compilation_for(Hardware* hardware) {
    const bool is_named =
        !settings.architecture.empty() &&
        (hardware == nullptr || hardware->properties.backend == backend_of(settings.architecture));
    const CompileTarget target = is_named ? CompileTarget{backend_of(settings.architecture)}
                                          : CompileTarget{hardware->properties.backend, hardware};
    if (const auto found = compilations_.find(target.hardware); found != compilations_.end())
      return found->second;
    Settings wanted = settings;
    if (!is_named) wanted.architecture.clear();
    return compilations_.emplace(target.hardware, program->compile(expression, wanted, target)).first->second;
  }

  std::mutex mutex_;
  Hardware* home_ = chosen;
  std::map<Hardware*, Compilation> compilations_;
  std::map<Hardware*, std::shared_ptr<LoadedKernel>> loaded_;
};

namespace {

/// The one device that the call, the stream and the buffers name; null if they name none.
Hardware* named_hardware(const CompiledKernel& kernel, const std::optional<Device>& device,
                         const std::optional<Stream>& stream, ArgumentList arguments) {
  Hardware* named = device ? &device->hardware() : kernel.chosen;
  const auto agree = [&](Hardware& hardware, const auto& describe) {
    if (named != nullptr && named != &hardware) {
      const auto title = [](const DeviceProperties& of) {
        return fmt::format("{} (device {})", of.name, of.index);
      };
      throw ArgumentError(fmt::format("{} is on {}, and {} runs on {}", describe(),
                                      title(hardware.properties), kernel.expression,
                                      title(named->properties)));
    }
    named = &hardware;
  };
  if (stream) agree(stream->device().hardware(), [] { return "the stream"; });
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (const Allocation* buffer = allocation_of(arguments[i])) {
      agree(buffer->hardware(), [i] { return fmt::format("argument {}", i + 1); });
    }
  }
  return named;
}

}  // namespace
}  // namespace crosswarp::executor

namespace crosswarp::inline v1 {

using executor::CompiledKernel;

PreparedLaunch::PreparedLaunch(std::unique_ptr<executor::Launcher> launcher)
    : launcher_(std::move(launcher)) {}
PreparedLaunch::PreparedLaunch(PreparedLaunch&& other) noexcept = default;
PreparedLaunch& PreparedLaunch::operator=(PreparedLaunch&& other) noexcept = default;
PreparedLaunch::~PreparedLaunch() = default;

KernelTime PreparedLaunch::launch() { return launcher_->launch(); }
void PreparedLaunch::enqueue() { launcher_->enqueue(); }
void PreparedLaunch::synchronize() { launcher_->synchronize(); }
Benchmark PreparedLaunch::benchmark(size_t runs) { return launcher_->benchmark(runs); }

Kernel::Kernel(std::shared_ptr<executor::ProgramState> program, std::string_view name)
    : compiled_(std::make_shared<CompiledKernel>(std::move(program), std::string(trim(name)),
                                                 executor::Settings(), nullptr)) {
  if (compiled_->expression.empty()) throw KernelNotFound("the kernel's name is empty");
}

Kernel::Kernel(const PortableSource& built) : Kernel(Program(built).kernel()) {}

void Kernel::set_template_arguments(const std::vector<std::string>& texts) {
  if (texts.empty()) return;
  const CompiledKernel& old = *compiled_;
  std::string expression =
      fmt::format("{}<{}>", old.expression.substr(0, old.expression.find('<')), fmt::join(texts, ", "));
  compiled_ = std::make_shared<CompiledKernel>(old.program, std::move(expression), old.settings, old.chosen);
}

Kernel& Kernel::compile(const Options& options, const std::optional<Device>& device) & {
  const std::optional<Device>& chosen = device ? device : options.device();
  auto compiled = std::make_shared<CompiledKernel>(compiled_->program, compiled_->expression,
                                                   executor::settings_of(options),
                                                   chosen ? &chosen->hardware() : nullptr);
  compiled->compilation();
  compiled_ = std::move(compiled);
  return *this;
}

Kernel& Kernel::configure(Dim3 grid, Dim3 block, size_t shared_bytes, std::optional<Stream> stream) & {
  grid_ = grid;
  block_ = block;
  shared_bytes_ = shared_bytes;
  stream_ = std::move(stream);
  return *this;
}

std::unique_ptr<executor::Launcher> Kernel::launcher(ArgumentList arguments,
                                                     const std::optional<Device>& device) const {
  const std::string& title = compiled_->expression;
  // Where the compiler tells the signature, wrong arguments are found with no device.
  executor::Hardware* named = executor::named_hardware(*compiled_, device, stream_, arguments);
  const auto* known = named == nullptr ? &compiled_->compilation().code.image->parameters : nullptr;
  if (known != nullptr && *known) executor::check_arguments(title, **known, arguments);
  if (!grid_)
    throw LaunchError(fmt::format("{} has no grid and block: call configure before a launch", title));

  std::shared_ptr<executor::LoadedKernel> kernel = compiled_->loaded(named);
  if (kernel->parameters()) executor::check_arguments(title, *kernel->parameters(), arguments);
  const executor::Shape shape{*grid_, block_, shared_bytes_};
  executor::check_shape(title, shape, kernel->hardware().properties);
  return std::make_unique<executor::Launcher>(std::move(kernel), shape, stream_ ? stream_->queue() : nullptr,
                                              arguments);
}

KernelTime Kernel::launch(ArgumentList arguments, const std::optional<Device>& device) const {
  return launcher(arguments, device)->launch();
}

void Kernel::enqueue(ArgumentList arguments) const {
  const std::unique_ptr<executor::Launcher> once = launcher(arguments, std::nullopt);
  once->enqueue();
  once->settle();
}

PreparedLaunch Kernel::prepare(ArgumentList arguments, const std::optional<Device>& device) const {
  return PreparedLaunch(launcher(arguments, device));
}

void Kernel::write_bytes(std::string_view variable, std::span<const std::byte> bytes, bool is_whole) const {
  compiled_->loaded(executor::named_hardware(*compiled_, {}, stream_, {}))->write(variable, bytes, is_whole);
}

void Kernel::read_bytes(std::string_view variable, std::span<std::byte> bytes, bool is_whole) const {
  compiled_->loaded(executor::named_hardware(*compiled_, {}, stream_, {}))->read(variable, bytes, is_whole);
}

std::optional<std::vector<Parameter>> Kernel::parameters() const {
  return compiled_->compilation().code.image->parameters;
}

std::string Kernel::name() const { return compiled_->expression; }
std::string Kernel::symbol() const { return compiled_->compilation().code.image->symbol; }
Backend Kernel::backend() const { return compiled_->compilation().backend; }
Device Kernel::device() const { return Device(compiled_->home()); }
CodeOrigin Kernel::origin() const { return compiled_->compilation().code.origin; }
std::string Kernel::log() const { return compiled_->compilation().code.image->log; }
std::string Kernel::code() const { return compiled_->compilation().code.image->code; }
std::string Kernel::binary() const { return compiled_->compilation().code.image->binary; }

}  // namespace crosswarp::inline v1
