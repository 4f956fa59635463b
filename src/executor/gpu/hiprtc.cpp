#include <elf.h>
#include <fmt/format.h>

#include <algorithm>

#include "executor/embedded.hpp"
#include "executor/gpu/compilers.hpp"
#include "executor/gpu/rocm.hpp"
#include "executor/gpu/rtc.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::executor {
namespace {

const fs::path& hiprtc_path() {
  static const fs::path path = [] {
    if (const std::optional<fs::path> found = find_rocm_library("libhiprtc")) return *found;
    throw DeviceError("found no hipRTC (libhiprtc.so): install ROCm, and name it in ROCM_PATH");
  }();
  return path;
}

template <class T>
T read_at(std::string_view file, size_t offset) {
  T value{};
  file.substr(offset).copy(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

/// The data symbols of a code object, and whether each is read-only. A kernel has one, its name with ".kd".
std::map<std::string, bool> data_symbols(std::string_view file) {
  const auto header = read_at<Elf64_Ehdr>(file, 0);
  const auto section = [&](size_t index) {
    return read_at<Elf64_Shdr>(file, header.e_shoff + index * header.e_shentsize);
  };
  std::map<std::string, bool> symbols;
  if (!file.starts_with(ELFMAG)) throw CompileError("these options make hipRTC give no code object");
  for (size_t index = 0; index < header.e_shnum; ++index) {
    const Elf64_Shdr table = section(index);
    if (table.sh_type != SHT_DYNSYM) continue;
    for (size_t offset = 0; offset < table.sh_size; offset += sizeof(Elf64_Sym)) {
      const auto symbol = read_at<Elf64_Sym>(file, table.sh_offset + offset);
      if (ELF64_ST_TYPE(symbol.st_info) != STT_OBJECT || symbol.st_shndx >= header.e_shnum) continue;
      const std::string_view name = file.substr(section(table.sh_link).sh_offset + symbol.st_name);
      symbols.emplace(name.substr(0, name.find('\0')), (section(symbol.st_shndx).sh_flags & SHF_WRITE) == 0);
    }
  }
  return symbols;
}

/// NVRTC's flags that only tune its code or its messages are dropped. Others go to hipRTC as they are.
std::optional<std::string> hip_flag(const std::string& flag) {
  const std::string_view bare =
      std::string_view(flag).substr(std::min(flag.find_first_not_of('-'), flag.size()));
  if (bare == "ftz=true") return "-fgpu-flush-denormals-to-zero";
  if (bare == "disable-warnings") return "-w";
  for (const std::string_view name :
       {"ftz", "prec-div", "prec-sqrt", "maxrregcount", "lineinfo", "generate-line-info", "G", "device-debug",
        "restrict", "extra-device-vectorization", "Xptxas", "ptxas-options", "diag-suppress",
        "default-device"}) {
    if (bare.substr(0, bare.find('=')) == name) return std::nullopt;
  }
  return flag;
}

/// hipRTC has no option that includes a header from memory.
std::string with_includes(const std::vector<std::string>& headers, const Request& request) {
  std::string text;
  for (const std::string& header : headers) text += fmt::format("#include \"{}\"\n", header);
  const bool has_mark = request.source.starts_with("\xEF\xBB\xBF");
  return fmt::format("{}#line 1\n{}\n", text, std::string_view(request.source).substr(has_mark ? 3 : 0));
}

class Hiprtc final : public Compiler {
 public:
  explicit Hiprtc(std::string architecture) : architecture_(std::move(architecture)) {}

  std::string identity() override { return stamp_of(hiprtc_path()) + architecture_; }

  Image compile(const Request& request) override {
    static const RtcLibrary hiprtc(hiprtc_path(), "hiprtc");
    const Settings& settings = request.settings;
    RtcJob job = rtc_job(request, Backend::hip);
    job.binary_getter = "Code";
    std::vector<std::string> first = settings.pre_includes;
    if (!request.built) {
      first.insert(first.begin(), {"crosswarp/signature.h", "hip/dialect.h"});
      for (const auto& [name, text] : embedded_headers()) job.headers.emplace(name, text);
    }
    // hipRTC writes each header to a folder of its own, which these would leave. They are found on disk.
    std::erase_if(job.headers, [](const auto& header) { return contains(header.first, "../"); });
    job.source = with_includes(first, request);
    job.options.push_back("--offload-arch=" +
                          (settings.architecture.empty() ? architecture_ : settings.architecture));
    // CUDA text relies on undefined behaviour that NVRTC allows. runtime/cmake/port.cmake says which.
    job.options.insert(job.options.end(), {"-fno-strict-aliasing", "-fno-strict-return", "-Xclang",
                                           "-no-enable-noundef-analysis"});
    // As NVRTC's, it keeps infinities and the order of operations.
    if (settings.fast_math) {
      job.options.insert(job.options.end(),
                         {"-fapprox-func", "-freciprocal-math", "-fgpu-flush-denormals-to-zero"});
    }
    if (settings.fmad == false) job.options.emplace_back("-ffp-contract=off");
    for (const std::string& flag : settings.flags) {
      if (std::optional<std::string> translated = hip_flag(flag))
        job.options.push_back(std::move(*translated));
    }

    Image image = hiprtc.compile(request, job);
    const std::map<std::string, bool> symbols = data_symbols(image.binary);
    if (!symbols.contains(image.symbol + ".kd")) throw KernelNotFound(request.name, image.log);
    for (const auto& [symbol, is_read_only] : symbols) image.details += variable_line(symbol, is_read_only);
    return image;
  }

 private:
  std::string architecture_;
};

}  // namespace

std::unique_ptr<Compiler> make_hiprtc(std::string architecture) {
  return std::make_unique<Hiprtc>(std::move(architecture));
}

}  // namespace crosswarp::executor
