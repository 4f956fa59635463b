// A compiler launcher that builds a HIP file's device code for the CPU, into the same object as its host
// code.
//
//   crosswarp-simulate [--launcher=WORD]... COMPILER ARGUMENT...
//
// Other files are compiled as they would be without it. CROSSWARP_KEEP_IR=1 keeps the files made on the way.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <vector>

#include "retarget.hpp"

namespace crosswarp::simulator {
namespace {

using Command = std::vector<std::string>;

/// A tool has failed, and has said why.
struct ToolFailure {
  int status;
};

Command operator+(Command left, const Command& right) {
  for (const std::string& word : right) left.push_back(word);
  return left;
}

void run(Command command) {
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  pid_t child = 0;
  if (const int error = posix_spawnp(&child, words[0], nullptr, nullptr, words.data(), environ)) {
    throw std::runtime_error("cannot run " + command[0] + ": " + std::strerror(error));
  }
  int status = 0;
  if (waitpid(child, &status, 0) < 0 || !WIFEXITED(status))
    throw std::runtime_error(command[0] + " was killed");
  if (WEXITSTATUS(status) != 0) throw ToolFailure{WEXITSTATUS(status)};
}

std::string read_text(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) throw std::runtime_error("cannot read " + path);
  std::string text;
  char buffer[1 << 16];
  while (const std::size_t size = std::fread(buffer, 1, sizeof buffer, file)) text.append(buffer, size);
  std::fclose(file);
  return text;
}

void write_text(const std::string& path, std::string_view text) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  const bool is_written = file != nullptr && std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (file == nullptr || std::fclose(file) != 0 || !is_written)
    throw std::runtime_error("cannot write " + path);
}

class TemporaryFile {
 public:
  explicit TemporaryFile(std::string name) : path(std::move(name)) {}
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() {
    if (std::getenv("CROSSWARP_KEEP_IR") == nullptr) std::remove(path.c_str());
  }

  const std::string path;
};

struct Invocation {
  Command launcher;
  Command whole;
  Command common;  ///< The compiler and its arguments, less the outputs.
  std::string source;
  std::string object;
  std::string depfile;
  bool is_hip = false;
  bool is_relocatable = false;
  bool has_debug_info = false;
};

Invocation parse_invocation(const Command& words) {
  constexpr std::string_view launcher_option = "--launcher=";
  Invocation call;
  for (const std::string& word : words) {
    if (call.whole.empty() && word.starts_with(launcher_option)) {
      call.launcher.push_back(word.substr(launcher_option.size()));
    } else {
      call.whole.push_back(word);
    }
  }
  if (call.whole.empty())
    throw std::runtime_error("usage: crosswarp-simulate [--launcher=WORD]... COMPILER ARGUMENT...");
  for (std::size_t i = 0; i < call.whole.size(); ++i) {
    const std::string& word = call.whole[i];
    const std::string next = i + 1 < call.whole.size() ? call.whole[i + 1] : "";
    if (word == "-o" || word == "-MF") {
      (word == "-o" ? call.object : call.depfile) = next;
      ++i;
      continue;
    }
    if (word == "-c") call.source = next;
    if (word == "-xhip" || (word == "-x" && next == "hip")) call.is_hip = true;
    if (word == "-fgpu-rdc") call.is_relocatable = true;
    if (word.starts_with("-g")) call.has_debug_info = word != "-g0";
    if (word != "-c") call.common.push_back(word);
  }
  return call;
}

/// One rule with the prerequisites of both, since CMake's Makefiles read only a depfile's first.
std::string merged_rules(const std::string& first, const std::string& second) {
  return first.substr(0, first.find_last_not_of('\n') + 1) + " \\\n" + second.substr(second.find(": ") + 1);
}

void compile_hip(const Invocation& call) {
  const TemporaryFile gpu_ir(call.object + ".gpu.ll");
  const TemporaryFile cpu_ir(call.object + ".cpu.ll");
  const TemporaryFile device_object(call.object + ".device.o");
  const TemporaryFile host_object(call.object + ".host.o");
  const TemporaryFile device_depfile(call.object + ".device.d");
  const TemporaryFile key_file(call.object + ".key");
  const auto depfile_option = [&](const std::string& path) {
    return call.depfile.empty() ? Command{} : Command{"-MF", path};
  };

  // Both passes derive the names of a file's own symbols from the cuid, which the driver gives no host-only
  // pass.
  const std::string key = std::to_string(std::hash<std::string>()(call.source + '\n' + call.object));
  const Command compile =
      call.launcher + call.common +
      Command{"-nogpulib", "-fuse-cuid=none", "-Xclang", "-cuid=" + key, "-Wno-unused-command-line-argument"};

  // -O1 keeps functions inlinable; without LLVM's passes and lifetime markers, blocks stay in source order.
  run(compile + depfile_option(device_depfile.path) +
      Command{"--cuda-device-only", "-S", "-emit-llvm", "-O1", "-Xclang", "-disable-llvm-passes", "-Xclang",
              "-disable-lifetime-markers", "-fno-sanitize=all",
              call.has_debug_info ? "-gline-tables-only" : "-g0", "-o", gpu_ir.path});
  write_text(cpu_ir.path, retarget(read_text(gpu_ir.path), {key, call.is_relocatable}));
  run({call.common[0], "-c", "-O2", "-march=native", "-fPIC", "-fno-vectorize", "-fno-slp-vectorize", "-w",
       cpu_ir.path, "-o", device_object.path});

  // The key takes the place of the GPU binary that the host code registers.
  write_text(key_file.path, {key.c_str(), key.size() + 1});
  run(compile + depfile_option(call.depfile) +
      Command{"--cuda-host-only", "-c", "-Xclang", "-fcuda-include-gpubinary", "-Xclang", key_file.path, "-o",
              host_object.path});
  run({call.common[0], "-r", "-nostdlib", host_object.path, device_object.path, "-o", call.object});

  // A header may be read by one pass only.
  if (!call.depfile.empty())
    write_text(call.depfile, merged_rules(read_text(call.depfile), read_text(device_depfile.path)));
}

}  // namespace
}  // namespace crosswarp::simulator

int main(int count, char** words) {
  using namespace crosswarp::simulator;
  try {
    const Invocation call = parse_invocation(Command(words + 1, words + count));
    if (call.is_hip && !call.object.empty()) {
      compile_hip(call);
    } else {
      run(call.launcher + call.whole);
    }
    return 0;
  } catch (const ToolFailure& failure) {
    return failure.status;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "crosswarp simulator: error: %s\n", error.what());
    return 1;
  }
}
