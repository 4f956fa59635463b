// Compiles a kernel with NVRTC's options, for the GPU that the first argument names. No GPU need be present.
#include <nvrtc.h>

#include <cstdio>
#include <string>
#include <vector>

void compile(const char* label, const std::vector<const char*>& options) {
  const char* source =
      "static_assert(WIDTH == 4 && DEPTH == 2, \"macros\");\n"
      "extern \"C\" __global__ void fill(int* out) { out[threadIdx.x] = WIDTH; }\n";
  nvrtcProgram program;
  nvrtcCreateProgram(&program, source, "fill.cu", 0, nullptr, nullptr);
  const nvrtcResult result = nvrtcCompileProgram(program, static_cast<int>(options.size()), options.data());
  size_t log_size = 0;
  nvrtcGetProgramLogSize(program, &log_size);
  std::string log(log_size, '?');
  nvrtcGetProgramLog(program, &log[0]);
  const bool is_terminated = !log.empty() && log.back() == '\0';
  std::printf("%s: %s, %s\n", label, result == NVRTC_SUCCESS ? "compiled" : "refused",
              is_terminated ? "log ends" : "log runs on");
  nvrtcDestroyProgram(&program);
}

int main(int, char** arguments) {
  const char* target = arguments[1];
  compile("joined", {target, "--gpu-architecture=sm_80", "--define-macro=WIDTH=4", "-DDEPTH=2",
                     "--fmad=false", "--use_fast_math", "--std=c++17", "-lineinfo", "--include-path=."});
  compile("separate",
          {target, "-arch", "compute_70", "--define-macro", "WIDTH=4", "-maxrregcount", "32", "-DDEPTH=2"});
  compile("wrong value", {target, "--define-macro=WIDTH=5", "-DDEPTH=2"});
}
