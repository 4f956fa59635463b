#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "ir/make.hpp"
#include "ir/passes/call_graph.hpp"
#include "ir/passes/diagnose.hpp"
#include "ir/passes/passes.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

// CUDA gives a thread 1 KiB of stack, unless the program asks for more.
constexpr std::uint64_t stack_bytes = 8192;
constexpr std::uint64_t least_depth = 32;
constexpr std::uint64_t most_depth = 512;

/// Gives functions that call one another a common body, in which calls and returns are gotos.
class StackBuilder {
 public:
  StackBuilder(Module& module, std::vector<Function*> cycle) : module_(module), cycle_(std::move(cycle)) {}

  Diagnostic run() {
    for (Function* function : cycle_)
      isolate_calls(module_, *function, [&](const Expr& node) { return is_recursive(node); });
    lay_out_frame();
    Block code;
    for (Function* function : cycle_) append_body(*function, code);
    for (Function* function : cycle_) function->body = entered_at(*function, code);

    const Function& first = *cycle_.front();
    if (any_expression(code, [&](const Expr& node) { return is_recursive(node); })) {
      return diagnose(first.location, Code::unsupported_construct,
                      fmt::format("'{}' calls itself in a way that the target cannot", first.name),
                      "give the recursive call a statement of its own");
    }
    return diagnose(
        first.location, Code::bounded_recursion,
        fmt::format("'{}' is recursive: the port keeps a stack of {} calls, and traps if it is full",
                    first.name, frames_->type.count()),
        "if it goes deeper, write it as a loop", Severity::warning);
  }

 private:
  [[nodiscard]] bool is_recursive(const Expr& node) const {
    return std::ranges::find(cycle_, node.function) != cycle_.end();
  }

  [[nodiscard]] bool has_call(const Block& block) const {
    return any_expression(block, [&](const Expr& node) { return is_recursive(node); });
  }

  void add_field(const std::string& name, const Type& type, std::uint64_t least_alignment = 0) {
    const std::uint64_t alignment = std::max(type.alignment(), least_alignment);
    const std::uint64_t offset = round_up(frame_type_->size, alignment);
    frame_type_->fields.push_back({name, with_const(type, false), offset});
    frame_type_->size = offset + type.size();
    frame_type_->alignment = std::max(frame_type_->alignment, alignment);
  }

  void add_to_frame(const Variable& variable) {
    fields_[&variable] = static_cast<unsigned>(frame_type_->fields.size());
    add_field(variable.name, variable.type, variable.alignment);
  }

  void add_declared(const Block& block) {
    for (const Stmt& statement : block) {
      const auto* node = statement.as<Declare>();
      if (node != nullptr && node->variable->storage == Storage::local) add_to_frame(*node->variable);
      if (const auto* loop = statement.as<Loop>(); loop && has_call(loop->body)) add_declared(loop->setup);
      for_each_block(statement, [&](const Block& inner) {
        if (has_call(inner)) add_declared(inner);
      });
    }
  }

  void lay_out_frame() {
    const std::string& name = cycle_.front()->name;
    frame_type_ = &module_.records.emplace_back(
        Record{.name = name + "_frame",
               .comment = "// What one call of " + name + " keeps while it makes another."});
    add_field("resume_at", i32());
    for (const Function* function : cycle_) {
      for (const Variable* parameter : function->parameters) add_to_frame(*parameter);
      add_declared(function->body);
      if (!function->result.is_void())
        results_[function] = &module_.add_local("result", function->result.unqualified());
    }
    frame_type_->size = round_up(frame_type_->size, frame_type_->alignment);
    const std::uint64_t depth =
        std::clamp(std::bit_floor(stack_bytes / frame_type_->size), least_depth, most_depth);
    frames_ = &module_.add_local("frames", Type::array_of(Type::of(*frame_type_), depth));
    frame_ = &module_.add_local("frame", Type::pointer_to(Type::of(*frame_type_)));
  }

  [[nodiscard]] Expr frame() const { return make::dereference(make::use(*frame_)); }
  [[nodiscard]] Expr slot(const Variable& variable) const {
    return make::field(frame(), fields_.at(&variable));
  }
  [[nodiscard]] Expr is_at_depth(std::uint64_t depth) const {
    return make::binary(Op::equal, make::use(*frame_),
                        make::address(make::subscript(make::use(*frames_), make::integer(i32(), depth))));
  }
  static Stmt set(Expr place, Expr value) {
    return make::evaluate(make::assign(std::move(place), std::move(value)));
  }
  [[nodiscard]] std::string start_of(const Function& function) const {
    return fmt::format("start_{}", std::ranges::find(cycle_, &function) - cycle_.begin() + 1);
  }

  void append_body(Function& function, Block& code) {
    for_each_expression(function.body, [&](Expr& node) {
      if (fields_.contains(node.variable)) node = slot(*node.variable);
    });
    function.body.push_back({Return{}});
    rewrite(function.body, function);
    code.push_back({.node = Label{start_of(function)}, .follows_blank_line = true});
    std::ranges::move(function.body, std::back_inserter(code));
  }

  void rewrite(Block& block, const Function& function) {
    Block result;
    for (Stmt& statement : block) {
      for_each_block(statement, [&](Block& inner) { rewrite(inner, function); });
      const auto* last = result.empty() ? nullptr : result.back().as<Goto>();
      if (auto* label = statement.as<Label>()) label->name += '_' + start_of(function);
      if (auto* jump = statement.as<Goto>()) jump->label += '_' + start_of(function);
      if (auto* exit = statement.as<Return>()) {
        if (last != nullptr) continue;
        if (exit->value) result.push_back(set(make::use(*results_.at(&function)), std::move(*exit->value)));
        statement.node = Goto{"leave"};
      }
      const auto* declaration = statement.as<Declare>();
      if (declaration != nullptr && !keep_declaration(statement, result)) continue;
      append_statement(std::move(statement), result);
    }
    block = std::move(result);
  }

  /// Turns the declaration of a frame's variable into its first assignment. False if nothing is left of it.
  bool keep_declaration(Stmt& statement, Block& result) {
    Declare& node = *statement.as<Declare>();
    Variable& variable = *node.variable;
    if (variable.storage == Storage::shared) {
      const auto owned = std::ranges::find(module_.locals, &variable, [](Variable& one) { return &one; });
      module_.globals.splice(module_.globals.end(), module_.locals, owned);
      return false;
    }
    if (!fields_.contains(&variable)) return true;
    if (!node.value) return false;
    if (!variable.type.is_array()) {
      statement.node = set(slot(variable), std::move(*node.value)).node;
      return true;
    }
    result.push_back(std::move(statement));
    statement = make::evaluate(make::intrinsic(
        Intrinsic::copy_bytes, make::list(make::decay(slot(variable)), make::decay(make::use(variable)),
                                          make::integer(u64(), variable.type.size()))));
    return true;
  }

  void append_statement(Stmt statement, Block& result) {
    auto* evaluation = statement.as<Evaluate>();
    Expr* call = evaluation == nullptr ? nullptr : &evaluation->expression;
    if (call != nullptr && call->op == Op::assign) call = &call->operands[1];
    if (call == nullptr || !is_recursive(*call)) return result.push_back(std::move(statement));

    const Function& callee = *call->function;
    const Expr number = make::integer(i32(), resumptions_.size() + 1);
    const std::string resumption = fmt::format("resume_{}", number.bits);
    resumptions_.push_back({.values = {number}, .body = {{Goto{resumption}}}});
    result.push_back({If{is_at_depth(frames_->type.count() - 1), {{Goto{"overflow"}}}},
                      statement.location,
                      std::exchange(statement.comment, {}),
                      {},
                      true});
    const Expr next_frame = make::subscript(make::use(*frame_), make::integer(i32(), 1));
    for (size_t i = 0; i < call->operands.size(); ++i)
      result.push_back(
          set(make::field(next_frame, fields_.at(callee.parameters[i])), std::move(call->operands[i])));
    result.push_back(set(make::field(frame(), 0), number));
    result.push_back(make::evaluate(make::unary(Op::pre_increment, make::use(*frame_))));
    result.push_back({Goto{start_of(callee)}});
    result.push_back({Label{resumption}});
    if (call == &evaluation->expression) return;
    *call = make::use(*results_.at(&callee));
    result.push_back(std::move(statement));
  }

  Block entered_at(const Function& function, const Block& code) {
    Block body = {make::declare(*frames_), make::declare(*frame_, make::decay(make::use(*frames_)))};
    for (const Function* member : cycle_) {
      if (results_.contains(member)) body.push_back(make::declare(*results_.at(member)));
    }
    for (Variable* parameter : function.parameters)
      body.push_back(set(slot(*parameter), make::use(*parameter)));
    if (&function != cycle_.front()) body.push_back({Goto{start_of(function)}});
    body.insert(
        body.end(), code.begin(),
        code.end() - (code.back().as<Goto>() != nullptr && code.back().as<Goto>()->label == "leave" ? 1 : 0));

    const bool has_result = results_.contains(&function);
    body.push_back({.node = Label{"leave"}, .follows_blank_line = true});
    body.push_back(
        {If{is_at_depth(0),
            {{Return{has_result ? std::optional(make::use(*results_.at(&function))) : std::nullopt}}}}});
    body.push_back(make::evaluate(make::unary(Op::pre_decrement, make::use(*frame_))));
    body.push_back({Switch{make::field(frame(), 0), resumptions_}});
    body.push_back({Label{"overflow"}});
    body.push_back(make::evaluate(make::intrinsic(Intrinsic::trap, {})));
    return body;
  }

  Module& module_;
  std::vector<Function*> cycle_;
  Record* frame_type_ = nullptr;
  Variable* frames_ = nullptr;
  Variable* frame_ = nullptr;
  std::map<const Variable*, unsigned> fields_;
  std::map<const Function*, Variable*> results_;
  std::vector<Switch::Case> resumptions_;
};

/// The groups of functions that call one another, all in the module's order.
std::list<std::vector<Function*>> find_cycles(Module& module) {
  const CallGraph graph(module);
  std::list<std::vector<Function*>> cycles;
  std::map<const Function*, std::vector<Function*>*> cycle_of;
  for (Function& function : module.functions) {
    if (!cycle_of.contains(&function)) {
      const FunctionSet reached = graph.reached_from(function);
      if (!reached.contains(&function)) continue;
      cycles.emplace_back();
      for (const Function* other : reached) {
        if (graph.reached_from(*other).contains(&function)) cycle_of[other] = &cycles.back();
      }
    }
    cycle_of.at(&function)->push_back(&function);
  }
  return cycles;
}

}  // namespace

std::vector<Diagnostic> remove_recursion(Module& module) {
  std::vector<Diagnostic> diagnostics;
  for (std::vector<Function*>& cycle : find_cycles(module))
    diagnostics.push_back(StackBuilder(module, std::move(cycle)).run());
  return diagnostics;
}

}  // namespace crosswarp::ir
