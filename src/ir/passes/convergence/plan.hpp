#pragma once

#include <list>
#include <map>
#include <set>
#include <span>

#include "ir/passes/convergence/traits.hpp"
#include "support/diagnostic.hpp"

/// How to make every thread reach every barrier. A thread that leaves, or does not take a branch, goes on
/// with a flag cleared: it skips the work, and follows the others from barrier to barrier. Votes see to it
/// that a block never follows a path that none of its threads takes.
///
/// The plan only describes changes, so that they can be made to the IR or to the text that it came from.
namespace crosswarp::ir::convergence {

/// How a value differs between the threads of a block.
enum class Spread : std::uint8_t {
  uniform,
  unknown,
  varying,  ///< It is computed from the thread's index.
};

/// A bool that says whether a thread is really inside a construct.
struct Flag {
  enum class Kind : std::uint8_t { live, taken, not_taken, looping, in_turn, in_switch };

  Kind kind = Kind::live;
  bool is_used = false;

  [[nodiscard]] std::string_view name() const;
};

/// A barrier, or a call that reaches one, in a statement's own expressions.
struct Meeting {
  /// What it takes for threads whose flag is clear to get to it.
  enum class Form : std::uint8_t {
    untouched,
    in_place,  ///< They evaluate the whole expression.
    lifted,    ///< It moves in front of the statement, which they skip.
    tangled,   ///< The statement has to be taken apart first.
  };

  Form form = Form::untouched;
  const Flag* guard = nullptr;
  bool needs_guard = false;  ///< As the function's last argument, or joined with what a barrier counts.
  std::set<size_t> skipped_arguments;
  const Expr* node = nullptr;
};

/// What becomes of one statement.
struct Mend {
  const Flag* guard = nullptr;  ///< Null if all threads are really here.
  bool has_barrier = false;
  bool holds_barrier = false;  ///< In a block of its own, or in a loop's head.
  /// Threads whose guard is clear must not run it; of a declaration, only its value.
  bool is_skipped = false;
  bool skips_step = false;
  /// Of the condition of a branch or a loop around a barrier, or of the way to a jump.
  Spread spread = Spread::uniform;

  /// Of a branch: for each arm. Of a loop: for all of it, and for one turn. Of a switch: the first.
  Flag first;
  Flag second;
  bool runs_else_first = false;

  std::vector<const Flag*> clears;  ///< What a jump does in place of jumping.
  bool retires = false;             ///< It is such a jump, or holds one that leaves it.
  const Flag* vote = nullptr;       ///< The rest of the block runs only if this is set in some thread.
  Meeting meeting;

  [[nodiscard]] bool changes_anything() const;
};

struct FunctionMend {
  Flag live;
  bool has_barrier = false;
  bool takes_flag = false;  ///< `live` is a new, last parameter.
  bool retires = false;
  std::vector<Spread> parameters;
};

class Plan {
 public:
  /// With `place`, all that comes from one place in the source gets one mend, as a template's text must.
  enum class Identity : std::uint8_t { node, place };

  /// Functions that reach a barrier must have no gotos. The plan refers to the modules' nodes.
  Plan(std::span<const Module* const> modules, Identity identity);
  /// With nothing planned yet.
  Plan() = default;

  Mend& operator[](const Stmt& statement);
  FunctionMend& operator[](const Function& function);

  Traits traits;

 private:
  void join_twins(std::span<const Module* const> modules);

  std::list<Mend> mends_;
  std::list<FunctionMend> function_mends_;
  std::map<const Stmt*, Mend*> by_statement_;
  std::map<const Function*, FunctionMend*> by_function_;
};

/// One of the statements of a block.
struct Step {
  const Mend* mend = nullptr;
  bool is_declaration = false;
};

/// How many statements from the first go under one `if (guard)`. A declaration does only where all the rest
/// do.
size_t guarded_run(std::span<const Step> steps);

/// Barriers that the plan pairs otherwise than CUDA may, and loops that wait for another thread.
std::vector<Diagnostic> find_hazards(const Module& module, Plan& plan);

}  // namespace crosswarp::ir::convergence
