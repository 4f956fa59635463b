#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "project/build_model.hpp"
#include "project/import/budget.hpp"
#include "project/import/words.hpp"
#include "support/files.hpp"

namespace crosswarp::project::importer {

/// One run of a compiler, a linker or an archiver.
struct CompilerCommand {
  enum class Action : std::uint8_t {
    nothing,  ///< Preprocessing, dependency lists, --version.
    object,
    program,
    static_library,
    shared_library,
    device_module,
    device_link,  ///< nvcc -dlink, whose object has no code of its own.
  };

  Action action = Action::program;
  fs::path folder;            ///< Where it runs.
  fs::path output;            ///< Empty when each source names its own.
  std::string output_suffix;  ///< Of the outputs that sources name.
  std::vector<Unit> units;
  std::vector<fs::path> inputs;         ///< Objects and libraries, given as files.
  std::vector<fs::path> other_sources;  ///< In languages that are not ported: Fortran, assembly.
  std::vector<fs::path> library_folders;
  Words libraries;
  Words unsupported_flags;             ///< Those that change meaning and that CompileFlags cannot hold.
  std::vector<fs::path> unread_files;  ///< Response files that are not there.
  bool other_gpu_model = false;        ///< It builds HIP, SYCL or OpenMP offload code.
};

/// Understands nvcc, the GCC and Clang families, their MPI wrappers, ld and ar, also behind ccache and the
/// like. Gives nothing for any other program. Throws NotUnderstood only when the budget runs out.
std::optional<CompilerCommand> parse_compiler_command(WordSpan words, const fs::path& folder, Budget& budget);

/// "m" for libm.so.6, "meschach" for meschach.a; nothing for a file that is not a library.
std::optional<std::string> library_name(const fs::path& file);

}  // namespace crosswarp::project::importer
