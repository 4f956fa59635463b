#include "verify/verify.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "migrate/migrate.hpp"
#include "recording/source.hpp"
#include "report/terminal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "verify/judge.hpp"
#include "verify/ports.hpp"
#include "verify/reference.hpp"

namespace crosswarp::verify {
namespace {

// The width at which a port that only renames CUDA's warp functions goes wrong.
constexpr unsigned lanes_for_ports = 64;

// What a port's runtime says when the machine, and not the port, is what stops it.
std::optional<std::string> refusal_in(const Outcome& outcome, const std::string& target,
                                      const run::Machine& machine) {
  size_t unfit_devices = 0;
  for (const std::string_view line : split(outcome.err, '\n')) {
    if (!line.starts_with("crosswarp")) continue;
    const bool is_unfit = target == "opencl" && contains(line, " cannot run this program: ");
    if (line.starts_with("crosswarp: found no ") ||
        line.ends_with("is not modelled. Run this program on a GPU.") ||
        (is_unfit && ++unfit_devices == machine.opencl_devices.size())) {
      return std::string(line.substr(line.find(": ") + 2));
    }
  }
  return std::nullopt;
}

// OpenCL and SYCL ports choose for themselves.
std::string device_used(const run::Route& route, const Outcome& outcome) {
  if (route.target != "opencl" && route.target != "sycl") return route.device;
  if (const char* wish = std::getenv("CROSSWARP_DEVICE"); wish != nullptr && *wish != '\0')
    return fmt::format("the device that CROSSWARP_DEVICE={} names", wish);
  return contains(outcome.err, " cannot run this program: ") ? "the first device that fits it" : route.device;
}

// They mark code that an AMD GPU gets wrong, even where the output is right.
std::vector<std::string> simulator_warnings(const Outcome& outcome) {
  std::vector<std::string> warnings;
  for (const std::string_view line : split(outcome.err, '\n')) {
    if (line.starts_with("crosswarp simulator: warning:")) warnings.emplace_back(line);
  }
  return warnings;
}

bool has_wrong_launch(const recording::Comparison& comparison) {
  return comparison.first && comparison.first->doubt == recording::Finding::Doubt::none;
}

class Verification {
 public:
  Verification(const Context& context, std::vector<PortPlan> plans, Patterns ignored)
      : context_(context),
        plans_(std::move(plans)),
        ignored_(std::move(ignored)),
        originals_(context),
        stage_(context.input) {}

  ProgramResult check(const Subject& subject, const Given& given) {
    const Options& options = context_.options;
    std::vector<std::string> unordered = kernel_line_patterns(context_.analysis, subject);
    unordered.insert(unordered.end(), options.unordered.begin(), options.unordered.end());
    const Rules rules{options.tolerance, ignored_, Patterns(unordered)};
    Runner runner(stage_, input_, subject, given.command, options.time_limit);
    Reference reference(subject, given, rules, originals_, runner);

    ProgramResult result{subject.name};
    for (const PortPlan& plan : plans_) {
      if (!ports_.contains(plan.target)) ports_[plan.target] = build_ports(context_, plan);
      result.ports.push_back(check(plan, ports_[plan.target].at(subject.name), reference, rules, runner));
    }
    result.reference = reference.result();
    return result;
  }

 private:
  PortResult check(const PortPlan& plan, const Executable& executable, Reference& reference,
                   const Rules& rules, Runner& runner) {
    PortResult port{.target = plan.target, .translated = executable.translated, .built = executable.built};
    port.problem = executable.problem.empty() ? plan.obstacle.value_or("") : executable.problem;
    if (!port.problem.empty()) return port;

    const Outcome outcome = runner.run(executable.path);
    port.problem = refusal_in(outcome, plan.target, context_.machine).value_or("");
    if (!port.problem.empty()) return port;
    port.device = device_used(*plan.route, outcome);
    port.run.emplace(outcome);
    port.verdict = Verdict::not_checked;
    port.notes = simulator_warnings(outcome);

    const Outcome* expected = reference.outcome();
    if (expected != nullptr)
      judge(port, outcome, *expected, rules, [&] { return reference.second_outcome(); });
    if (outcome.end != Outcome::End::exited || (expected != nullptr && outcome.code != expected->code)) {
      const std::string wanted =
          expected != nullptr ? fmt::format(", where the reference {}", expected->ending()) : "";
      port.notes.push_back(fmt::format("It {}{}.{}", outcome.ending(), wanted, last_errors(outcome)));
    }
    if (port.verdict == Verdict::differs) trace(port, executable.path, reference, runner);
    // With no line to compare, a port whose buffers differ must not pass on its exit code alone.
    if (expected != nullptr && port.verdict == Verdict::same && lines_of(expected->out, rules).empty()) {
      trace(port, executable.path, reference, runner);
      if (!port.launches || has_wrong_launch(*port.launches)) {
        port.verdict = Verdict::not_checked;
      } else {
        port.launches.reset();
      }
    }
    return port;
  }

  // A recording only explains the verdict, so one that fails leaves a note and no more.
  void trace(PortResult& port, const fs::path& program, Reference& reference, Runner& runner) {
    context_.log(fmt::format("crosswarp: recording the {} port, to compare its launches\n", port.target));
    const fs::path& expected = reference.recording();
    if (expected.empty()) return;
    const TemporaryFolder scratch;
    const fs::path actual = scratch.path() / "port.cwrec";
    runner.record(program, actual, port.run->end != Outcome::End::timed_out);
    if (!fs::exists(actual)) {
      port.notes.emplace_back("The port wrote no recording, so the difference cannot be traced to a launch.");
      return;
    }
    try {
      if (!source_) source_ = recording::describe_source(context_.analysis, context_.options.input.jobs);
      const Tolerance& tolerance = context_.options.tolerance;
      port.launches =
          recording::compare(expected, actual, *source_, {tolerance.relative, tolerance.absolute});
    } catch (const Error& error) {
      port.notes.push_back(fmt::format("The difference cannot be traced to a launch: {}.", error.what()));
    }
  }

  const Context& context_;
  const std::vector<PortPlan> plans_;
  const Patterns ignored_;
  Originals originals_;
  Stage stage_;
  SharedInput input_;
  std::map<std::string, Executables> ports_;  ///< By target.
  std::optional<recording::Source> source_;
};

// The targets share the input's own diagnostics, and the reference may be a second build of the HIP port.
run::Log without_repeats(const run::Log& log) {
  return [log, seen = std::make_shared<std::set<std::string>>()](const std::string& text) {
    if (seen->insert(text).second) log(text);
  };
}

}  // namespace

Result verify(Options options, const run::Log& log) {
  std::vector<PortPlan> plans = choose_ports(options);
  if (fs::path& path = options.input.discovery.input; path.empty()) {
    if (options.port.empty()) throw Error("give the path of a CUDA file or project to verify");
    path = input_of_port(options.port);
  }
  Patterns ignored(options.ignored);
  const Patterns well_formed(options.unordered);

  migrate::InputOptions input = options.input;
  input.discovery.input = normal_path(input.discovery.input);
  if (!options.port.empty()) input.discovery.excluded = normal_path(options.port);
  const migrate::Analysis analysis = migrate::analyze(input);
  Context context{options, input.discovery.input, analysis, subjects_of(analysis), {}, without_repeats(log)};
  if (context.subjects.empty()) {
    report::Report report(options.input.discovery.input, {});
    report.add(migrate::input_diagnostics(analysis));
    log(report::format_diagnostics(report));
    throw Error(fmt::format("'{}' has no main function to run", report.input.string()));
  }
  std::vector<Given> given;
  given.reserve(context.subjects.size());
  for (const Subject& subject : context.subjects) given.push_back(read_given(context, subject));

  context.machine = run::survey_machine();
  for (PortPlan& plan : plans) find_route(plan, context.machine, lanes_for_ports);
  Verification verification(context, std::move(plans), std::move(ignored));
  Result result{options};
  for (size_t i = 0; i < given.size(); ++i)
    result.programs.push_back(verification.check(context.subjects[i], given[i]));
  return result;
}

}  // namespace crosswarp::verify
