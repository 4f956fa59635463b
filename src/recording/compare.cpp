#include "recording/compare.hpp"

#include <algorithm>

#include "recording/alignment.hpp"
#include "recording/differences.hpp"
#include "recording/lookup.hpp"
#include "recording/names.hpp"

namespace crosswarp::recording {
namespace {

using Cause = Finding::Cause;
using Doubt = Finding::Doubt;

constexpr size_t most_doubtful = 3;

/// How the states that the two sides of a launch start from differ.
struct Start {
  Cause cause = Cause::kernel;
  std::optional<Element> element;  ///< One that no earlier launch accounts for.
  bool inherits = false;           ///< It has memory that an earlier launch left different.
};

/// Goes through the launches until one is certainly wrong.
class Search {
 public:
  Search(const Recording& reference, const Recording& port, const Source& source, Tolerance tolerance)
      : reference_(reference),
        port_(port),
        source_(source),
        tolerance_(tolerance),
        alignment_(reference, port) {}

  Comparison run() {
    result_.launches = alignment_.reference_count();
    while (!result_.first && look_at(alignment_.next())) {
    }
    if (!result_.first && !result_.doubtful.empty()) {
      result_.first = result_.doubtful.front();
      result_.doubtful.erase(result_.doubtful.begin());
    }
    if (!result_.first) result_.first = unused_;
    result_.is_complete = has_all_launches(reference_) && has_all_launches(port_);
    return result_;
  }

 private:
  static bool has_all_launches(const Recording& recording) {
    return recording.exit_code && !recording.reached_limit;
  }

  /// Returns whether later launches can still be paired.
  bool look_at(const Alignment::Pair& pair) {
    ++number_;
    if (!pair.reference) {
      if (pair.port && has_all_launches(reference_)) add_other_course(*pair.port, port_, Cause::extra_launch);
      return false;
    }
    if (!pair.port || is_other_kernel(*pair.reference, *pair.port)) {
      if (pair.port || !port_.reached_limit)
        add_other_course(*pair.reference, reference_, Cause::other_kernel);
      return false;
    }
    // What a failed kernel of the reference leaves behind judges nothing.
    if (pair.reference->outcome == Outcome::finished) compare_launch(*pair.reference, *pair.port);
    return true;
  }

  /// A name alone does not tell, since a port's owner may have changed it.
  [[nodiscard]] bool is_other_kernel(const Launch& reference, const Launch& port) const {
    return !may_be_same(parse_name(reference.kernel), parse_name(port.kernel)) &&
           (!alignment_.has_equal_counts() || reference.arguments.size() != port.arguments.size());
  }

  void add_other_course(const Launch& launch, const Recording& recording, Cause cause) {
    Finding finding = finding_at(launch, recording);
    finding.cause = cause;
    if (!result_.doubtful.empty()) {
      finding.doubt = Doubt::inherited;
    } else if (alignment_.has_threads()) {
      finding.doubt = Doubt::threads;
    }
    add(std::move(finding));
  }

  void compare_launch(const Launch& reference, const Launch& port) {
    const Source::Kernel& kernel = kernel_of(reference);
    const Differences differences({reference_, reference}, {port_, port}, kernel, source_, tolerance_,
                                  agreeing_);
    const Start start = start_of(differences);
    std::optional<Finding> worst;
    const auto consider = [&](Cause cause, Doubt doubt, const Element* output) {
      if (worst && worst->doubt <= doubt) return;
      if (!worst) worst = finding_at(reference, reference_);
      worst->cause = cause;
      worst->doubt = doubt;
      worst->input = start.element;
      if (output != nullptr) worst->output = *output;
    };
    if (port.outcome != Outcome::finished) consider(Cause::failure, Doubt::none, nullptr);
    for (const Difference& output : differences.in_outputs()) {
      consider(start.cause, doubt_about(output, start, kernel), &output.first);
      if (!output.is_rounding) differences.add_keys(*output.pair, accounted_for_);
    }
    if (start.cause == Cause::memory && !unused_) consider(Cause::memory, Doubt::unused, nullptr);
    if (worst) add(std::move(*worst));
  }

  Start start_of(const Differences& differences) {
    Start start;
    for (const Difference& input : differences.in_inputs()) {
      if (input.is_rounding) continue;
      // The host may have moved values that an earlier launch put in another order.
      if (accounted_for_.contains(input.piece) || (input.is_reordering && !accounted_for_.empty())) {
        start.inherits = true;
        differences.add_keys(*input.pair, accounted_for_);
      } else if (!start.element) {
        start.cause = Cause::memory;
        start.element = input.first;
      }
    }
    if (start.element) return start;
    if (const std::optional<Element> argument = differences.in_arguments())
      return {Cause::argument, argument, start.inherits};
    if (const std::optional<Element> configuration = differences.in_configuration())
      return {Cause::configuration, configuration, start.inherits};
    return start;
  }

  [[nodiscard]] Doubt doubt_about(const Difference& output, const Start& start,
                                  const Source::Kernel& kernel) const {
    const bool is_free = kernel.order == Source::Order::freely;
    if (output.is_rounding) return Doubt::rounding;
    if (output.is_reordering && (is_free || start.inherits)) return Doubt::reordered;
    if (start.element && alignment_.has_threads()) return Doubt::threads;
    if (start.inherits) return Doubt::inherited;
    if (start.cause == Cause::memory) return Doubt::none;
    if (start.element && !result_.doubtful.empty()) return Doubt::inherited;
    if (start.element) return source_.adapts_to_device ? Doubt::device : Doubt::none;
    if (is_free || (kernel.order == Source::Order::in_rounding && output.is_slight)) return Doubt::atomics;
    return output.is_untyped ? Doubt::untyped : Doubt::none;
  }

  void add(Finding finding) {
    if (finding.doubt == Doubt::none) {
      result_.first = std::move(finding);
    } else if (finding.doubt == Doubt::unused) {
      unused_ = std::move(finding);
    } else if (finding.doubt == Doubt::reordered || finding.doubt == Doubt::rounding) {
      if (!result_.harmless) result_.harmless = std::move(finding);
    } else if (result_.doubtful.size() < most_doubtful) {
      result_.doubtful.push_back(std::move(finding));
    }
  }

  const Source::Kernel& kernel_of(const Launch& launch) {
    const auto [entry, is_new] = kernels_.try_emplace({launch.kernel, launch.arguments.size()});
    if (is_new) entry->second = find_kernel(source_, launch);
    return entry->second;
  }

  Finding finding_at(const Launch& launch, const Recording& recording) {
    const Source::Kernel& kernel = kernel_of(launch);
    return {number_, kernel.instance, find_site(source_, kernel, launch, recording.platform),
            kernel.definition};
  }

  const Recording& reference_;
  const Recording& port_;
  const Source& source_;
  Tolerance tolerance_;
  Alignment alignment_;
  size_t number_ = 0;
  std::map<std::pair<std::string, size_t>, Source::Kernel> kernels_;
  PieceKeys agreeing_;
  PieceKeys accounted_for_;  ///< Pieces that a launch left different, and that may be so rightly.
  std::optional<Finding> unused_;
  Comparison result_;
};

}  // namespace

Comparison compare(const std::filesystem::path& reference, const std::filesystem::path& port,
                   const Source& source, Tolerance tolerance) {
  const Recording ours(reference);
  const Recording theirs(port);
  return Search(ours, theirs, source, tolerance).run();
}

}  // namespace crosswarp::recording
