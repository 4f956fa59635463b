#include "report/html.hpp"

#include "report/causes.hpp"
#include "report/page_template.hpp"
#include "report/source_text.hpp"
#include "support/encoding.hpp"
#include "support/escapes.hpp"
#include "support/files.hpp"

namespace crosswarp::report {
namespace {

std::string legible(std::string_view text) { return printable(to_utf8(text)); }

std::string legible(const SourceText& text) {
  std::string lines;
  for (size_t number = 1; number <= text.line_count(); ++number) lines += legible(text.line(number)) + '\n';
  return lines;
}

class PageWriter {
 public:
  explicit PageWriter(const Report& report) : report_(report) {
    for (const auto& [source, file] : report.files) {
      for (const auto& [target, path] : file.outputs) outputs_.insert(normal_path(path));
    }
  }

  std::string write() {
    Fields page = {{{"version", CROSSWARP_VERSION},
                    {"input", printable(report_.input.string())},
                    {"output", printable(report_.output.string())},
                    {"time", report_.start_time()}},
                   {{"targets", {}}, {"files", {}}}};
    for (const std::string& target : report_.targets) page.lists["targets"].push_back({{{"name", target}}});
    for (const auto& [source, file] : report_.files) {
      if (!outputs_.contains(source)) page.lists["files"].push_back(describe_file(source, file));
    }
    return fill_template(resource_folder("report") / "page.html", page);
  }

 private:
  [[nodiscard]] Fields describe_file(const fs::path& source, const FileReport& file) const {
    const SourceText text = SourceText::read(source);
    Fields fields = {{{"name", printable(report_.shown(source))}, {"text", legible(text)}},
                     {{"diagnostics", describe_diagnostics(source, text)}, {"ports", {}}}};
    for (const auto& [target, path] : file.outputs)
      fields.lists["ports"].push_back(describe_port(target, path, fields.texts["text"]));
    return fields;
  }

  [[nodiscard]] Fields describe_port(const std::string& target, const fs::path& path,
                                     const std::string& source) const {
    const auto draft = report_.drafts.find(path);
    const SourceText text =
        draft != report_.drafts.end() ? SourceText(draft->second) : SourceText::read(normal_path(path));
    Fields fields = {{{"target", target}, {"name", printable(path.string())}},
                     {{"diagnostics", describe_diagnostics(normal_path(path), text)}, {"changed", {}}}};
    if (std::string lines = legible(text); lines != source)
      fields.lists["changed"].push_back({{{"text", std::move(lines)}}});
    return fields;
  }

  [[nodiscard]] std::vector<Fields> describe_diagnostics(const fs::path& path, const SourceText& text) const {
    std::vector<Fields> all;
    const auto file = report_.files.find(path);
    if (file == report_.files.end()) return all;
    for (const Diagnostic& diagnostic : file->second.diagnostics) {
      all.push_back({{{"code", to_string(diagnostic.code)},
                      {"cause", cause_of(diagnostic.code).title},
                      {"severity", std::string(to_string(diagnostic.severity))},
                      {"target", diagnostic.target.empty() ? "all" : diagnostic.target},
                      {"line", std::to_string(diagnostic.line)},
                      {"offset", std::to_string(utf16_length(legible(text.before(diagnostic))))},
                      {"message", legible(diagnostic.message)},
                      {"help", legible(diagnostic.help)}}});
    }
    return all;
  }

  const Report& report_;
  std::set<fs::path> outputs_;  ///< A diagnostic about one of these is shown with its source.
};

}  // namespace

std::string to_html(const Report& report) { return PageWriter(report).write(); }

}  // namespace crosswarp::report
