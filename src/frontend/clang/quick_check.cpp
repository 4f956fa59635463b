#include "frontend/quick_check.hpp"

#include <algorithm>

#include "frontend/clang/action.hpp"
#include "frontend/clang/limits.hpp"
#include "frontend/clang/setup.hpp"
#include "support/files.hpp"

namespace crosswarp::frontend {
namespace {

namespace vfs = llvm::vfs;

/// Where precompiled.h finds the runtime, laid out as in a HIP port.
constexpr const char* model_runtime = "/crosswarp-port/crosswarp";

/// Serves the originals for a port's copies of the runtime, so that Clang knows them as the precompiled
/// files.
class OriginalRuntime : public vfs::ProxyFileSystem {
 public:
  explicit OriginalRuntime(fs::path copy)
      : ProxyFileSystem(vfs::getRealFileSystem()), copy_(std::move(copy)) {}

  llvm::ErrorOr<vfs::Status> status(const llvm::Twine& name) override {
    const llvm::ErrorOr<vfs::Status> found = ProxyFileSystem::status(original_of(name));
    return found ? vfs::Status::copyWithNewName(*found, name) : found;
  }

  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine& name) override {
    return vfs::File::getWithPath(ProxyFileSystem::openFileForRead(original_of(name)), name);
  }

  std::error_code getRealPath(const llvm::Twine& name, llvm::SmallVectorImpl<char>& path) override {
    return ProxyFileSystem::getRealPath(original_of(name), path);
  }

 private:
  [[nodiscard]] std::string original_of(const llvm::Twine& name) const {
    static const fs::path runtime = resource_folder("runtime");
    const fs::path path = normal_path(name.str());
    std::error_code absent;
    const fs::path root = is_within(path, copy_) && fs::is_regular_file(path, absent) ? copy_ : model_runtime;
    if (!is_within(path, root)) return name.str();
    const fs::path part = path.lexically_relative(root);
    return fs::exists(runtime / "hip" / part, absent) ? runtime / "hip" / part : runtime / part;
  }

  fs::path copy_;
};

CommandLine split_command(const std::vector<std::string>& command, const fs::path& folder) {
  CommandLine line{{CLANG_PROGRAM}, {}};
  for (const std::string_view word : std::span(command).subspan(1, command.size() - 2)) {
    const auto path_after = [&](std::string_view flag) {
      return normal_path(folder / word.substr(flag.size())).string();
    };
    if (word.starts_with("-D") && !word.starts_with("-D__HIP") && !word.starts_with("-DCW_")) {
      line.own.emplace_back(word);
    } else if (word.starts_with("-I")) {
      line.own.push_back("-I" + path_after("-I"));
    } else if (word.starts_with("-idirafter")) {
      line.own.push_back("-idirafter" + path_after("-idirafter"));
    } else if (word.starts_with("--include=")) {
      line.own.insert(line.own.end(), {"-include", path_after("--include=")});
    } else {
      line.shared.emplace_back(word);
    }
  }
  line.own.push_back(normal_path(folder / command.back()));
  return line;
}

bool side_passes(const CommandLine& line, const llvm::IntrusiveRefCntPtr<vfs::FileSystem>& files) {
  const std::shared_ptr<const precompiled::Headers> headers = headers_for(line, files);
  clang::DiagnosticConsumer errors;
  const auto compiler = headers ? make_compiler(line, files, errors, headers.get()) : nullptr;
  const auto nothing = [](auto& /*unused*/) {};
  return compiler && run_parse(*compiler, headers.get(), nothing, nothing);
}

}  // namespace

bool passes_quick_check(const std::vector<std::string>& command, const fs::path& folder) {
  std::error_code absent;
  if (std::ranges::count(command, "-xhip") == 0 || !fs::equivalent(command.front(), CLANG_PROGRAM, absent))
    return false;
  const CommandLine line = split_command(command, folder);
  const auto files = llvm::makeIntrusiveRefCnt<OriginalRuntime>(normal_path(folder / "crosswarp"));
  bool passes = false;
  return !run_clang_guarded(line.own.back(), [&] { passes = side_passes(line, files); }) && passes;
}

}  // namespace crosswarp::frontend
