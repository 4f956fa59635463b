#include "migrate/opencl/port.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ir/text.hpp"
#include "migrate/guards.hpp"
#include "migrate/opencl/build_file.hpp"
#include "migrate/opencl/listing.hpp"
#include "migrate/runtime_files.hpp"
#include "support/parallel.hpp"

namespace crosswarp::migrate::opencl {
namespace {

constexpr rewrite::Profile profile = rewrite::stubs::profile_of(catalog::opencl);

/// The device code of one unit, or of all those that link theirs together: one .cl file.
struct Program : stubs::Lowering {
  emit::opencl::Program emitted;
};

class OpenClPorter : public stubs::StubPorter {
 public:
  OpenClPorter(Analysis analysis, unsigned jobs, std::shared_ptr<Site> site = {})
      : StubPorter(std::move(analysis), profile, jobs, std::move(site)) {}

  std::vector<IrText> show_ir(std::vector<Diagnostic>& diagnostics) {
    rewrite_files();
    make_programs();
    parallel_for(programs_.size(), jobs_, [&](size_t i) { lower(programs_[i]); });
    std::vector<IrText> texts;
    for (const Program& program : programs_) {
      texts.push_back({program.request.units.front().source, ir::to_text(program.result.module)});
      report_faults(program, {});
    }
    diagnostics = port_.diagnostics;
    for (const auto& [path, file] : files_)
      diagnostics.insert(diagnostics.end(), file.diagnostics.begin(), file.diagnostics.end());
    return texts;
  }

 private:
  std::vector<lower::Task> plan_lowerings() override {
    make_programs();
    std::vector<lower::Task> tasks;
    tasks.reserve(programs_.size());
    for (Program& program : programs_) tasks.push_back(task_for(program, [&program] { print(program); }));
    return tasks;
  }

  static void print(Program& program) {
    guard_emitter(program.request, program.result, [&] {
      program.emitted = emit::opencl::emit(program.result.module);
      stop_if_too_deep_for_c(program.emitted.source);
    });
  }

  void rewrite_units() override {
    std::vector<stubs::Table*> tables;
    tables.reserve(analysis_.units.size());
    for (const auto& [unit, facts] : analysis_.units) tables.push_back(&(bindings_[unit].table = {unit}));
    for (const Program& program : programs_) add_program(program);
    add_tables(tables);
  }

  void add_build() override {
    add_cmake_section(build_file(analysis_, layout_, bindings_));
    for (const auto& [unit, binding] : bindings_) add_check(unit, binding.table.variant);
    if (!is_first_part()) return;
    add_runtime_sources(port_.tree, profile.target.name, {"host", "backend", "cmake"});
    add_shared_cmake_files(port_.tree);
  }

  void make_programs() {
    for (lower::Request& request : make_requests(group_units(analysis_), analysis_, files_, disabled_arms_))
      programs_.emplace_back().request = std::move(request);
  }

  // Units of one source that differ only in what the host does share a file.
  fs::path place_program(const Program& program) {
    const fs::path& source = program.request.units.front().source;
    const std::string stem = layout_.folder(source).replace_extension().string();
    for (int number = 1;; ++number) {
      fs::path name = number == 1 ? stem + ".cl" : fmt::format("{}.{}.cl", stem, number);
      if (is_users(name)) continue;
      const auto [known, is_new] = placed_.emplace(name, &program);
      if (is_new) {
        place(source, name, program.emitted.source);
        port_.outputs.emplace(source, name);
        site_->add_runtime_headers(port_.tree, program.emitted.headers);
      }
      const Program& owner = *known->second;
      if (owner.request.units.front().source == source && owner.emitted.source == program.emitted.source)
        return name;
    }
  }

  void add_program(const Program& program) {
    const std::vector<project::Unit>& units = program.request.units;
    stubs::Listing listing = list_program(program.emitted, program.result);
    stubs::Diagnostics found = program.emitted.diagnostics;
    const bool has_code = !listing.kernels.empty() || !listing.variables.empty();
    if (has_code) listing.file = place_program(program);
    for (size_t i = 0; i < units.size() && has_code; ++i) {
      Binding& binding = bindings_.at(units[i]);
      binding.table.text = table_of(program, i, listing, found);
      if (!binding.table.text.empty()) binding.program = listing.file;
      listing.ending.clear();
    }
    bindings_.at(units.front()).table.text.insert(0, stubs::error_directives(report_faults(program, found)));
  }

  std::deque<Program> programs_;
  std::map<fs::path, const Program*> placed_;
  Bindings bindings_;
};

}  // namespace

Port make_port(const Analysis& analysis, unsigned jobs) { return OpenClPorter(analysis, jobs).run(); }

Porters porters(const Analysis& project) {
  return porters_on<OpenClPorter>(std::make_shared<Site>(project, catalog::opencl));
}

std::vector<IrText> show_ir(const Analysis& analysis, unsigned jobs, std::vector<Diagnostic>& diagnostics) {
  return OpenClPorter(analysis, jobs).show_ir(diagnostics);
}

}  // namespace crosswarp::migrate::opencl
