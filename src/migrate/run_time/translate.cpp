#include "migrate/run_time/translate.hpp"

#include <algorithm>

#include "migrate/migrate.hpp"
#include "migrate/porter.hpp"
#include "migrate/requests.hpp"
#include "migrate/run_time/listing.hpp"
#include "migrate/run_time/staging.hpp"
#include "report/terminal.hpp"
#include "rewrite/stubs/rules.hpp"
#include "support/guard.hpp"
#include "support/saved_text.hpp"
#include "support/text.hpp"

namespace crosswarp::run_time {
namespace {

using Findings = std::vector<Diagnostic>;

constexpr rewrite::Profile device_profile = rewrite::stubs::profile_of(catalog::opencl);

bool has_error(const Findings& findings) {
  return std::ranges::count(findings, Severity::error, &Diagnostic::severity) > 0;
}

/// The steps of an OpenCL port up to the lowering, less the rules that only make its host code.
class DeviceCode : public migrate::Porter {
 public:
  explicit DeviceCode(migrate::Analysis analysis) : Porter(std::move(analysis), device_profile, 1) {}

  lower::Request make_request(Findings& findings) {
    rewrite_files();
    findings = migrate::input_diagnostics(analysis_);
    for (const auto& [path, file] : files_) std::ranges::copy(file.diagnostics, std::back_inserter(findings));
    return migrate::make_requests({{analysis_.units.begin()->first}}, analysis_, files_, disabled_arms_)
        .front();
  }

 private:
  void rewrite_file(rewrite::FileRewrite& file, const std::set<unsigned>& disabled_arms) const override {
    rewrite::rewrite_includes(file, layout_);
    rewrite::rewrite_names(file);
    rewrite::rewrite_pasted_names(file);
    rewrite::report_hazards(file);
    rewrite::rewrite_dialect(file);
    rewrite::rewrite_conditions(file, disabled_arms);
    rewrite::rewrite_inline_ptx(file);
  }

  void add_build() override {}
};

/// The first part of a message that is in quotes.
std::string_view quoted_name(const Diagnostic& error) {
  const std::vector<std::string_view> parts = split(error.message, '\'');
  return parts.size() > 2 ? parts[1] : "";
}

/// The parts of `ns::fill<int>` before the arguments.
std::vector<std::string_view> name_parts(const Order& order) {
  return split(trim(std::string_view(order.expression).substr(0, order.expression.find('<'))), ':');
}

bool is_identifier(std::string_view text) {
  return !text.empty() &&
         std::ranges::all_of(text, [](unsigned char one) { return std::isalnum(one) != 0 || one == '_'; });
}

/// One try at an order.
class Attempt {
 public:
  Attempt(const Order& order, const Allowances& allowances)
      : order_(order), allowances_(allowances), staging_(order, allowances) {}

  Reply run() {
    Reply reply;
    migrate::Analysis analysis = migrate::analyze(staging_.input());
    findings_ = migrate::input_diagnostics(analysis);
    if (!analysis.units.empty()) {
      lower::Request request = DeviceCode(std::move(analysis)).make_request(findings_);
      // Clang can only give functions to both sides. The lowering's parse has what is wrong on the device's.
      if (allowances_.is_device_default) {
        std::erase_if(findings_, [](const Diagnostic& one) {
          return one.code == Code::source_error && contains(one.message, "in __host__ __device__ function");
        });
      }
      if (!has_error(findings_)) lower_kernel(std::move(request), reply);
    }
    if (has_error(findings_))
      reply.outcome = is_name_unknown() ? Reply::Outcome::no_such_kernel : Reply::Outcome::has_errors;

    report::Report report(staging_.input().discovery.input, "");
    report.add(shown_findings());
    reply.log = staging_.unstaged(report::format_diagnostics(report));
    for (Variable& variable : reply.listing.variables)
      variable.source_name = staging_.unstaged(variable.source_name);
    return reply;
  }

  [[nodiscard]] size_t error_count() const {
    return std::ranges::count(findings_, Severity::error, &Diagnostic::severity);
  }

  /// Those that it had, and those that its errors suggest.
  [[nodiscard]] Allowances next_allowances() const {
    Allowances next = allowances_;
    for (const Diagnostic& error : findings_) {
      const auto says = [&](std::string_view part) { return contains(error.message, part); };
      std::string name;
      if (staging_.is_at_expression(error)) {
        if (says("overloaded function")) name = name_parts(order_).back();
      } else if (says("redefinition with different types")) {
        name = identifier_at(error);
      } else if (says("redefinition of") || says("conflicting types") || says("cannot overload") ||
                 (says("reference to") && says("is ambiguous"))) {
        name = quoted_name(error);
      }
      if (is_identifier(name)) next.own_names.insert(staging_.unstaged(name));
      next.is_device_default |=
          says("__host__ function") || contains(error.help, "call to __host__ function");
    }
    return next;
  }

 private:
  void lower_kernel(lower::Request request, Reply& reply) {
    request.kernel_pointer = kernel_pointer;
    request.units.front().flags.fast_math = order_.is_fast_math;
    request.units.front().flags.fused_multiply_add = order_.may_fuse;
    lower::Result lowered = lower::lower(request);
    const auto kernel = std::ranges::find(lowered.module.functions, true, &ir::Function::is_kernel);
    if (kernel == lowered.module.functions.end()) {
      reply.outcome = Reply::Outcome::no_such_kernel;
      std::ranges::copy(lowered.diagnostics, std::back_inserter(findings_));
      return;
    }
    // With the kernel there, the lowering's errors are about variables that it does not use.
    std::ranges::copy_if(lowered.diagnostics, std::back_inserter(findings_),
                         [](const Diagnostic& one) { return one.severity != Severity::error; });
    const std::optional<Stop> stop = run_guarded([&] {
      allow_for_text(order_.source.text.size());
      std::ranges::copy(print_kernel(lowered, *kernel, reply), std::back_inserter(findings_));
    });
    if (stop) {
      abandon(lowered);
      findings_.push_back(stop->about(order_.source.name));
    }
    reply.outcome = Reply::Outcome::translated;
  }

  /// Of the errors at the expression, all but one that comes first only follow from others.
  [[nodiscard]] Findings shown_findings() const {
    Findings shown;
    for (Diagnostic finding : findings_) {
      if (staging_.is_at_expression(finding)) {
        if (has_error(shown)) continue;
        if (contains(finding.message, kernel_pointer))
          finding.message = "this is not one kernel: it is overloaded, or the template arguments do not fit";
        finding = {.file = order_.source.name,
                   .code = finding.code,
                   .severity = finding.severity,
                   .message = "in '" + order_.expression + "': " + finding.message};
      }
      shown.push_back(std::move(finding));
    }
    return shown;
  }

  [[nodiscard]] bool is_name_unknown() const {
    const Diagnostic& first = *std::ranges::find(findings_, Severity::error, &Diagnostic::severity);
    const std::string name = staging_.unstaged(quoted_name(first));
    return staging_.is_at_expression(first) && !name.empty() &&
           std::ranges::count(name_parts(order_), name) > 0 &&
           (contains(first.message, "undeclared") || contains(first.message, " named "));
  }

  static std::string identifier_at(const Diagnostic& error) {
    if (error.line == 0) return "";
    const frontend::TokenFile tokens(read_source(error.file).text);
    for (size_t i = 0; i < tokens.size(); ++i) {
      const frontend::Position place = tokens.position(tokens[i].offset);
      if (place.line == error.line && place.column == error.column) return std::string(tokens[i].text);
    }
    return "";
  }

  const Order& order_;
  Allowances allowances_;
  Staging staging_;
  Findings findings_;
};

}  // namespace

Reply translate(const Order& order) {
  // An allowance may only hide the cause, so the try with the fewest errors is the one to report.
  std::multimap<size_t, Reply> failures;
  for (Allowances allowances;;) {
    Attempt attempt(order, allowances);
    Reply reply = attempt.run();
    if (reply.outcome != Reply::Outcome::has_errors) return reply;
    failures.emplace(attempt.error_count(), std::move(reply));
    Allowances next = attempt.next_allowances();
    if (next == allowances) return failures.begin()->second;
    allowances = std::move(next);
  }
}

}  // namespace crosswarp::run_time
