#include "frontend/quick_check.hpp"

#include <algorithm>

#include "frontend/clang/action.hpp"
#include "frontend/clang/limits.hpp"
#include "frontend/clang/setup.hpp"
#include "support/files.hpp"

namespace crosswarp::frontend {
namespace {

CommandLine split_command(const std::vector<std::string>& command, const fs::path& folder) {
  CommandLine line{{CLANG_PROGRAM}, {}};
  for (const std::string_view word : std::span(command).subspan(1, command.size() - 2)) {
    const auto path_after = [&](std::string_view flag) {
      return normal_path(folder / word.substr(flag.size())).string();
    };
    if (word.starts_with("-D")) {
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

bool side_passes(CommandLine line, const char* side) {
  line.shared.emplace_back(side);
  const std::shared_ptr<const precompiled::Headers> headers = headers_for(line);
  clang::DiagnosticConsumer errors;
  const auto compiler =
      headers ? make_compiler(line, llvm::vfs::getRealFileSystem(), errors, headers.get()) : nullptr;
  const auto nothing = [](auto& /*unused*/) {};
  return compiler && run_parse(*compiler, headers.get(), nothing, nothing);
}

}  // namespace

bool passes_quick_check(const std::vector<std::string>& command, const fs::path& folder) {
  if (std::error_code absent; !fs::equivalent(command.front(), CLANG_PROGRAM, absent)) return false;
  const CommandLine line = split_command(command, folder);
  bool passes = false;
  const auto check = [&] {
    // Both are asked for, so that both sides' headers are built by the same run.
    const bool on_device =
        std::ranges::count(command, "-xhip") == 0 || side_passes(line, "--offload-device-only");
    passes = side_passes(line, "--offload-host-only") && on_device;
  };
  return !run_clang_guarded(line.own.back(), check) && passes;
}

}  // namespace crosswarp::frontend
