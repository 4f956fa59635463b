#include <fmt/format.h>

#include <algorithm>

#include "support/escapes.hpp"
#include "support/text.hpp"
#include "verify/result.hpp"

namespace crosswarp::verify {
namespace {

using Row = std::vector<std::string>;

constexpr size_t longest_line = 160;

std::string cell(Step step) { return step == Step::yes ? "yes" : step == Step::no ? "no" : "-"; }

std::string cell(Verdict verdict) {
  switch (verdict) {
    case Verdict::not_run:
      return "not run";
    case Verdict::not_checked:
      return "not checked";
    case Verdict::same:
      return "yes";
    case Verdict::differs:
      return "no";
  }
  return "";
}

std::string cell(const Run& run) {
  switch (run.end) {
    case Outcome::End::exited:
      return run.code == 0 ? "yes" : fmt::format("exit {}", run.code);
    case Outcome::End::crashed:
      return "crashed";
    case Outcome::End::timed_out:
      return "timed out";
    case Outcome::End::flooded:
      return "stopped";
  }
  return "";
}

std::string time_cell(const std::optional<Run>& run) {
  return run ? fmt::format("{:.3f} s", run->seconds) : "-";
}

std::string table(const Result& result) {
  std::vector<Row> rows = {{"program", "target", "translated", "built", "ran", "same result", "time", ""}};
  for (const auto& [name, reference, ports] : result.programs) {
    rows.push_back({name, "reference", "-", cell(reference.built), reference.run ? cell(*reference.run) : "-",
                    "-", time_cell(reference.run), reference.description});
    for (const PortResult& port : ports) {
      rows.push_back({name, port.target, cell(port.translated), cell(port.built),
                      port.run ? cell(*port.run) : "not run", cell(port.verdict), time_cell(port.run),
                      port.run ? "on " + port.device : port.problem});
    }
  }
  std::vector<size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line;
    for (size_t i = result.programs.size() > 1 ? 0 : 1; i < row.size(); ++i)
      line += fmt::format("{:{}}  ", printable(row[i]), widths[i]);
    text += fmt::format("{}\n", trim(line));
  }
  return text;
}

// A long line is cut to the part where the other starts to differ.
std::string excerpt(const std::optional<Line>& line, const std::optional<Line>& other) {
  if (!line) return "(no such line)";
  const std::string& text = line->text;
  if (text.size() <= longest_line) return printable(text);
  const size_t common = other ? std::ranges::mismatch(text, other->text).in1 - text.begin() : 0;
  const size_t start = common > longest_line / 2 ? common - longest_line / 2 : 0;
  return fmt::format("{}{}{}", start > 0 ? "..." : "", printable(text.substr(start, longest_line)),
                     start + longest_line < text.size() ? "..." : "");
}

std::string describe_mismatch(const PortResult& port) {
  const auto& [expected, actual] = *port.first_mismatch;
  return fmt::format("The output differs at line {}{}:\n  reference: {}\n  {:<10} {}\n",
                     (expected ? expected : actual)->number,
                     port.mismatch_count > 1 ? fmt::format(", and at {} more", port.mismatch_count - 1) : "",
                     excerpt(expected, actual), port.target + ":", excerpt(actual, expected));
}

std::string section(const std::string& title, const std::string& body) {
  if (body.empty()) return "";
  std::string text = printable(title) + ":\n";
  for (const std::string_view line : split(trim(body), '\n')) text += fmt::format("  {}\n", printable(line));
  return text + "\n";
}

std::string joined(const std::vector<std::string>& notes) {
  std::string text;
  for (const std::string& note : notes) text += note + "\n";
  return text;
}

std::string details(const ProgramResult& program, bool shows_name) {
  const std::string prefix = shows_name ? program.name + ", " : "";
  std::string text = section(prefix + "reference", joined(program.reference.notes));
  for (const PortResult& port : program.ports) {
    text += section(prefix + port.target, (port.first_mismatch ? describe_mismatch(port) : "") +
                                              joined(port.notes) +
                                              (port.launches ? recording::describe(*port.launches) : ""));
  }
  return text;
}

bool judges_hip_by_itself(const ProgramResult& program) {
  return program.reference.kind == ReferenceKind::simulator &&
         std::ranges::any_of(program.ports,
                             [](const PortResult& port) { return port.run && port.target == "hip"; });
}

std::string legend(const Result& result) {
  const Options& options = result.options;
  std::string text = fmt::format(
      "Tolerance: {:g} relative and {:g} absolute; integers must be equal. Time limit: {:g} s for each "
      "run.\n",
      options.tolerance.relative, options.tolerance.absolute, options.time_limit);
  if (!options.ignored.empty())
    text += printable(fmt::format("Ignored: lines that match '{}'.", fmt::join(options.ignored, "' or '"))) +
            "\n";
  if (std::ranges::any_of(result.programs, judges_hip_by_itself))
    text +=
        "The simulator runs the original as HIP, so the hip row cannot show a fault in that translation.\n";
  const bool has_checked = std::ranges::any_of(result.programs, [](const ProgramResult& program) {
    return std::ranges::any_of(program.ports,
                               [](const PortResult& port) { return port.verdict >= Verdict::same; });
  });
  return text + (has_checked ? "\n" : "Nothing was checked.\n\n");
}

}  // namespace

std::string format_result(const Result& result) {
  std::string text;
  for (const ProgramResult& program : result.programs) text += details(program, result.programs.size() > 1);
  return text + legend(result) + table(result);
}

}  // namespace crosswarp::verify
