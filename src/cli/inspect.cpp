#include <fmt/format.h>

#include "cli/commands.hpp"
#include "frontend/chevrons.hpp"
#include "migrate/opencl/port.hpp"
#include "report/terminal.hpp"
#include "rewrite/api_uses.hpp"
#include "support/escapes.hpp"
#include "support/text.hpp"

namespace crosswarp::cli {
namespace {

std::string list_kernels(const rewrite::Source& source) {
  std::string out;
  for (const frontend::Kernel& kernel : source.facts.kernels) {
    out += fmt::format("  kernel  line {:<5} {}{}({})\n", source.tokens.position(kernel.offset).line,
                       kernel.name, kernel.is_template ? "<...>" : "", kernel.parameters);
  }
  return out;
}

std::string list_launches(const rewrite::Source& source) {
  const frontend::TokenFile& tokens = source.tokens;
  std::string out;
  for (const frontend::Chevrons& chevrons : frontend::find_chevrons(tokens)) {
    const auto [begin, end] = source.span(chevrons.open, chevrons.end);
    std::set<std::string_view> kernels;
    for (const frontend::Launch& launch : source.facts.launches) {
      if (launch.offset == begin && !launch.kernel.empty()) kernels.insert(launch.kernel);
    }
    if (kernels.empty()) kernels.insert(tokens[chevrons.open - 1].text);
    out +=
        fmt::format("  launch  line {:<5} {}{}{}\n", tokens.position(begin).line, fmt::join(kernels, ", "),
                    fmt::join(split_words(std::string_view(tokens.text()).substr(begin, end - begin)), " "),
                    source.is_compiled(chevrons.open) ? "" : " (not compiled)");
  }
  return out;
}

// As in " (not on OpenCL, SYCL)".
std::string lacking_targets(const catalog::Entry* entry) {
  std::vector<std::string_view> titles;
  for (const catalog::Target& target : migrate::resolve_targets("all")) {
    if (entry == nullptr || !entry->on(target).supported()) titles.push_back(target.title);
  }
  return titles.empty() ? "" : fmt::format(" (not on {})", fmt::join(titles, ", "));
}

std::string list_names(const rewrite::Source& source) {
  std::map<std::string, std::pair<int, const catalog::Entry*>> names;
  for (const rewrite::ApiUse& use : rewrite::find_api_uses(source, catalog::hip)) {
    if (use.entry != nullptr && use.entry->kind == catalog::Kind::reserved) continue;
    auto& [count, entry] = names[use.name];
    ++count;
    entry = use.entry;
  }
  std::string out;
  for (const auto& [name, uses] : names) {
    out += fmt::format("  api     {:<10} {}{}\n", fmt::format("x{}", uses.first), name,
                       lacking_targets(uses.second));
  }
  return out;
}

void print_uses(const migrate::Analysis& analysis, const report::Report& report) {
  for (const auto& [path, file] : analysis.sources) {
    const rewrite::Source source = analysis.source(path);
    const std::string lines =
        list_kernels(source) + list_launches(source) + (file.facts.sees_cuda ? list_names(source) : "");
    fmt::print("{}\n{}", printable(report.shown(path)),
               lines.empty() ? "  no CUDA\n" : printable_lines(lines));
  }
}

void print_ir(const migrate::Analysis& analysis, unsigned jobs, report::Report& report) {
  std::vector<Diagnostic> diagnostics;
  for (const auto& [source, text] : migrate::opencl::show_ir(analysis, jobs, diagnostics))
    fmt::print("// {}\n{}", printable(report.shown(source)), printable_lines(text));
  report.add(diagnostics);
}

}  // namespace

int run_inspect(migrate::InputOptions options, bool as_ir) {
  report::Report report(options.discovery.input, "");
  options.discovery.input = normal_path(options.discovery.input);
  report::ProgressBar bar;
  options.progress = bar.progress();
  const migrate::Analysis analysis = migrate::analyze(options);
  bar.clear();
  if (as_ir) {
    print_ir(analysis, options.jobs, report);
  } else {
    print_uses(analysis, report);
  }
  report.add(migrate::input_diagnostics(analysis));
  fmt::print(stderr, "{}", report::format_diagnostics(report));
  return report.count(Severity::error) == 0 ? exit_complete : exit_needs_a_hand;
}

}  // namespace crosswarp::cli
