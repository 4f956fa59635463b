#include "report/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "report/causes.hpp"
#include "report/terminal.hpp"
#include "support/escapes.hpp"

namespace crosswarp::report {
namespace {

using Findings = std::vector<const Diagnostic*>;
using Row = std::vector<std::string>;

constexpr size_t most_subjects = 3;
constexpr size_t longest_subject = 40;
constexpr size_t most_files = 10;

/// Those of one target, with the faults of the input; all, if the target is empty.
Findings findings_for(const Report& report, const std::string& target) {
  Findings findings;
  for (const auto& [source, file] : report.files) {
    for (const Diagnostic& one : file.diagnostics) {
      if (target.empty() || one.target.empty() || one.target == target) findings.push_back(&one);
    }
  }
  return findings;
}

size_t count_of(const Findings& findings, Severity severity) {
  return std::ranges::count(findings, severity, &Diagnostic::severity);
}

/// The groups with the most errors come first, then those with the most warnings.
template <class Key>
std::vector<Findings> grouped(const Findings& findings, Key key) {
  std::map<decltype(key(Diagnostic{})), Findings> by_key;
  for (const Diagnostic* one : findings) by_key[key(*one)].push_back(one);
  std::multimap<std::array<size_t, 3>, Findings*, std::greater<>> by_weight;
  for (auto& [shared, group] : by_key)
    by_weight.insert(
        {{count_of(group, Severity::error), count_of(group, Severity::warning), group.size()}, &group});
  std::vector<Findings> groups;
  groups.reserve(by_weight.size());
  for (const auto& [weight, group] : by_weight) groups.push_back(std::move(*group));
  return groups;
}

std::vector<Findings> by_file(const Findings& findings) {
  return grouped(findings, [](const Diagnostic& one) { return one.file.string(); });
}

/// The first thing that a message quotes, as in "'tex2D' has no equivalent".
std::string subject_of(const Diagnostic& diagnostic) {
  const std::string message = " " + diagnostic.message;
  const size_t open = message.find(" '");
  const size_t close = open == std::string::npos ? open : message.find('\'', open + 2);
  if (close == std::string::npos || close - open > longest_subject) return "";
  return printable(message.substr(open + 2, close - open - 2));
}

std::string subjects_of(const Findings& findings) {
  Row names;
  for (const Findings& group : grouped(findings, subject_of)) names.push_back(subject_of(*group.front()));
  std::erase(names, "");
  const size_t named = std::min(names.size(), most_subjects);
  const std::string list = fmt::format("{}", fmt::join(names.data(), names.data() + named, ", "));
  return named == names.size() ? list : fmt::format("{} and {} more", list, names.size() - named);
}

std::string targets_of(const Report& report, const Findings& findings) {
  Row targets = report.targets;
  std::erase_if(targets, [&](const std::string& target) {
    return std::ranges::none_of(
        findings, [&](const Diagnostic* one) { return one->target.empty() || one->target == target; });
  });
  return targets == report.targets ? "on all targets" : fmt::format("on {}", fmt::join(targets, ", "));
}

std::string tally(const Findings& findings) {
  Row parts;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    if (const size_t count = count_of(findings, severity); count > 0)
      parts.push_back(counted(count, to_string(severity)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

/// With the columns lined up.
std::string as_table(const std::vector<Row>& rows) {
  std::map<size_t, size_t> widths;
  for (const Row& row : rows) {
    for (size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string out;
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i)
      out += fmt::format("  {:{}}", row[i], i + 1 < row.size() ? widths[i] : 0);
    out += '\n';
  }
  return out;
}

std::string cause_table(const Report& report, const Findings& findings, bool names_targets) {
  std::vector<Row> rows;
  for (const Findings& group :
       grouped(findings, [](const Diagnostic& one) { return std::pair(one.code, one.severity); })) {
    const Code code = group.front()->code;
    Row& row = rows.emplace_back(
        Row{to_string(code), fmt::format("{} in {}", tally(group), counted(by_file(group).size(), "file"))});
    if (names_targets) row.push_back(targets_of(report, group));
    const std::string subjects = subjects_of(group);
    row.push_back(cause_of(code).title + (subjects.empty() ? "" : ": " + subjects));
  }
  return as_table(rows);
}

std::string file_table(const Report& report, const std::vector<Findings>& files, size_t limit) {
  std::vector<Row> rows;
  for (size_t i = 0; i < std::min(files.size(), limit); ++i)
    rows.push_back({tally(files[i]), printable(report.shown(files[i].front()->file))});
  if (files.size() > limit)
    rows.push_back({fmt::format("and {} more, which -v lists", files.size() - limit)});
  return as_table(rows);
}

}  // namespace

std::string format_causes(const Report& report) {
  const Findings findings = findings_for(report, "");
  return findings.empty() ? "" : "\nBy cause:\n" + cause_table(report, findings, report.targets.size() > 1);
}

std::string format_work_left(const Report& report, bool lists_every_file) {
  std::vector<Row> overview = {{"target", "files ready", "need a hand", "errors", "warnings"}};
  std::string details;
  for (const std::string& target : report.targets) {
    const Findings findings = findings_for(report, target);
    const std::vector<Findings> files = by_file(findings);
    const size_t faulty = std::ranges::count_if(
        files, [](const Findings& file) { return count_of(file, Severity::error) > 0; });
    overview.push_back({target, std::to_string(report.files.size() - faulty), std::to_string(faulty),
                        std::to_string(count_of(findings, Severity::error)),
                        std::to_string(count_of(findings, Severity::warning))});
    if (findings.empty()) continue;
    details +=
        fmt::format("\n{0}, by cause:\n{1}{0}, by file:\n{2}", target, cause_table(report, findings, false),
                    file_table(report, files, lists_every_file ? files.size() : most_files));
  }
  return fmt::format("{}\nWork left:\n{}", details, as_table(overview));
}

}  // namespace crosswarp::report
