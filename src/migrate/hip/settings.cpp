#include "migrate/hip/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catalog/catalog.hpp"
#include "frontend/arguments.hpp"
#include "frontend/tokens.hpp"
#include "rewrite/edits.hpp"
#include "support/files.hpp"

namespace crosswarp::migrate::hip {
namespace {

// -DREAL=__nv_bfloat16 needs its names ported, as code does.
std::string port_define(const std::string& define) {
  const frontend::TokenFile tokens(define);
  rewrite::Edits edits;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const catalog::Entry* entry = catalog::Catalog::builtin().find(tokens[i].text);
    if (entry != nullptr && entry->supported() && entry->kind != catalog::Kind::reserved &&
        entry->kind != catalog::Kind::name_space) {
      edits.replace({tokens[i].offset, tokens[i].end()}, entry->hip);
    }
  }
  return edits.apply(define).text;
}

}  // namespace

bool is_compiled_as_hip(const project::Unit& unit, const rewrite::Needs& needs) {
  // rocThrust and hipCUB compile only as HIP, even where just their host parts are used.
  return unit.language == project::Language::cuda || !needs.unchecked_libraries.empty();
}

Settings settings_of(const project::Unit& unit, const project::Layout& layout) {
  const project::CompileFlags& flags = unit.flags;
  Settings settings{.options = flags.host_options, .openmp = flags.openmp};
  for (const fs::path& folder : flags.include_folders) {
    if (layout.has_folder(folder)) {
      settings.include_folders.push_back(layout.folder(folder).string());
    } else if (frontend::is_system_folder(folder)) {
      settings.options.push_back("-idirafter" + folder.string());
    }
  }
  std::ranges::transform(flags.defines, std::back_inserter(settings.defines), port_define);
  if (const int architecture = frontend::cuda_architecture(flags);
      architecture != frontend::default_cuda_architecture) {
    settings.defines.push_back(fmt::format("CW_CUDA_ARCH_LIST={}", architecture));
  }
  if (flags.per_thread_stream) settings.defines.emplace_back("HIP_API_PER_THREAD_DEFAULT_STREAM");
  if (const std::string standard = frontend::language_standard(unit); !standard.empty()) {
    settings.options.push_back("-std=" + standard);
  }
  if (flags.fast_math)
    settings.device_options = {"-fgpu-approx-transcendentals", "-fgpu-flush-denormals-to-zero"};
  if (!flags.fused_multiply_add) settings.device_options.emplace_back("-ffp-contract=off");
  for (const fs::path& file : flags.forced_includes)
    settings.forced_includes.push_back(layout.file(file).string());
  return settings;
}

}  // namespace crosswarp::migrate::hip
