#pragma once

#include <crosswarp/executor/program.hpp>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "executor/cache.hpp"
#include "executor/includes.hpp"
#include "executor/loaded_kernel.hpp"

namespace crosswarp::executor {

/// What to compile for. There is no hardware where the settings name an architecture instead.
struct CompileTarget {
  Backend backend = Backend::cuda;
  Hardware* hardware = nullptr;
};

/// One kernel, compiled for one target.
struct Compilation {
  Backend backend = Backend::cuda;
  CachedImage code;
  std::string program_key;
};

/// The source behind a Program, and what its kernels share. Any thread may call any member.
class ProgramState {
 public:
  ProgramState(std::string_view source, const std::filesystem::path& file, const Headers& headers);
  explicit ProgramState(PortableSource built);

  /// Throws KernelNotFound unless there is just one.
  [[nodiscard]] std::string only_kernel() const;

  Compilation compile(const std::string& expression, const Settings& settings, const CompileTarget& target);
  std::shared_ptr<LoadedKernel> load(const Compilation& compilation, Hardware& hardware);

 private:
  struct Recent {
    std::shared_ptr<const Image> image;
    std::shared_ptr<LoadedKernel> kernel;
  };

  Request request_for(const std::string& expression, const Settings& settings, Backend backend);
  [[nodiscard]] std::vector<std::string> kernels(const IncludedFiles& files) const;
  [[noreturn]] void fail_to_find(const std::string& name, const IncludedFiles& files,
                                 const std::string& log) const;

  Request text_;  // With no kernel yet, and only the include paths that came with the source.
  std::optional<PortableSource> built_;

  std::mutex mutex_;
  std::map<std::pair<Backend, std::string>, std::string> printed_;
  std::map<std::pair<Hardware*, std::string>, std::shared_ptr<SharedVariables>> variables_;
  std::deque<Recent> recent_;  // So that a chain from Program::kernel, run in a loop, loads its kernel once.
};

}  // namespace crosswarp::executor
