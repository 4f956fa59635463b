#include "migrate/settings.hpp"

#include <fmt/format.h>

#include "catalog/catalog.hpp"
#include "frontend/arguments.hpp"
#include "project/output/plain_names.hpp"
#include "rewrite/api_uses.hpp"
#include "support/files.hpp"

namespace crosswarp::migrate {

Settings settings_of(const project::Unit& unit, const project::Layout& layout,
                     const catalog::Target& target) {
  const project::CompileFlags& flags = unit.flags;
  Settings settings{.options = flags.host_options, .openmp = flags.openmp};
  for (const fs::path& folder : flags.include_folders) {
    if (layout.has_folder(folder)) {
      settings.include_folders.push_back(project::plain_name(layout.folder(folder)));
    } else if (frontend::is_system_folder(folder)) {
      settings.options.push_back("-idirafter" + folder.string());
    }
  }
  // -DREAL=__nv_bfloat16 needs its names ported, as code does.
  for (const std::string& define : flags.defines)
    settings.defines.push_back(rewrite::with_new_names(define, target));
  if (flags.per_thread_stream) settings.defines.emplace_back("CUDA_API_PER_THREAD_DEFAULT_STREAM=1");
  if (const int architecture = frontend::cuda_architecture(flags);
      architecture != frontend::default_cuda_architecture) {
    settings.defines.push_back(fmt::format("CW_CUDA_ARCH_LIST={}", architecture));
  }
  if (const std::string standard = frontend::language_standard(unit); !standard.empty()) {
    settings.options.push_back("-std=" + standard);
  }
  for (const fs::path& file : flags.forced_includes)
    settings.forced_includes.push_back(project::plain_name(layout.file(file)));
  return settings;
}

}  // namespace crosswarp::migrate
