#include "migrate/run_time/staging.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catalog/catalog.hpp"
#include "frontend/arguments.hpp"
#include "project/import/compiler_flags.hpp"
#include "project/import/paths.hpp"
#include "rewrite/header_names.hpp"
#include "support/text.hpp"

namespace crosswarp::run_time {
namespace {

constexpr std::string_view own_prefix = "cw_own_";
constexpr std::string_view stand_in_for_root = "cw_root";

/// Deep enough that no header's name leads out of the temporary folder.
fs::path inner_folder(const Order& order) {
  std::ptrdiff_t depth = 0;
  for (const File& header : order.headers)
    depth = std::max(depth, std::ranges::count(fs::path(header.name), fs::path("..")));
  fs::path folder = "order";
  for (; depth > 0; --depth) folder /= "order";
  return folder;
}

std::string staged_name(const std::string& name) {
  return name.starts_with('/') ? std::string(stand_in_for_root) + name : name;
}

std::string with_staged_includes(std::string text, const Order& order) {
  for (const File& header : order.headers) {
    if (!header.name.starts_with('/')) continue;
    const std::string quoted = fmt::format("\"{}\"", staged_name(header.name));
    text = replace_all(text, fmt::format("\"{}\"", header.name), quoted);
    text = replace_all(text, fmt::format("<{}>", header.name), quoted);
  }
  return text;
}

bool is_meant_for_headers(std::string_view macro) {
  return macro == "NDEBUG" || macro.starts_with("__CUDA") || macro.starts_with("CUDA_NO_");
}

/// Those of CUDA's headers that the source is sure to include, up to where it defines a macro for them.
std::string cuda_includes(const Order& order) {
  const frontend::TokenFile tokens(order.source.text);
  const auto setting = std::ranges::find_if(tokens.directives(), [&](const frontend::Directive& directive) {
    return directive.name == "define" && is_meant_for_headers(tokens[directive.first + 2].text);
  });
  std::string text;
  for (const rewrite::HeaderName& header : rewrite::find_header_names(tokens)) {
    if (setting != tokens.directives().end() && header.token > setting->first) break;
    const catalog::Entry* entry = catalog::Catalog::builtin().find_header(header.name);
    if (header.is_include() && tokens.is_unconditional(header.token) && entry != nullptr &&
        entry->on(catalog::opencl).supported())
      text += fmt::format("#include <{}>\n", header.name);
  }
  return text;
}

/// Most macros follow our versions of CUDA's headers, which a `-DT=float` would break. The others go into the
/// flags.
std::string macro_directives(const Order& order, project::CompileFlags& flags) {
  std::string text = order.macros.empty() ? "" : cuda_includes(order);
  for (const std::string& macro : order.macros) {
    const std::string_view definition = std::string_view(macro).substr(2);
    const size_t equals = definition.find('=');
    const std::string_view name = definition.substr(0, equals);
    const bool is_for_headers = is_meant_for_headers(name);
    if (is_for_headers && macro.starts_with("-U")) {
      project::importer::undefine(flags, name);
    } else if (is_for_headers) {
      project::importer::define(flags, definition);
    } else if (macro.starts_with("-U")) {
      text += fmt::format("#undef {}\n", name);
    } else {
      text += fmt::format("#define {} {}\n", name,
                          equals == std::string_view::npos ? "1" : definition.substr(equals + 1));
    }
  }
  return text;
}

}  // namespace

Staging::Staging(const Order& order, const Allowances& allowances)
    : folder_(temporary_.path() / inner_folder(order)) {
  const fs::path unit = folder_ / "ordered-kernel.cu";
  std::string source = fs::path(order.source.name).filename();
  const auto is_taken = [&](const File& header) { return header.name == source; };
  if (source.empty() || source == unit.filename() || contains(source, "\"") ||
      std::ranges::any_of(order.headers, is_taken))
    source = "ordered-source.cu";
  write_file(folder_ / source, with_staged_includes(order.source.text, order));
  for (const File& header : order.headers)
    write_file(normal_path(folder_ / staged_name(header.name)), with_staged_includes(header.text, order));

  input_ = {.discovery = {.input = unit}, .jobs = 1};
  project::CompileFlags& flags = input_.discovery.flags;
  flags.standard = order.standard;
  // NVRTC has no pass for the host, so none here may see the text as the host's.
  flags.defines = {fmt::format("__CUDA_ARCH__={}", order.architecture != 0
                                                       ? order.architecture
                                                       : frontend::default_cuda_architecture)};
  if (!order.headers.empty()) flags.include_folders.push_back(folder_);
  for (const std::string& path : order.include_paths) {
    if (!project::importer::is_in_toolkit(normal_path(path)))
      flags.include_folders.push_back(normal_path(path));
  }

  std::string text = "#define __CUDACC_RTC__ 1\n" + macro_directives(order, flags);
  for (const std::string& name : allowances.own_names)
    text += fmt::format("#define {0} {1}{0}\n", name, own_prefix);
  if (allowances.is_device_default) text += "#pragma clang force_cuda_host_device begin\n";
  for (const std::string& name : order.pre_includes)
    text += with_staged_includes(fmt::format("#include \"{}\"\n", name), order);
  text += fmt::format("#include \"{}\"\n", source);
  if (allowances.is_device_default) text += "#pragma clang force_cuda_host_device end\n";
  text += fmt::format("auto {} =\n", kernel_pointer);
  expression_line_ = std::ranges::count(text, '\n') + 1;
  write_file(unit, fmt::format("{}{};\n", text, order.expression));
}

// An error of deduction is at the variable, a line before.
bool Staging::is_at_expression(const Diagnostic& diagnostic) const {
  return diagnostic.file == input_.discovery.input && diagnostic.line + 1 >= expression_line_;
}

std::string Staging::unstaged(std::string_view text) const {
  const std::string without_folder = replace_all(text, (folder_ / "").string(), "");
  return replace_all(replace_all(without_folder, stand_in_for_root, ""), own_prefix, "");
}

}  // namespace crosswarp::run_time
