#include "migrate/stubs/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "project/output/plain_names.hpp"
#include "rewrite/api_uses.hpp"
#include "support/text.hpp"

namespace crosswarp::migrate::stubs {
namespace {

using lower::HostView;

constexpr size_t line_length = 100;

class TableWriter {
 public:
  TableWriter(const Listing& listing, const HostView& view, const TableContext& context,
              std::vector<Diagnostic>& diagnostics)
      : listing_(listing),
        view_(view),
        context_(context),
        facts_(context.analysis.units.at(context.unit)),
        diagnostics_(diagnostics) {}

  std::string write() {
    std::string entries;
    for (const HostView::Variable& variable : view_.variables) entries += variable_entry(variable);
    for (const HostView::Kernel& kernel : view_.kernels) entries += kernel_entry(kernel);
    entries += listing_.ending;
    if (entries.empty()) return "";
    return fmt::format("{}CW_PROGRAM({}) {{\n{}}}\n", layout_checks(),
                       string_literal(project::plain_name(listing_.file)), entries);
  }

 private:
  // The lowering parses a text whose columns may have moved.
  [[nodiscard]] std::optional<int> number_of(const HostView::Lambda& lambda) const {
    const auto numbers = context_.plan.lambdas.find(lambda.file);
    if (numbers == context_.plan.lambdas.end()) return std::nullopt;
    std::map<int, int> by_distance;
    for (const auto& [offset, number] : numbers->second) {
      const frontend::Position place = context_.analysis.sources.at(lambda.file).tokens->position(offset);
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
    return rewrite::with_new_names(name, context_.target);
  }

  std::string variable_entry(const HostView::Variable& entry) {
    const auto found = listing_.variables.find(entry.variable);
    if (found == listing_.variables.end()) return "";
    const std::string shadow = spelled(entry.name);
    const std::string name = string_literal(found->second);
    if (!shadow.empty() && facts_.host_side.contains(entry.key))
      return table_call("variable", {shadow, name});
    if (!listing_.allocates_variables) return "";
    const ir::Variable& variable = *entry.variable;
    if (variable.initial_value) {
      refuse(variable.location, fmt::format("the host cannot see the initial value of '{}'", variable.name),
             "declare the variable outside '#if __CUDA_ARCH__'");
    }
    const std::uint64_t alignment = std::max(variable.alignment, variable.type.alignment());
    return table_call("variable", {name, std::to_string(variable.type.size()), std::to_string(alignment)});
  }

  std::string kernel_entry(const HostView::Kernel& entry) {
    const auto found = listing_.kernels.find(entry.function);
    if (found == listing_.kernels.end()) return "";
    if (!facts_.host_side.contains(entry.key)) {
      // Either only the device's pass has it, or it has no stub since the first parse gave up on it.
      if (!facts_.type_checked)
        refuse(entry.function->location, "the declaration of this kernel was not understood",
               "give its parameters types that are not from a library's templates");
      return "";
    }
    Strings arguments = found->second.arguments;
    arguments.insert(arguments.begin(), spelled(entry.name));
    if (arguments.front().empty()) {
      refuse(entry.function->location,
             fmt::format("the host cannot name a template argument of the kernel '{}'",
                         entry.key.substr(entry.key.rfind(':') + 1)),
             "use a public type that is declared outside any function; mark a lambda __device__, and let it "
             "capture by value");
      return "";
    }
    const std::string function =
        entry.type.empty() ? "kernel" : fmt::format("kernel<{}>", spelled(entry.type));
    return table_call(function, arguments) + found->second.sequel;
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
    diagnostics_.push_back({place.file ? *place.file : context_.unit.source, place.line, place.column,
                            Code::unsupported_construct, Severity::error, std::move(message),
                            std::move(help)});
  }

  const Listing& listing_;
  const HostView& view_;
  const TableContext& context_;
  const frontend::UnitFacts& facts_;
  std::vector<Diagnostic>& diagnostics_;
};

}  // namespace

std::string write_table(const Listing& listing, const HostView& view, const TableContext& context,
                        std::vector<Diagnostic>& diagnostics) {
  return TableWriter(listing, view, context, diagnostics).write();
}

std::string table_call(const std::string& function, const Strings& arguments) {
  std::string text = fmt::format("  program.{}({}", function, arguments.front());
  for (size_t i = 1; i < arguments.size(); ++i) {
    const size_t width = text.size() - (text.rfind('\n') + 1);
    text += (width + arguments[i].size() + 4 > line_length ? ",\n                 " : ", ") + arguments[i];
  }
  return text + ");\n";
}

std::string string_literal(std::string_view text) {
  return fmt::format("\"{}\"", replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""));
}

}  // namespace crosswarp::migrate::stubs
