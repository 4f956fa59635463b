#include "executor/gpu/rtc.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "executor/embedded.hpp"
#include "executor/scan.hpp"
#include "executor/signature.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace crosswarp::executor {
namespace {

constexpr std::string_view signature_namespace = "crosswarp_signature";

/// The text that stands for each header, which these compilers lack or cannot parse.
std::map<std::string, std::string> stand_ins(Backend backend) {
  std::map<std::string, std::string> texts;
  const auto include = [](std::string_view name) { return fmt::format("#include <{}>\n", name); };
  const auto stand = [&](std::string_view ours, std::initializer_list<const char*> names) {
    for (const char* name : names) texts[name] = include(fmt::format("standard/{}", ours));
  };
  stand("stdint.h", {"stdint.h", "cstdint", "inttypes.h", "cinttypes"});
  stand("limits.h", {"limits.h", "climits"});
  stand("float.h", {"float.h", "cfloat"});
  stand("math.h", {"math.h", "cmath"});
  stand("stdlib.h", {"stdlib.h", "cstdlib", "stddef.h", "cstddef", "stdio.h", "cstdio", "string.h", "cstring",
                     "assert.h", "cassert", "stdbool.h"});
  stand("stdlib.h", {"cuda.h", "cuda_runtime.h", "cuda_runtime_api.h", "device_launch_parameters.h"});
  if (backend == Backend::hip) {
    stand("stdlib.h",
          {"hip/hip_runtime.h", "hip/hip_fp16.h", "cuda_fp16.h", "vector_types.h", "type_traits"});
    return texts;
  }
  for (const char* name :
       {"array", "bit", "complex", "functional", "limits", "tuple", "type_traits", "utility"}) {
    texts[name] = include(fmt::format("cuda/std/{}", name)) + include("standard/libcudacxx.h");
  }
  return texts;
}

/// From "cw_marker<CwList<CwParameter<int*, 8, 0>, ...> >", with its namespaces.
std::optional<std::vector<Parameter>> parameters_in(const std::string& symbol) {
  const std::string name = demangled(symbol);
  if (name == symbol) return std::nullopt;
  const std::string list = replace_all(name, fmt::format("{}::CwParameter<", signature_namespace), "\n");
  const std::vector<std::string_view> parts = split(list, '\n');
  std::vector<Parameter> parameters;
  for (std::string_view part : std::span(parts).subspan(1)) {
    part = part.substr(0, part.find_last_of("01") + 1);
    const size_t size_start = part.rfind(',', part.rfind(',') - 1);
    Parameter& parameter = parameters.emplace_back(
        parameter_of(part.substr(0, size_start), std::stoul(std::string(part.substr(size_start + 1)))));
    if (part.ends_with('1')) parameter.shape.kind = TypeKind::integer;
  }
  return parameters;
}

/// Whether the log's errors are all in the line that the compiler makes of the kernel's name.
bool is_about_the_name(std::string_view log) {
  const std::vector<std::string_view> lines = split(log, '\n');
  bool is_found = false;
  for (size_t i = 0; i + 1 < lines.size(); ++i) {
    if (!contains(lines[i], "error: ") && !contains(lines[i], ": error #")) continue;
    if (!lines[i].starts_with("__nv_name_map") && !contains(lines[i + 1], "__amdgcn_name_expr")) return false;
    is_found = true;
  }
  return is_found;
}

/// Whether the log denies that a part of the name is declared, or that it is a kernel.
bool denies(std::string_view log, std::string_view name) {
  return contains(log, "non-__global__") || std::ranges::any_of(tokens_of(name), [&](std::string_view part) {
           return contains(log, fmt::format("identifier \"{}\"", part)) ||
                  contains(log, fmt::format("no member \"{}\"", part)) ||
                  contains(log, fmt::format("identifier '{}'", part)) ||
                  contains(log, fmt::format("named '{}'", part)) ||
                  contains(log, "must be a class or namespace");
         });
}

[[noreturn]] void fail_to_compile(const Request& request, const std::string& log) {
  if (!is_about_the_name(log)) throw CompileError(fmt::format("cannot compile {}", request.expression), log);
  // NVRTC takes an unknown template's arguments for a comparison, and may then not say that it is unknown.
  const std::vector<std::string_view> words = tokens_of(request.source);
  const std::string last = request.name.substr(request.name.rfind(':') + 1);
  const bool is_misspelt = contains(log, "type name is not allowed") && std::ranges::count(words, last) == 0;
  if (is_misspelt || denies(log, request.name)) throw KernelNotFound(request.name, log);
  throw CompileError(
      fmt::format("'{}' does not name one kernel: check its template arguments, and that it is "
                  "not overloaded",
                  request.expression),
      log);
}

}  // namespace

/// One compilation, and its results.
class RtcLibrary::Run {
 public:
  Run(const RtcLibrary& rtc, const Request& request, const RtcJob& job) : rtc_(rtc) {
    std::vector<const char*> names;
    std::vector<const char*> texts;
    for (const auto& [name, text] : job.headers) {
      names.push_back(name.c_str());
      texts.push_back(text.c_str());
    }
    // hipRTC takes the name as a path in a folder of its own.
    const std::string name =
        rtc.prefix_ == "hiprtc" ? fs::path(request.file_name).filename().string() : request.file_name;
    require("CreateProgram", &program_, job.source.c_str(), name.c_str(), static_cast<int>(names.size()),
            texts.data(), names.data());
  }
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  ~Run() {
    int (*destroy)(void**) = nullptr;
    if (rtc_.library_.find(destroy, rtc_.prefix_ + "DestroyProgram")) destroy(&program_);
  }

  bool compile(const std::vector<std::string>& expressions, const std::vector<std::string>& options) {
    for (const std::string& expression : expressions)
      require("AddNameExpression", program_, expression.c_str());
    std::vector<const char*> words(options.size());
    std::ranges::transform(options, words.begin(), &std::string::c_str);
    return call("CompileProgram", program_, static_cast<int>(words.size()), words.data()) == 0;
  }

  std::string bytes(const std::string& what) {
    size_t size = 0;
    require("Get" + what + "Size", program_, &size);
    std::string result(size, '\0');
    if (size > 0) require("Get" + what, program_, result.data());
    return result;
  }

  std::string text(const std::string& what) {
    std::string result = bytes(what);
    result.resize(result.find_last_not_of('\0') + 1);
    return result;
  }

  /// Empty if it has none.
  std::string symbol_of(const std::string& expression) {
    const char* symbol = nullptr;
    return call("GetLoweredName", program_, expression.c_str(), &symbol) == 0 && symbol != nullptr ? symbol
                                                                                                   : "";
  }

 private:
  template <class... Arguments>
  int call(const std::string& name, Arguments... arguments) {
    int (*function)(Arguments...) = nullptr;
    rtc_.library_.require(function, rtc_.prefix_ + name);
    return function(arguments...);
  }

  template <class... Arguments>
  void require(const std::string& name, Arguments... arguments) {
    if (const int status = call(name, arguments...); status != 0) {
      throw CompileError(fmt::format("{}{} failed with error {}", rtc_.prefix_, name, status));
    }
  }

  const RtcLibrary& rtc_;
  void* program_ = nullptr;
};

RtcLibrary::RtcLibrary(const fs::path& path, std::string prefix)
    : library_(path.string()), prefix_(std::move(prefix)) {}

Image RtcLibrary::compile(const Request& request, const RtcJob& job) const {
  std::vector<std::string> expressions;
  if (!request.built) {
    expressions = {request.expression, fmt::format("&{0}::cw_marker<{0}::CwOf<decltype(&{1})>::cw_list>",
                                                   signature_namespace, request.expression)};
  }
  auto run = std::make_unique<Run>(*this, request, job);
  bool is_compiled = run->compile(expressions, job.options);
  if (!is_compiled && !request.built && contains(run->text("ProgramLog"), signature_namespace)) {
    // The log is to show the user's fault alone. Before C++14 there is none, and no signature either.
    expressions.pop_back();
    run = std::make_unique<Run>(*this, request, job);
    is_compiled = run->compile(expressions, job.options);
  }
  Image image{.log = run->text("ProgramLog")};
  if (!is_compiled) fail_to_compile(request, image.log);
  image.symbol = request.built ? request.name : run->symbol_of(request.expression);
  if (expressions.size() > 1) image.parameters = parameters_in(run->symbol_of(expressions[1]));
  if (!job.code_getter.empty()) image.code = run->text(job.code_getter);
  image.binary = run->bytes(job.binary_getter);
  return image;
}

RtcJob rtc_job(const Request& request, Backend backend) {
  const Settings& settings = request.settings;
  RtcJob job{.source = request.source, .headers = request.headers, .options = settings.macros};
  job.options.push_back("-std=" + settings.standard);
  for (const std::string& folder : settings.include_paths) job.options.push_back("-I" + folder);
  for (auto& [name, text] : stand_ins(backend)) {
    const auto has_it = [&wanted = name](const std::string& folder) {
      std::error_code absent;
      return fs::is_regular_file(fs::path(folder) / wanted, absent);
    };
    // The toolkit's own cuda_runtime.h is for the host.
    if (name.starts_with("cuda") || std::ranges::none_of(settings.include_paths, has_it)) {
      job.headers.emplace(name, std::move(text));
    }
  }
  for (const auto& [name, text] : embedded_headers()) {
    if (name.starts_with("standard/") || name == "crosswarp/signature.h") job.headers.emplace(name, text);
  }
  return job;
}

std::string variable_line(std::string_view symbol, bool is_read_only) {
  const bool is_the_users = !symbol.empty() && !symbol.starts_with("__") && !symbol.starts_with("_ZT") &&
                            !contains(symbol, "$") && !contains(symbol, ".") &&
                            !contains(symbol, signature_namespace);
  return is_the_users ? fmt::format("{}{}\n", is_read_only ? 'r' : 'w', symbol) : std::string();
}

}  // namespace crosswarp::executor
