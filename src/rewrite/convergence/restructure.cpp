// Edits are made from the inside out: each takes the text as it is by then, and puts it back with more around
// it.
#include "rewrite/convergence/restructure.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ir/walk.hpp"
#include "rewrite/convergence/signatures.hpp"
#include "rewrite/convergence/values.hpp"
#include "rewrite/lines.hpp"
#include "support/text.hpp"

namespace crosswarp::rewrite::convergence {
namespace {

using ir::convergence::Step;
using Kind = Statement::Kind;
using Statements = std::span<const Statement>;

Span span_of(Statements statements) { return {statements.front().span.begin, statements.back().span.end}; }

/// The mend of the branch, the loop or the switch itself.
const Mend& own_mend(const Statement& statement) {
  const auto own = std::ranges::find_if(statement.origins, [](const Origin& origin) {
    return origin.mend->holds_barrier && origin.node->as<ir::Scope>() == nullptr;
  });
  return own != statement.origins.end() ? *own->mend : statement.mend;
}

class Restructurer {
 public:
  Restructurer(Draft& draft, const ir::Function& function, ir::convergence::Plan& plan, Files& files)
      : draft_(draft), tokens_(draft.tokens), function_(function), plan_(plan), files_(files) {}

  void run(size_t name, const Statement& body) {
    const ir::convergence::FunctionMend& own = plan_[function_];
    first_ = name;
    last_ = body.last;
    const std::string line = draft_.line_at(body.children.front().first);
    const std::string outer = draft_.line_at(body.last);
    if (line.size() > outer.size()) draft_.indentation = line.substr(outer.size());
    const bool has_result = own.live.is_used && !function_.result.is_void();
    const std::string type = has_result ? result_type(draft_, name) : "";
    if (has_result) result_ = own.retires ? fresh_name("result") : "{}";

    const std::string live = own.live.is_used ? name_of(&own.live) : "";
    mend_list(body.children, false);
    const Statement& last = body.children.back();
    if (has_result && (tokens_[last.first] != "return" || last.mend.guard != nullptr))
      draft_.surround(span_of(body.children), "", line + leave_function());
    std::string opening;
    if (own.retires && !own.takes_flag) opening += fmt::format("{}bool {} = true;", line, live);
    if (own.retires && has_result) opening += fmt::format("{}{} {}{{}};", line, type, result_);
    open_with(body, opening);
    if (own.takes_flag) add_flag_parameter(draft_, name, live, files_);
  }

 private:
  std::string fresh_name(std::string_view stem) {
    std::string name(stem);
    for (int number = 2; draft_.mentions(first_, last_, name) || !names_.insert(name).second; ++number)
      name = fmt::format("{}_{}", stem, number);
    return name;
  }

  std::string name_of(const Flag* flag) {
    if (flag == nullptr) return "true";
    std::string& name = flags_[flag];
    return name.empty() ? name = fresh_name(flag->name()) : name;
  }

  std::string both(const Flag* flag, const std::string& condition) {
    if (flag == nullptr) return condition;
    return names_.contains(condition) ? name_of(flag) + " && " + condition
                                      : fmt::format("{} && ({})", name_of(flag), condition);
  }

  std::string declare(const Flag& flag, const std::string& value) {
    return fmt::format("bool {} = {};", name_of(&flag), value);
  }
  std::string vote(const Flag* flag) { return fmt::format("cw::any_thread({})", name_of(flag)); }
  [[nodiscard]] std::string leave_function() const {
    return result_.empty() ? "return;" : "return " + result_ + ";";
  }

  void open_with(const Statement& compound, const std::string& text) {
    const unsigned start = tokens_[compound.first].end();
    draft_.surround({start, start}, text, "");
  }

  // Puts the lines above the statements, and above their pragmas.
  void put_above(Statements statements, const std::string& lines) {
    const Statement& first = statements[0];
    const std::string line = line_break_at(tokens_, first.span.begin);
    if (!lines.empty()) draft_.surround(span_of(statements), margin_of(first) + lines + line, "");
  }

  // How much less than the statement its pragma is indented.
  [[nodiscard]] std::string margin_of(const Statement& statement) const {
    const std::string_view own = tokens_.indentation(tokens_[statement.first].offset);
    return std::string(own.substr(std::min(own.size(), tokens_.indentation(statement.span.begin).size())));
  }

  // With `is_in_switch`, no declaration may be added that a later case would jump past.
  void mend_list(Statements statements, bool is_in_switch) {
    for (size_t i = 0; i < statements.size();) {
      const size_t run = length_of_run(statements.subspan(i));
      const Statements part = statements.subspan(i, std::max<size_t>(run, 1));
      const size_t names_before = names_.size();
      check(part[0]);
      const std::string lifted = mend_meeting(part[0]);
      run > 0 ? guard(part) : mend(part[0]);
      put_above(part, lifted);
      if (is_in_switch && names_.size() > names_before && part[0].kind != Kind::compound) enclose(part, "");
      i += part.size();

      const Flag* flag = part.back().mend.vote;
      if (flag != nullptr && flag->kind == Flag::Kind::live) {
        draft_.surround(
            span_of(part), "",
            fmt::format("{}if (!{}) {}", draft_.line_at(part[0].first), vote(flag), leave_function()));
      } else if (flag != nullptr && i < statements.size() && is_in_one_arm(statements.subspan(i))) {
        mend_list(statements.subspan(i), false);
        return enclose(statements.subspan(i), fmt::format("if ({}) ", vote(flag)));
      }
    }
  }

  [[nodiscard]] bool is_in_one_arm(Statements statements) const {
    return draft_.arm_of(statements.front().first) == draft_.arm_of(statements.back().last);
  }

  // A guard must open and close in one arm of any `#if`.
  [[nodiscard]] size_t length_of_run(Statements statements) const {
    const Mend unplanned{.guard = statements[0].mend.guard};
    const Mend obstacle;
    std::vector<Step> steps;
    for (const Statement& statement : statements) {
      if (!steps.empty() &&
          (steps.back().mend->guard == nullptr || (steps.size() > 1 && steps.back().mend->has_barrier)))
        break;
      steps.push_back({statement.origins.empty() ? &unplanned : &statement.mend,
                       is_declaration(draft_, statement, last_)});
    }
    size_t run = ir::convergence::guarded_run(steps);
    while (run > 1 && !is_in_one_arm(statements.first(run))) {
      steps[run - 1] = {&obstacle};
      run = ir::convergence::guarded_run(steps);
    }
    return run;
  }

  void check(const Statement& statement) const {
    const Mend& mend = statement.mend;
    if (mend.meeting.form == Meeting::Form::tangled) {
      throw Obstacle{statement.first,
                     "not all threads evaluate the part of this statement that leads to a barrier",
                     "put the barrier in a statement of its own, under `if` or in a loop's body"};
    }
    const bool is_written_out = statement.kind != Kind::simple && statement.kind != Kind::macro_head;
    const auto owns_flag = [](const Origin& one) {
      return one.mend->first.is_used || one.mend->second.is_used || one.mend->skips_step;
    };
    const bool is_mixed = mend.has_barrier && mend.is_skipped && mend.meeting.form != Meeting::Form::lifted;
    if (is_mixed || (!is_written_out && (std::ranges::any_of(statement.origins, owns_flag) ||
                                         (statement.kind == Kind::simple && mend.has_barrier &&
                                          mend.retires && !mend.is_skipped)))) {
      throw Obstacle{statement.first,
                     "a macro or a template puts a barrier and other work into this one statement",
                     "write its parts out"};
    }
  }

  void enclose(Statements statements, const std::string& head) {
    const Span span = span_of(statements);
    draft_.put(span, margin_of(statements[0]) + head + draft_.braced(draft_.take(span), statements[0].first));
  }

  // Returns the declaration that a lifted meeting becomes.
  std::string mend_meeting(const Statement& statement) {
    const Meeting& meeting = statement.mend.meeting;
    const bool is_lifted = meeting.form == Meeting::Form::lifted;
    if (!is_lifted && !meeting.needs_guard && meeting.skipped_arguments.empty()) return "";
    // The library's functions with no result only wait for a group, of whichever kind it is.
    if (meeting.node->op == ir::Op::call && meeting.node->function->is_library &&
        meeting.node->type.is_void())
      return "";
    const Span call = guard_meeting(draft_, statement, name_of(meeting.guard), files_);
    if (!is_lifted) return "";
    const std::string name = fresh_name("value");
    std::string declaration = fmt::format(
        "{} {} = {};", meeting.node->type.is_number() ? "const auto" : "auto&&", name, draft_.take(call));
    draft_.put(call, name);
    return declaration;
  }

  void guard(Statements statements) {
    const Statement& first = statements[0];
    const Flag* flag = first.mend.guard;
    std::string label;
    replace_jumps(statements.back(), true, true, label);
    if (statements.size() == 1 && first.kind == Kind::branch && first.children.size() == 1 &&
        has_plain_condition(first)) {
      const Span condition = inside(first.open);
      draft_.put(condition, both(flag, draft_.take(condition)));
    } else if (statements.size() == 1 && (first.kind == Kind::compound || is_one_step(first))) {
      draft_.surround(first.span, fmt::format("if ({}) ", name_of(flag)), "");
    } else {
      enclose(statements, fmt::format("if ({}) ", name_of(flag)));
    }
    if (!label.empty()) draft_.surround(span_of(statements), "", draft_.line_at(first.first) + label + ":;");
  }

  // Whether it is surely one statement in the port too, whatever macros it uses.
  bool is_one_step(const Statement& statement) {
    if (statement.kind != Kind::simple || statement.origins.empty() ||
        is_declaration(draft_, statement, last_))
      return false;
    const std::string text = draft_.take(statement.span);
    draft_.put(statement.span, text);

    const bool may_be_macro = tokens_[statement.first] != "return" &&
                              is_one_of(tokens_[draft_.next(statement.first)], {"(", ";"}) &&
                              !is_one_of(tokens_[statement.first], {"break", "continue"});
    return !may_be_macro && std::ranges::count(text, ';') == 1 && !contains(text, "\n");
  }

  [[nodiscard]] Span inside(size_t open) const {
    return draft_.span(draft_.next(open), draft_.previous(draft_.closer(open)));
  }

  [[nodiscard]] bool has_plain_condition(const Statement& statement) const {
    const size_t close = draft_.closer(statement.open);
    const auto declares = [&](size_t i) {
      return tokens_[i] == ";" || (tokens_[i] == "=" && draft_.previous(i) != draft_.next(statement.open));
    };
    return tokens_[draft_.previous(statement.open)] != "constexpr" &&
           draft_.find(draft_.next(statement.open), close, declares) == close;
  }

  // A jump that is not the last thing that its thread would do in the statement becomes a goto to `label`.
  void replace_jumps(const Statement& statement, bool is_last, bool is_in_list, std::string& label) {
    const bool keeps_last = is_last && (statement.kind == Kind::branch || statement.kind == Kind::compound);
    for (const Statement& child : statement.children) {
      const bool is_compound = statement.kind == Kind::compound;
      replace_jumps(child, keeps_last && (!is_compound || &child == &statement.children.back()), is_compound,
                    label);
    }
    if (statement.mend.clears.empty()) return;

    std::string cleared;
    for (const Flag* flag : statement.mend.clears) cleared.insert(0, name_of(flag) + " = ");
    std::vector<std::string> steps = {cleared + "false;"};
    const Span span = draft_.span(statement.first, statement.last);
    const bool is_written_out = is_one_of(tokens_[statement.first], {"return", "break", "continue"});
    const std::string text = draft_.take(span);
    if (!is_written_out) {
      check_hidden_return(statement, is_last);
      steps.push_back(fmt::format("[&] {{ {} {}true; }}();", text, cleared));
    } else if (const std::string_view value =
                   trim(std::string_view(text).substr(tokens_[statement.first].text.size()));
               value != ";") {
      steps.insert(steps.begin(),
                   fmt::format("{}{}", function_.result.is_void() ? "" : result_ + " = ", value));
    }
    if (!is_last && label.empty()) label = fresh_name("retired");
    if (!is_last) steps.push_back("goto " + label + ";");
    draft_.put(span, is_in_list || steps.size() == 1
                         ? fmt::format("{}", fmt::join(steps, draft_.line_at(statement.first)))
                         : fmt::format("{{ {} }}", fmt::join(steps, " ")));
  }

  // A macro that may return is run in a lambda, which the return then leaves.
  void check_hidden_return(const Statement& statement, bool is_last) const {
    const auto leaves_lambda = [&](const Origin& one) {
      const auto* declaration = one.node->as<ir::Declare>();
      return one.node->as<ir::Break>() != nullptr || one.node->as<ir::Continue>() != nullptr ||
             (declaration != nullptr && draft_.mentions(statement.last, last_, declaration->variable->name));
    };
    if (!is_last || !function_.result.is_void() || statement.kind != Kind::simple ||
        std::ranges::any_of(statement.origins, leaves_lambda))
      throw Obstacle{statement.first, "a macro hides a jump past a barrier", "write it out"};
  }

  void mend(const Statement& statement) {
    const Mend& all = statement.mend;
    if (!all.holds_barrier && !statement.origins.empty()) {
      if (all.is_skipped) return guard_initial_values(draft_, statement, name_of(all.guard), plan_.traits);
      std::string label;
      replace_jumps(statement, true, true, label);
      if (!label.empty()) draft_.surround(statement.span, "", draft_.line_at(statement.first) + label + ":;");
      return;
    }
    const Mend& own = own_mend(statement);
    if (own.first.is_used && statement.kind != Kind::choice && tokens_[statement.first] != "for" &&
        !has_plain_condition(statement))
      throw Obstacle{statement.first, "this condition declares a variable",
                     "declare it in a statement of its own"};
    mend_setup(statement);
    if (statement.kind == Kind::compound) return mend_list(statement.children, false);
    if (statement.kind == Kind::branch && own.first.is_used) return mend_branch(statement, own);

    const Flag* inner = own.first.is_used ? &own.first : own.guard;
    const std::string inner_name = name_of(inner);
    for (const Statement& child : statement.children) {
      const bool has_turns = statement.kind == Kind::loop && own.second.is_used;
      statement.kind == Kind::choice
          ? mend_cases(child)
          : mend_body(statement, child, has_turns ? declare(own.second, inner_name) : "");
    }
    if (statement.kind == Kind::loop) mend_loop_head(statement, own, inner);
    if (own.first.is_used) put_above({&statement, 1}, declare(own.first, name_of(own.guard)));
  }

  void mend_setup(const Statement& statement) {
    for (const Statement& setup : statement.setup) {
      if (!setup.mend.is_skipped) continue;
      if (is_declaration(draft_, setup, last_)) {
        guard_initial_values(draft_, setup, name_of(setup.mend.guard), plan_.traits);
      } else {
        guard_value(draft_, setup.first, draft_.previous(setup.last), name_of(setup.mend.guard));
      }
    }
  }

  void mend_cases(const Statement& body) {
    const Statements all = body.children;
    for (auto first = all.begin(); first != all.end();) {
      const auto end = std::ranges::find(first, all.end(), Kind::label, &Statement::kind);
      // `[[fallthrough]];` must stay next to its label.
      const bool falls_through = end != first && tokens_[(end - 1)->first] == "[";
      mend_list({first, end - (falls_through ? 1 : 0)}, true);
      first = end == all.end() ? end : end + 1;
    }
  }

  [[nodiscard]] static bool changes(const Statement& statement) {
    return std::ranges::any_of(statement.origins,
                               [](const Origin& one) { return one.mend->changes_anything(); }) ||
           std::ranges::any_of(statement.children, changes);
  }

  // Mends the body of a branch or a loop, and gives it braces if it changes.
  void mend_body(const Statement& owner, const Statement& body, const std::string& opening) {
    const bool has_braces = body.kind == Kind::compound;
    const Statements statements = has_braces ? Statements(body.children) : Statements(&body, 1);
    if (statements.empty() || (opening.empty() && !changes(body))) return;
    mend_list(statements, false);
    if (has_braces && !opening.empty()) return open_with(body, draft_.line_at(statements[0].first) + opening);
    put_above(statements, opening);
    if (!has_braces) draft_.put(body.span, in_braces(owner, body));
  }

  std::string in_braces(const Statement& owner, const Statement& body) {
    const std::string text = draft_.take(body.span);
    const bool is_indented = draft_.line_at(body.first) != draft_.line_at(owner.first);
    return is_indented
               ? fmt::format("{{{}{}{}}}", draft_.line_at(body.first), text, draft_.line_at(owner.first))
               : draft_.braced(text, owner.first);
  }

  void mend_branch(const Statement& statement, const Mend& own) {
    if (!std::ranges::all_of(statement.children, [&](const Statement& arm) {
          return draft_.arm_of(arm.first) == draft_.arm_of(statement.first) && is_in_one_arm({&arm, 1});
        }))
      throw Obstacle{statement.first, "a directive splits this branch",
                     "put the whole statement into the arm of the `#if`"};
    std::vector<std::string> lines = {
        declare(own.first, both(own.guard, draft_.take(inside(statement.open))))};
    if (statement.children.size() > 1)
      lines.push_back(declare(
          own.second, (own.guard != nullptr ? name_of(own.guard) + " && !" : "!") + name_of(&own.first)));
    const size_t first_arm = lines.size();
    for (const Statement& arm : statement.children) {
      const Flag* flag = &arm == &statement.children[0] ? &own.first : &own.second;
      const Statements parts = arm.kind == Kind::compound ? Statements(arm.children) : Statements(&arm, 1);
      const bool waits = holds_barrier(arm);
      std::string label;
      waits ? mend_list(parts, false) : replace_jumps(arm, true, true, label);
      const std::string text = arm.kind == Kind::compound ? draft_.take(arm.span) : in_braces(statement, arm);
      lines.push_back(fmt::format("if ({}) {}", waits ? vote(flag) : name_of(flag), text));
      if (!label.empty()) lines.back() += draft_.line_at(statement.first) + label + ":;";
    }
    if (own.runs_else_first) std::swap(lines[first_arm], lines.back());
    draft_.replace(statement.span, fmt::format("{}", fmt::join(lines, draft_.line_at(statement.first))));
  }

  [[nodiscard]] static bool holds_barrier(const Statement& statement) {
    return statement.mend.has_barrier || std::ranges::any_of(statement.children, holds_barrier);
  }

  void mend_loop_head(const Statement& loop, const Mend& own, const Flag* inner) {
    if (!own.first.is_used && !own.skips_step) return;
    const size_t close = draft_.closer(loop.open);
    const bool is_for = tokens_[loop.first] == "for";
    if (is_for && loop.setup.empty())
      throw Obstacle{loop.first, "threads leave this range-based loop at different times",
                     "write a loop with a condition"};
    const size_t start = is_for ? loop.setup[0].last : loop.open;
    const size_t end = is_for ? draft_.find(draft_.next(start), close, ";") : close;
    if (own.skips_step) guard_value(draft_, draft_.next(end), draft_.previous(close), name_of(inner));
    if (!own.first.is_used) return;

    const Span between{tokens_[start].end(), tokens_[end].offset};
    const std::string condition(trim(draft_.take(between)));
    std::string test = name_of(inner);
    if (own.meeting.form == Meeting::Form::in_place) {
      test += fmt::format(" = ({}) && {}", condition, name_of(inner));
    } else if (!condition.empty() && condition != "true" && condition != "1") {
      test += " = " + both(inner, condition);
    }
    draft_.put(between, fmt::format("{}cw::any_thread({})", is_for ? " " : "", test));
  }

  Draft& draft_;
  const frontend::TokenFile& tokens_;
  const ir::Function& function_;
  ir::convergence::Plan& plan_;
  Files& files_;
  size_t first_ = 0;
  size_t last_ = 0;
  std::string result_;
  std::set<std::string> names_;
  std::map<const Flag*, std::string> flags_;
};

}  // namespace

void restructure(std::span<const ir::Function* const> instances, ir::convergence::Plan& plan, Files& files) {
  const ir::Location& place = instances[0]->location;
  Draft draft(files.at(*place.file));
  const size_t name = token_at(draft.tokens, place);
  Origins origins;
  for (const ir::Function* function : instances) {
    ir::for_each_statement(function->body, [&](const ir::Stmt& statement) {
      const ir::Location& at = statement.location;
      origins[at.file && *at.file == *place.file ? token_at(draft.tokens, at) : name].push_back(
          {&statement, &plan[statement]});
    });
  }
  const Statement body = read_body(draft, find_body(draft, name), origins);
  for (const auto& [token, unwritten] : origins) {
    if (std::ranges::any_of(unwritten, [](const Origin& one) { return one.mend->changes_anything(); })) {
      throw Obstacle{
          token,
          "a destructor, a macro or an included file adds code here that threads which have left must skip",
          "write that code out, or end the object's scope before any barrier"};
    }
  }
  Restructurer(draft, *instances[0], plan, files).run(name, body);
  draft.commit();
}

}  // namespace crosswarp::rewrite::convergence
