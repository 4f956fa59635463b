#include "migrate/opencl/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rewrite/api_uses.hpp"
#include "support/text.hpp"

namespace crosswarp::migrate::opencl {
namespace {

using emit::opencl::Kernel;
using lower::HostView;
using Strings = std::vector<std::string>;

constexpr size_t line_length = 100;

std::string literal(std::string_view text) {
  return fmt::format("\"{}\"", replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""));
}

std::string traits_of(const Kernel& kernel) {
  const std::array<std::pair<bool, const char*>, 6> all = {
      {{kernel.uses_warps, "uses_warps"},
       {kernel.uses_doubles, "uses_doubles"},
       {kernel.prints, "prints"},
       {kernel.follows_stored_pointers, "follows_stored_pointers"},
       {kernel.takes_status, "takes_status"},
       {kernel.takes_dynamic_shared, "takes_dynamic_shared"}}};
  Strings names;
  for (const auto& [has, name] : all) {
    if (has) names.push_back(fmt::format("cw::{}", name));
  }
  return names.empty() ? "0" : fmt::format("{}", fmt::join(names, " | "));
}

std::string variables_of(const Kernel& kernel) {
  Strings names;
  for (const ir::Variable* variable : kernel.variables) names.push_back(literal(variable->name));
  return fmt::format("{{{}}}", fmt::join(names, ", "));
}

std::string call(const std::string& function, const Strings& arguments) {
  std::string text = fmt::format("  program.{}({}", function, arguments.front());
  for (size_t i = 1; i < arguments.size(); ++i) {
    const size_t width = text.size() - (text.rfind('\n') + 1);
    text += (width + arguments[i].size() + 4 > line_length ? ",\n                 " : ", ") + arguments[i];
  }
  return text + ");\n";
}

class Table {
 public:
  Table(const Program& program, size_t unit, const Analysis& analysis, const rewrite::opencl::Plan& plan,
        std::vector<Diagnostic>& diagnostics)
      : program_(program),
        view_(program.lowered.host_views.at(unit)),
        analysis_(analysis),
        plan_(plan),
        facts_(analysis.units.at(program.request.units[unit])),
        diagnostics_(diagnostics) {}

  std::string write(bool is_first) {
    std::string entries;
    for (const HostView::Variable& variable : view_.variables) entries += variable_entry(variable);
    for (const HostView::Kernel& kernel : view_.kernels) entries += kernel_entry(kernel);
    if (const std::optional<Kernel>& kernel = program_.emitted.initializer; kernel && is_first) {
      Strings arguments = {literal(kernel->name), variables_of(*kernel)};
      if (traits_of(*kernel) != "0") arguments.push_back(traits_of(*kernel));
      entries += call("initializer", arguments);
    }
    if (!program_.emitted.options.empty() && is_first)
      entries += call("options", {literal(program_.emitted.options)});
    if (entries.empty()) return "";
    return fmt::format("{}CW_PROGRAM({}) {{\n{}}}\n", layout_checks(), literal(program_.name.string()),
                       entries);
  }

 private:
  // The lowering parses a text whose columns may have moved.
  [[nodiscard]] std::optional<int> number_of(const HostView::Lambda& lambda) const {
    const auto numbers = plan_.lambdas.find(lambda.file);
    if (numbers == plan_.lambdas.end()) return std::nullopt;
    std::map<int, int> by_distance;
    for (const auto& [offset, number] : numbers->second) {
      const frontend::Position place = analysis_.sources.at(lambda.file).tokens->position(offset);
      if (place.line == lambda.line)
        by_distance.emplace(std::abs(static_cast<int>(place.column - lambda.column)), number);
    }
    return by_distance.empty() ? std::nullopt : std::optional(by_distance.begin()->second);
  }

  // Empty if it has a lambda that the host's text does not number.
  [[nodiscard]] std::string spelled(std::string name) const {
    for (size_t i = 0; i < view_.lambdas.size(); ++i) {
      if (!contains(name, HostView::placeholder(i))) continue;
      const std::optional<int> number = number_of(view_.lambdas[i]);
      if (!number) return "";
      name = replace_all(name, HostView::placeholder(i), std::to_string(*number));
    }
    // The table's own parameter would hide it.
    if (name.starts_with("program")) name.insert(0, "::");
    return rewrite::with_new_names(name, catalog::opencl);
  }

  std::string variable_entry(const HostView::Variable& entry) {
    const ir::Variable& variable = *entry.variable;
    const std::string name = spelled(entry.name);
    if (!name.empty() && facts_.host_side.contains(entry.key))
      return call("variable", {name, literal(variable.name)});
    if (variable.initial_value) {
      refuse(variable.location, fmt::format("the host cannot see the initial value of '{}'", variable.name),
             "declare the variable outside '#if __CUDA_ARCH__'");
    }
    const std::uint64_t alignment = std::max(variable.alignment, variable.type.alignment());
    return call("variable",
                {literal(variable.name), std::to_string(variable.type.size()), std::to_string(alignment)});
  }

  std::string kernel_entry(const HostView::Kernel& entry) {
    const auto found = program_.emitted.kernels.find(entry.function);
    if (found == program_.emitted.kernels.end()) return "";
    if (!facts_.host_side.contains(entry.key)) {
      // Either only the device's pass has it, or it has no stub since the first parse gave up on it.
      if (!facts_.type_checked)
        refuse(entry.function->location, "the declaration of this kernel was not understood",
               "give its parameters types that are not from a library's templates");
      return "";
    }
    const Kernel& kernel = found->second;
    Strings arguments = {spelled(entry.name), literal(kernel.name)};
    if (arguments.front().empty()) {
      refuse(entry.function->location,
             fmt::format("the host cannot name a template argument of the kernel '{}'",
                         entry.key.substr(entry.key.rfind(':') + 1)),
             "use a public type that is declared outside any function; mark a lambda __device__, and let it "
             "capture by value");
      return "";
    }
    if (traits_of(kernel) != "0" || !kernel.variables.empty()) arguments.push_back(traits_of(kernel));
    if (!kernel.variables.empty()) arguments.push_back(variables_of(kernel));
    std::string text =
        call(entry.type.empty() ? "kernel" : fmt::format("kernel<{}>", spelled(entry.type)), arguments);
    if (const ir::Function& function = *entry.function; function.most_threads != 0) {
      Strings bounds = {literal(kernel.name), std::to_string(function.most_threads)};
      if (function.least_blocks != 0) bounds.push_back(std::to_string(function.least_blocks));
      text += call("launch_bounds", bounds);
    }
    return text;
  }

  [[nodiscard]] std::string layout_checks() const {
    std::string text;
    for (const HostView::Layout& layout : view_.layouts) {
      if (const std::string type = spelled(layout.type); !type.empty())
        text += fmt::format("CW_CHECK_LAYOUT({}, {}, {});\n", layout.size, layout.alignment, type);
    }
    return text.empty() ? "" : text + "\n";
  }

  void refuse(const ir::Location& place, std::string message, std::string help) {
    diagnostics_.push_back({place.file ? *place.file : program_.request.units.front().source, place.line,
                            place.column, Code::unsupported_construct, Severity::error, std::move(message),
                            std::move(help)});
  }

  const Program& program_;
  const HostView& view_;
  const Analysis& analysis_;
  const rewrite::opencl::Plan& plan_;
  const frontend::UnitFacts& facts_;
  std::vector<Diagnostic>& diagnostics_;
};

}  // namespace

std::string write_table(const Program& program, size_t unit, const Analysis& analysis,
                        const rewrite::opencl::Plan& plan, std::vector<Diagnostic>& diagnostics) {
  return Table(program, unit, analysis, plan, diagnostics).write(unit == 0);
}

}  // namespace crosswarp::migrate::opencl
