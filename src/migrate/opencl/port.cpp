#include "migrate/opencl/port.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ir/text.hpp"
#include "migrate/opencl/check.hpp"
#include "migrate/opencl/table.hpp"
#include "migrate/porter.hpp"
#include "migrate/runtime_files.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace crosswarp::migrate::opencl {
namespace {

using project::Unit;
using Diagnostics = std::vector<Diagnostic>;

bool is_error(const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; }

class OpenClPorter : public Porter {
 public:
  OpenClPorter(const Analysis& analysis, unsigned jobs) : Porter(analysis, rewrite::opencl::profile, jobs) {}

  std::vector<IrText> show_ir(Diagnostics& diagnostics) {
    rewrite_files();
    lower_programs();
    std::vector<IrText> texts;
    for (const Program& program : programs_) {
      texts.push_back({program.request.units.front().source, ir::to_text(program.lowered.module)});
      const Diagnostics known = known_errors(program);
      diagnostics.insert(diagnostics.end(), known.begin(), known.end());
      const Diagnostics found = new_diagnostics(program, known);
      diagnostics.insert(diagnostics.end(), found.begin(), found.end());
    }
    return texts;
  }

 private:
  void prepare() override {
    std::vector<rewrite::Source> sources;
    sources.reserve(analysis_.sources.size());
    for (const auto& file : analysis_.sources) sources.push_back(analysis_.source(file.first));
    std::map<std::string, frontend::NameSet> mentions;
    for (const auto& [unit, facts] : analysis_.units) {
      for (const auto& [key, names] : facts.mentions) mentions[key].insert(names.begin(), names.end());
    }
    plan_ = rewrite::opencl::make_plan(sources, std::move(mentions));
  }

  void rewrite_file(rewrite::FileRewrite& file, const std::set<unsigned>& disabled_arms) const override {
    rewrite::opencl::rewrite_file(file, layout_, disabled_arms, plan_);
  }

  void rewrite_units() override {
    lower_programs();
    parallel_for(programs_.size(), jobs_,
                 [&](size_t i) { programs_[i].emitted = emit::opencl::emit(programs_[i].lowered.module); });
    std::map<Unit, std::string> tables;
    for (Program& program : programs_) add_program(program, tables);
    add_tables(tables);
    for (auto& [path, file] : files_) {
      const auto is_its_unit = [&](const auto& unit) {
        return unit.first.source == path && unit.first.language == project::Language::cuda;
      };
      if (std::ranges::any_of(analysis_.units, is_its_unit) || extension_of(path) == ".cu")
        file.needs.device_headers.insert("nvcc.h");
    }
  }

  void add_build() override {
    add_runtime_sources(port_.tree, profile_.target.name, {"host", "backend", "cmake"});
    port_.tree["CMakeLists.txt"] = build_file(analysis_, layout_, bindings_);
    for (const auto& [unit, facts] : analysis_.units) port_.checks.push_back(plan_check(unit, layout_, bindings_, facts.type_checked));
  }

  void lower_programs() {
    for (lower::Request& request : make_requests(analysis_, files_, disabled_arms_))
      programs_.emplace_back().request = std::move(request);
    parallel_for(programs_.size(), jobs_, [&](size_t i) {
      // Without a library's declarations there is nothing to lower, and the rules have said what is missing.
      const auto is_unchecked = [&](const Unit& unit) { return !analysis_.units.at(unit).type_checked; };
      const bool is_hopeless = std::ranges::any_of(programs_[i].request.units, is_unchecked) &&
                               !known_errors(programs_[i]).empty();
      if (!is_hopeless) programs_[i].lowered = lower::lower(programs_[i].request);
    });
  }

  [[nodiscard]] std::set<fs::path> files_of(const lower::Request& request) const {
    std::set<fs::path> paths;
    for (const Unit& unit : request.units) {
      for (const auto& file : analysis_.units.at(unit).files) {
        if (files_.contains(file.first)) paths.insert(file.first);
      }
    }
    return paths;
  }

  // Those of the parse and of the rules.
  [[nodiscard]] Diagnostics known_errors(const Program& program) const {
    Diagnostics errors;
    for (const Unit& unit : program.request.units)
      std::ranges::copy_if(analysis_.units.at(unit).diagnostics, std::back_inserter(errors), is_error);
    for (const fs::path& path : files_of(program.request))
      std::ranges::copy_if(files_.at(path).diagnostics, std::back_inserter(errors), is_error);
    return errors;
  }

  // What was refused once fails the lowering too, in other words.
  static Diagnostics new_diagnostics(const Program& program, const Diagnostics& known) {
    Diagnostics found = program.lowered.diagnostics;
    found.insert(found.end(), program.emitted.diagnostics.begin(), program.emitted.diagnostics.end());
    std::erase_if(found, [&](const Diagnostic& one) {
      return std::ranges::any_of(known, [&](const Diagnostic& other) {
        return one.code == Code::source_error || (one.file == other.file && one.line == other.line);
      });
    });
    return found;
  }

  // Units of one source that differ only in what the host does share a file.
  void place_program(Program& program) {
    const fs::path& source = program.request.units.front().source;
    const std::string stem = layout_.folder(source).replace_extension().string();
    for (int number = 1;; ++number) {
      program.name = number == 1 ? stem + ".cl" : fmt::format("{}.{}.cl", stem, number);
      const auto is_users = [&](const fs::path& other) { return layout_.file(other) == program.name; };
      if (std::ranges::any_of(analysis_.other_files, is_users) ||
          std::ranges::any_of(files_, [&](const auto& file) { return is_users(file.first); }))
        continue;
      const auto [known, is_new] = placed_.emplace(program.name, &program);
      if (is_new) break;
      if (known->second->request.units.front().source == source &&
          known->second->emitted.source == program.emitted.source)
        return;
    }
    place(source, program.name, program.emitted.source);
    port_.outputs.emplace(source, program.name);
    add_runtime_headers(port_.tree, profile_.target.name, program.emitted.headers);
  }

  void add_program(Program& program, std::map<Unit, std::string>& tables) {
    const Diagnostics known = known_errors(program);
    Diagnostics found = new_diagnostics(program, known);
    const std::vector<Unit>& units = program.request.units;
    const auto has_variables = [](const lower::HostView& view) { return !view.variables.empty(); };
    if (!program.emitted.kernels.empty() || std::ranges::any_of(program.lowered.host_views, has_variables)) place_program(program);
    for (size_t i = 0; i < program.lowered.host_views.size(); ++i) {
      tables[units[i]] = write_table(program, i, analysis_, plan_, found);
      if (!tables[units[i]].empty()) bindings_[units[i]].program = program.name;
    }
    for (Diagnostic& diagnostic : found) diagnostic.target = profile_.target.name;
    port_.diagnostics.insert(port_.diagnostics.end(), found.begin(), found.end());
    // The code that these are about may be gone from the host's text, and their markers with it.
    found.insert(found.end(), known.begin(), known.end());
    std::string markers;
    for (const Diagnostic& error : std::set(found.begin(), found.end())) {
      const std::string message =
          fmt::format("{}:{}: {}", error.file.filename().string(), error.line, error.message);
      if (is_error(error))
        markers += fmt::format("#error \"{}\"\n", rewrite::marker_text(error.code, message));
    }
    tables[units.front()].insert(0, markers);
  }

  [[nodiscard]] bool is_built(const Unit& unit) const {
    return std::ranges::any_of(analysis_.build.artifacts, [&](const project::Artifact& artifact) { return std::ranges::count(artifact.units, unit) > 0; });
  }

  // Whether the unit's table is right wherever its file is compiled.
  [[nodiscard]] bool is_for_all(const Unit& unit, const std::map<Unit, std::string>& tables) const {
    return std::ranges::all_of(analysis_.units, [&](const auto& other) {
      const auto table = tables.find(other.first);
      return !other.second.files.contains(unit.source) ||
             (other.first.source == unit.source && table != tables.end() && table->second == tables.at(unit));
    });
  }

  void add_tables(const std::map<Unit, std::string>& tables) {
    std::map<fs::path, std::string> endings;
    int variants = 0;
    for (const auto& [unit, table] : tables) {
      if (table.empty()) continue;
      if (is_built(unit) && is_for_all(unit, tables)) {
        endings[unit.source] = "\n" + table;
      } else {
        bindings_[unit].variant = ++variants;
        endings[unit.source] += fmt::format("\n#if CW_UNIT == {}\n{}#endif\n", variants, table);
      }
      if (!is_built(unit)) {
        report(unit.source, Code::unchecked_code, Severity::warning, "no source includes this header, so its .cl file has only the kernels that it instantiates itself",
               fmt::format("port it together with a program, or compile one source that includes it with -DCW_UNIT={}", variants));
      }
    }
    for (const auto& [path, ending] : endings) {
      rewrite::FileRewrite& file = files_.at(path);
      const std::string& text = file.tokens.text();
      file.edits.insert(text.size(), replace_all(text.ends_with('\n') ? ending : "\n" + ending, "\n",
                                                 file.tokens.newline()));
    }
  }

  rewrite::opencl::Plan plan_;
  std::deque<Program> programs_;
  std::map<fs::path, const Program*> placed_;
  Bindings bindings_;
};

}  // namespace

Port make_port(const Analysis& analysis, unsigned jobs) { return OpenClPorter(analysis, jobs).run(); }

std::vector<IrText> show_ir(const Analysis& analysis, unsigned jobs, std::vector<Diagnostic>& diagnostics) {
  return OpenClPorter(analysis, jobs).show_ir(diagnostics);
}

}  // namespace crosswarp::migrate::opencl
