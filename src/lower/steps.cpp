#include "lower/steps.hpp"

#include <algorithm>

#include "ir/passes/diagnose.hpp"
#include "lower/clang/unit.hpp"
#include "lower/finish/finish.hpp"

namespace crosswarp::lower {
namespace {

bool has_thread_streams(const project::CompileFlags& flags) {
  return flags.per_thread_stream || std::ranges::any_of(flags.defines, [](const std::string& define) {
           return define.starts_with("CUDA_API_PER_THREAD_DEFAULT_STREAM");
         });
}

void tidy(Program& program, Result& result) {
  define_dispatchers(program);
  discard_faulty_host(program);
  for (Diagnostic& fault : discard_faulty_kernels(program, result.discarded))
    result.diagnostics.push_back(std::move(fault));
  discard_unused(program, result.discarded);
  place_shared_variables(program.module);
  // Each of these can open the way for the others.
  for (int round = 0; round < 2; ++round) {
    inline_wrappers(program.module);
    pass_by_value(program);
  }
  tidy_temporaries(program);
  drop_unused_objects(program);
  tidy_temporaries(program);
  inline_wrappers(program.module);
  outline_checking_macros(program.module);
  discard_unused(program, result.discarded);
  distinguish_names(program);
  result.main = program.main;
  result.host_obstacle = program.host_obstacle;
  result.module = std::move(program.module);
}

}  // namespace

Steps::Steps(const Request& request) : request_(request) {
  program_.kernel_pointer = request.kernel_pointer;
  result_.host_views.resize(request.units.size());
  find_next();
}

void Steps::find_next() {
  const std::vector<project::Unit>& units = request_.units;
  next_.reset();
  if (side_ == frontend::Side::device) {
    while (number_ < units.size() &&
           (units[number_].language != project::Language::cuda || request_.host_only.contains(number_)))
      ++number_;
    if (number_ < units.size()) {
      const project::CompileFlags& flags = units[number_].flags;
      ir::Module& module = program_.module;
      module.is_fast_math = flags.fast_math && (module.is_fast_math || program_.functions.empty());
      module.may_fuse &= flags.fused_multiply_add;
    } else if (request_.includes_host) {
      side_ = frontend::Side::host;
      number_ = 0;
      check_host_flags();
    }
  }
  if (number_ == units.size() || program_.host_obstacle) return;
  Additions additions = request_.additions.empty() ? Additions() : request_.additions[number_];
  additions.substitutes.insert(request_.substitutes.begin(), request_.substitutes.end());
  additions.library_headers.insert(request_.library_headers.begin(), request_.library_headers.end());
  next_ = {units[number_], std::move(additions), side_};
}

bool Steps::next_needs_host_bodies() const {
  return request_.includes_host || !request_.host_apart.contains(number_);
}

void Steps::give_up_host(const project::Unit& unit, const char* reason) {
  program_.host_obstacle = {.file = unit.source, .code = Code::unsupported_construct, .message = reason};
}

void Steps::check_host_flags() {
  for (const project::Unit& unit : request_.units) {
    if (unit.language == project::Language::c) give_up_host(unit, "it has a source in C");
    if (has_thread_streams(unit.flags))
      give_up_host(unit, "each of its threads has a default stream of its own");
  }
}

void Steps::visit(clang::ASTContext& context, frontend::Recorder& recorder) {
  Unit unit(context, recorder, program_, number_, request_.units.size() > 1, side_);
  if (side_ == frontend::Side::host) {
    unit.lower_host_side();
  } else {
    result_.host_views[number_] = view_from_host(context, unit.lower_device_side());
  }
}

void Steps::advance(const std::vector<Diagnostic>& errors) {
  ++number_;
  if (side_ == frontend::Side::device) {
    result_.diagnostics.insert(result_.diagnostics.end(), errors.begin(), errors.end());
  } else {
    if (!errors.empty()) program_.host_obstacle = errors.front();
    if (number_ < request_.units.size()) discard_host_early(program_);
  }
  find_next();
}

Result Steps::finish() {
  const project::Unit& first = request_.units.front();
  if (request_.includes_host && program_.main == nullptr && !program_.host_obstacle)
    give_up_host(first, "it has no main");
  tidy(program_, result_);
  std::ranges::move(ir::faults_in(result_.module), std::back_inserter(result_.diagnostics));
  for (Diagnostic& diagnostic : result_.diagnostics) {
    if (diagnostic.file.empty()) diagnostic.file = first.source;
  }
  return std::move(result_);
}

}  // namespace crosswarp::lower
