#include "rewrite/stubs/rules.hpp"
#include "rewrite/scanning.hpp"

namespace crosswarp::rewrite::stubs {
namespace {

// The macro takes the kernel as one argument. A parameter of the user's macro may bring a comma.
host::LaunchSpelling spell_launch(const frontend::TokenFile& tokens, TokenRange kernel) {
  bool needs_brackets = has_bare_comma(tokens, kernel);
  for (size_t i = kernel.first; i < kernel.end; ++i) needs_brackets |= tokens.is_macro_parameter(i);
  return needs_brackets ? host::LaunchSpelling{"CW_LAUNCH((", "), "}
                        : host::LaunchSpelling{"CW_LAUNCH(", ", "};
}

// These are in device code that the host compiles but never runs.
void rewrite_shared(FileRewrite& file) {
  const frontend::TokenFile& tokens = file.tokens;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] != "__shared__" || !is_in_code(tokens, i)) continue;
    const auto constructed = file.source.facts.constructed_shared.lower_bound(tokens[i].offset);
    if (constructed != file.source.facts.constructed_shared.end() &&
        *constructed < host::after_semicolon(tokens, tokens[i].offset))
      continue;
    if (host::has_specifier(tokens, i, "extern")) {
      file.replace(i, i + 1, "CW_UNDEFINED");
    } else {
      host::drop_tokens(file, {i, i + 1});
    }
  }
}

}  // namespace

void rewrite_file(FileRewrite& file, const project::Layout& layout, const std::set<unsigned>& disabled_arms,
                  const Plan& plan) {
  remove_device_code(file, plan);
  mark_uncompiled(file);
  rewrite_includes(file, layout);  // first, so that a library that the target lacks is reported at its header
  rewrite_names(file);
  rewrite_pasted_names(file);
  host::rewrite_launches(
      file, [&](unsigned /*chevrons*/, TokenRange kernel) { return spell_launch(file.tokens, kernel); });
  qualify_standard_names(file);
  host::rewrite_attributes(file);
  rewrite_shared(file);
  report_hazards(file);
  // These move text that the rules above may have edited.
  host::rewrite_variables(file);
  rewrite_lambdas(file, plan);
  rewrite_dialect(file);
  rewrite_conditions(file, disabled_arms);
  rewrite_inline_ptx(file);

  realign_wrapped_launches(file);
}

DeviceText device_text(const Source& source, const std::set<unsigned>& disabled_arms) {
  Profile as_cuda = profile_of(catalog::opencl);
  as_cuda.has_execution_spaces = true;
  FileRewrite file(source, as_cuda);
  rewrite_dialect(file);
  rewrite_conditions(file, disabled_arms);
  rewrite_inline_ptx(file);
  if (!source.facts.constructed_shared.empty())
    file.needs.device_headers.insert("portable/lowering/dialect.h");
  const std::string& original = source.tokens.text();
  std::string text = file.edits.keeping_lines(original).apply(original).text;
  return {text == original ? std::nullopt : std::optional(std::move(text)),
          std::move(file.needs.device_headers)};
}

}  // namespace crosswarp::rewrite::stubs
