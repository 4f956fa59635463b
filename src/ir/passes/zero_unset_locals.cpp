// Follows, byte by byte, what each local may still lack, through branches and into the functions that are
// given its address. Along a path that only shrinks, so the first turn of a loop stands for all.
#include <algorithm>
#include <bitset>
#include <utility>

#include "ir/make.hpp"
#include "ir/passes/declarations.hpp"
#include "ir/passes/gotos.hpp"
#include "ir/passes/local_facts.hpp"
#include "ir/passes/passes.hpp"

namespace crosswarp::ir {
namespace {

/// A larger record takes as long to clear as an array.
constexpr size_t largest_zeroed = 256;
using ByteSet = std::bitset<largest_zeroed>;
using UnsetBytes = LocalFacts<ByteSet, std::bit_or<>>;

ByteSet first_bytes(std::uint64_t count) { return ~(~ByteSet() << count); }

/// Without padding and arrays.
ByteSet scalar_bytes(const Type& type) {
  if (type.is_scalar()) return first_bytes(type.size());
  ByteSet bytes;
  if (type.is_record()) {
    for (const Field& field : type.record().fields) bytes |= scalar_bytes(field.type) << field.offset;
  }
  return bytes;
}

void for_each_declaration(auto& block, const auto& visit) {
  for_each_statement(block, [&](auto& statement) {
    if (auto* declaration = statement.template as<Declare>()) visit(*declaration);
  });
}

/// What a function does with the bytes that one of its parameters points to.
struct PointeeUse {
  ByteSet reads = ~ByteSet();  ///< Perhaps before it has set them.
  ByteSet sets;                ///< On every path.
};

class Zeroer {
 public:
  explicit Zeroer(Module& module) : module_(module) {}
  /// Mends the function, once, and says how it uses each parameter.
  const std::vector<PointeeUse>& run(Function& function);

 private:
  Module& module_;
  std::map<const Function*, std::vector<PointeeUse>> uses_;
};

/// One walk over a function. Where control cannot get, nothing is unset.
class UnsetReads {
 public:
  UnsetReads(const Function& function, Zeroer& zeroer) : zeroer_(zeroer) {
    for (const Variable* parameter : function.parameters) {
      if (!parameter->type.is_pointer()) continue;
      left_unset_[parameter] = {};
      unset_.set(*parameter, ~ByteSet());
    }
    unset_.set(result_, first_bytes(1));
    // A goto may pass a declaration by.
    if (has_gotos(function))
      for_each_declaration(function.body, [&](const Declare& one) { declare(one, true); });
    follow(function.body);
    reaches_end_ = unset_.of(result_).any();
    leave_function();
  }

  [[nodiscard]] bool reaches_end() const { return reaches_end_; }
  [[nodiscard]] bool reads(const Variable& local) const { return read_unset_.contains(&local); }
  /// Those that it reads, and whose declaration may be skipped or repeated.
  [[nodiscard]] VariableSet misplaced() const {
    VariableSet locals = not_declared_once_;
    std::erase_if(locals, [&](const Variable* one) { return !reads(*one); });
    return locals;
  }
  [[nodiscard]] PointeeUse use_of(const Variable& parameter) const {
    if (!left_unset_.contains(&parameter)) return {};
    return {reads(parameter) ? read_unset_.at(&parameter) : ByteSet(), ~left_unset_.at(&parameter)};
  }

 private:
  /// Where a place starts. A pointer parameter stands for what it points to.
  struct Part {
    const Variable* whole = nullptr;  ///< Null if it is not known.
    std::uint64_t offset = 0;
  };

  void follow(const Block& block) {
    for (const Stmt& statement : block) follow(statement);
  }

  void follow(const Stmt& statement) {
    if (const auto* loop = statement.as<Loop>()) return follow_loop(*loop);
    for_each_root(statement, [&](const Expr& root) { evaluate(root); });
    if (const auto* declaration = statement.as<Declare>()) {
      declare(*declaration, loop_depth_ > 0);
    } else if (const auto* scope = statement.as<Scope>()) {
      follow(scope->body);
    } else if (const auto* branch = statement.as<If>()) {
      UnsetBytes other = unset_;
      follow(branch->then_body);
      std::swap(unset_, other);
      follow(branch->else_body);
      unset_.widen(other);
    } else if (const auto* choice = statement.as<Switch>()) {
      follow_switch(*choice);
    } else if (const auto* label = statement.as<Label>()) {
      unset_.widen(at_labels_[label->name]);
    } else if (const auto* jump = statement.as<Goto>()) {
      jump_to(at_labels_[jump->label]);
    } else if (statement.as<Return>() != nullptr) {
      leave_function();
    } else if (statement.as<Evaluate>() == nullptr) {
      jump_to(statement.as<Break>() != nullptr ? at_breaks_ : at_continues_);
    }
  }

  void declare(const Declare& declaration, bool may_not_run_once) {
    const Variable& variable = *declaration.variable;
    if (declaration.value || variable.storage != Storage::local || variable.type.size() > largest_zeroed)
      return;
    unset_.set(variable, scalar_bytes(variable.type));
    if (may_not_run_once) not_declared_once_.insert(&variable);
  }

  void follow_loop(const Loop& loop) {
    follow(loop.setup);
    const UnsetBytes outer_breaks = std::exchange(at_breaks_, {});
    const UnsetBytes outer_continues = std::exchange(at_continues_, {});
    const auto test = [&] {
      if (!loop.condition || (loop.condition->op == Op::literal && loop.condition->bits != 0)) return;
      evaluate(*loop.condition);
      at_breaks_.widen(unset_);
    };
    if (loop.form != Loop::Form::do_loop) test();
    ++loop_depth_;
    follow(loop.body);
    --loop_depth_;
    unset_.widen(std::exchange(at_continues_, outer_continues));
    if (loop.step) evaluate(*loop.step);
    if (loop.form == Loop::Form::do_loop) test();
    unset_ = std::exchange(at_breaks_, outer_breaks);
  }

  void follow_switch(const Switch& choice) {
    const UnsetBytes at_start = unset_;
    const bool has_default = std::ranges::any_of(choice.cases, &Switch::Case::is_default);
    const UnsetBytes outer_breaks = std::exchange(at_breaks_, has_default ? UnsetBytes() : at_start);
    for (const Switch::Case& one : choice.cases) {
      unset_.widen(at_start);
      follow(one.body);
    }
    unset_.widen(std::exchange(at_breaks_, outer_breaks));
  }

  void jump_to(UnsetBytes& target) { target.widen(std::exchange(unset_, {})); }

  void leave_function() {
    for (auto& [parameter, bytes] : left_unset_) bytes |= unset_.of(*parameter);
    unset_ = {};
  }

  void evaluate(const Expr& node) {
    const std::vector<Expr>& operands = node.operands;
    if (node.is_place()) return read(locate(node), scalar_bytes(node.type));
    if (node.op == Op::address) return read(locate(operands[0]), ~ByteSet());
    if (node.op == Op::call) return call(node);
    if (node.op == Op::assign) {
      evaluate(operands[1]);
      return write(locate(operands[0]), first_bytes(operands[0].type.size()));
    }
    if ((node.is(Intrinsic::copy_bytes) || node.is(Intrinsic::fill_bytes)) && operands[2].op == Op::literal) {
      const Part target = locate_pointee(operands[0]);
      read(locate_pointee(operands[1]), first_bytes(operands[2].bits));
      return write(target, first_bytes(operands[2].bits));
    }
    if (node.is_lazy()) return choose(node);
    for (const Expr& operand : operands) evaluate(operand);
  }

  void choose(const Expr& choice) {
    evaluate(choice.operands[0]);
    UnsetBytes other = unset_;
    evaluate(choice.operands[1]);
    std::swap(unset_, other);
    if (choice.op == Op::select) evaluate(choice.operands[2]);
    unset_.widen(other);
  }

  void call(const Expr& node) {
    const std::vector<PointeeUse>& uses = zeroer_.run(*node.function);
    std::vector<Part> parts;
    parts.reserve(node.operands.size());
    for (const Expr& argument : node.operands) parts.push_back(locate_pointee(argument));
    for (size_t i = 0; i < uses.size(); ++i) read(parts[i], uses[i].reads);
    for (size_t i = 0; i < uses.size(); ++i) write(parts[i], uses[i].sets);
  }

  /// Evaluates all that leads to the place.
  Part locate(const Expr& place) {
    if (place.op == Op::variable && !left_unset_.contains(place.variable)) return {place.variable};
    if (place.op == Op::dereference) return locate_pointee(place.operands[0]);
    if (place.op == Op::field) {
      const Part record = locate(place.operands[0]);
      return {record.whole, record.offset + place.operands[0].type.record().fields[place.index].offset};
    }
    if (place.op == Op::variable) {
      // The pointer may go anywhere from here.
      read({place.variable}, ~ByteSet());
    } else if (place.op == Op::subscript) {
      for (const Expr& operand : place.operands) evaluate(operand);
    } else {
      evaluate(place);
    }
    return {};
  }

  /// Evaluates any value.
  Part locate_pointee(const Expr& value) {
    if (value.op == Op::address) return locate(value.operands[0]);
    if (value.op == Op::variable && left_unset_.contains(value.variable)) return {value.variable};
    if (value.op == Op::convert && value.type.is_pointer() && value.operands[0].type.is_pointer())
      return locate_pointee(value.operands[0]);
    evaluate(value);
    return {};
  }

  void read(const Part& part, const ByteSet& bytes) {
    if (part.whole == nullptr) return;
    const ByteSet lacking = unset_.of(*part.whole) & (bytes << part.offset);
    if (lacking.any()) read_unset_[part.whole] |= lacking;
  }

  void write(const Part& part, const ByteSet& bytes) {
    if (part.whole != nullptr) unset_.set(*part.whole, unset_.of(*part.whole) & ~(bytes << part.offset));
  }

  Zeroer& zeroer_;
  Variable result_;  ///< It is unset until the function returns.
  UnsetBytes unset_;
  UnsetBytes at_breaks_;
  UnsetBytes at_continues_;
  std::map<std::string, UnsetBytes> at_labels_;
  std::map<const Variable*, ByteSet> read_unset_;
  std::map<const Variable*, ByteSet> left_unset_;  ///< Behind each pointer parameter, at any return.
  VariableSet not_declared_once_;
  size_t loop_depth_ = 0;
  bool reaches_end_ = false;
};

const std::vector<PointeeUse>& Zeroer::run(Function& function) {
  const auto [entry, is_new] = uses_.try_emplace(&function, function.parameters.size());
  std::vector<PointeeUse>& uses = entry->second;
  if (!is_new || function.is_host) return uses;
  // `int x = x;` only silences a warning.
  for_each_declaration(function.body, [](Declare& one) {
    if (one.value && one.value->variable == one.variable) one.value.reset();
  });
  const UnsetReads found(function, *this);
  for (size_t i = 0; i < uses.size(); ++i) uses[i] = found.use_of(*function.parameters[i]);

  declare_first(module_, function, found.misplaced());
  for_each_declaration(function.body, [&](Declare& one) {
    if (found.reads(*one.variable)) one.value = make::zero(one.variable->type);
  });
  if (found.reaches_end() && !function.result.is_void())
    function.body.push_back({Return{make::zero(function.result)}});
  return uses;
}

}  // namespace

void zero_unset_locals(Module& module) {
  Zeroer zeroer(module);
  for (Function& function : module.functions) zeroer.run(function);
}

}  // namespace crosswarp::ir
