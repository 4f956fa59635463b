// Stands for nvrtc.h. Options are translated for hipRTC; the kernels' text is not.
#pragma once
#define CW_RTC_H

#include <hip/hiprtc.h>

#include "base.h"

typedef struct cwrtcOption {
  const char* names;        // NVRTC's spellings without their dashes, each followed by a space.
  const char* replacement;  // Clang's flag; empty to drop the option.
  int has_value;            // The value follows `=`, or is the next option.
} cwrtcOption;

// Returns null for an option that hipRTC should see as it is.
static inline const cwrtcOption* cwrtcFindOption(const char* option) {
  static const cwrtcOption options[] = {
      {"fmad=false ", "-ffp-contract=off", 0},
      {"ftz=true ", "-fgpu-flush-denormals-to-zero", 0},
      {"disable-warnings ", "-w", 0},
      {"define-macro ", "-D", 1},
      {"undefine-macro ", "-U", 1},
      {"include-path ", "-I", 1},
      {"pre-include include ", "-include", 1},
      {"gpu-architecture arch maxrregcount fmad ftz prec-div prec-sqrt dopt ptxas-options Xptxas ", "", 1},
      {"relocatable-device-code rdc diag-suppress diag-warn diag-error split-compile ", "", 1},
      {"builtin-move-forward builtin-initializer-list Ofast-compile Ofc ", "", 1},
      {"use_fast_math generate-line-info lineinfo device-debug G device-c dc device-w dw restrict ", "", 0},
      {"extra-device-vectorization device-int128 minimal pch ", "", 0},
  };
  if (option[0] != '-') return 0;
  option += strspn(option, "-");
  for (size_t i = 0; i < sizeof options / sizeof *options; ++i) {
    for (const char* name = options[i].names; *name; name = strchr(name, ' ') + 1) {
      const size_t length = strcspn(name, " ");
      if (strncmp(option, name, length) == 0 && (!option[length] || option[length] == '='))
        return &options[i];
    }
  }
  return 0;
}

// Writes at most two options for each one, and returns how many it wrote.
static inline int cwrtcTranslateOptions(const char** translated, int count, const char* const* options) {
  int written = 0;
  for (int i = 0; i < count; ++i) {
    const cwrtcOption* known = cwrtcFindOption(options[i]);
    if (!known) {
      translated[written++] = options[i];
      continue;
    }
    const char* value = 0;
    if (known->has_value) {
      const char* equals = strchr(options[i], '=');
      value = equals ? equals + 1 : i + 1 < count ? options[++i] : "";
    }
    if (!*known->replacement) continue;
    translated[written++] = known->replacement;
    if (value) translated[written++] = value;
  }
  return written;
}

static inline hiprtcResult cwrtcCompileProgram(hiprtcProgram program, int count, const char* const* options) {
  if (count < 0 || (count > 0 && !options)) return HIPRTC_ERROR_INVALID_INPUT;
  const char** translated = (const char**)malloc((2 * (size_t)count + 1) * sizeof *translated);
  if (!translated) return HIPRTC_ERROR_OUT_OF_MEMORY;
  const hiprtcResult result =
      hiprtcCompileProgram(program, cwrtcTranslateOptions(translated, count, options), translated);
  free(translated);
  return result;
}

static inline hiprtcResult cwrtcCreateProgram(hiprtcProgram* program, const char* source, const char* name,
                                              int header_count, const char* const* headers,
                                              const char* const* header_names) {
  return hiprtcCreateProgram(program, source, name, header_count, (const char**)headers,
                             (const char**)header_names);
}

// NVRTC's size counts the final null character, and programs print the log as a C string.
static inline hiprtcResult cwrtcGetProgramLogSize(hiprtcProgram program, size_t* size) {
  const hiprtcResult result = hiprtcGetProgramLogSize(program, size);
  if (result == HIPRTC_SUCCESS) ++*size;
  return result;
}

static inline hiprtcResult cwrtcGetProgramLog(hiprtcProgram program, char* log) {
  size_t size = 0;
  const hiprtcResult result = hiprtcGetProgramLogSize(program, &size);
  if (result != HIPRTC_SUCCESS) return result;
  if (!log) return HIPRTC_ERROR_INVALID_INPUT;
  log[size] = '\0';
  return hiprtcGetProgramLog(program, log);
}

static inline hiprtcResult cwrtcVersion(int* major, int* minor) {
  if (!major || !minor) return HIPRTC_ERROR_INVALID_INPUT;
  *major = CW_CUDA_RELEASE / 1000;
  *minor = CW_CUDA_RELEASE % 1000 / 10;
  return HIPRTC_SUCCESS;
}
