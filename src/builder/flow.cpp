// The calls that make branches and loops.
#include <algorithm>

#include "builder/recorder.hpp"
#include "ir/make.hpp"

namespace crosswarp::ir {

using builder::Recorder;

void detail::branch(Handle condition, const Steps& if_true, const Steps& if_false) {
  Recorder& recorder = Recorder::current();
  recorder.add(
      {If{recorder.term(condition).expression, recorder.nested(if_true), recorder.nested(if_false)}});
}

void detail::repeat(const Steps& body) {
  Recorder& recorder = Recorder::current();
  recorder.add({Loop{.form = Loop::Form::while_loop, .body = recorder.nested(body, true)}});
}

void detail::count(Handle first, Handle end, Handle step, const std::function<void(Handle)>& body) {
  Recorder& recorder = Recorder::current();
  const builder::Term& start = recorder.term(first);
  const builder::Term& stride = recorder.term(step);
  if (stride.is_literal() && stride.number() == 0)
    builder::fail<TypeError>("a loop's step is the constant 0");

  const std::string name(1, "ijk"[std::min<size_t>(recorder.loop_depth(), 2)]);
  Variable& counter = recorder.module().add_local(name, recorder.type_of(start.kind));
  const bool descends = stride.is_literal() && stride.number() < 0;
  Loop loop{.setup = {make::declare(counter, start.expression)},
            .condition = make::binary(descends ? Op::greater : Op::less, make::use(counter),
                                      recorder.term(end).expression),
            .step = make::compound_assign(Op::add, make::use(counter), stride.expression)};
  if (stride.is_literal() && (stride.number() == 1 || stride.number() == -1))
    loop.step = make::unary(descends ? Op::pre_decrement : Op::pre_increment, make::use(counter));
  loop.body = recorder.nested([&] { body(recorder.remember({make::use(counter), start.kind})); }, true);
  recorder.add({std::move(loop)});
}

void detail::jump(Jump where) {
  Recorder& recorder = Recorder::current();
  if (where == Jump::out_of_kernel) return recorder.add({Return{}});
  const bool breaks = where == Jump::out_of_loop;
  if (recorder.loop_depth() == 0)
    builder::fail<ScopeError>(std::string(breaks ? "break_" : "continue_") + " is outside any loop");
  recorder.add(breaks ? Stmt{Break{}} : Stmt{Continue{}});
}

std::uint64_t detail::current_block() noexcept {
  const Recorder* recorder = Recorder::current_if_any();
  return recorder != nullptr ? recorder->block() : 0;
}

void detail::check_rebinding(std::uint64_t block) {
  const Recorder* recorder = Recorder::current_if_any();
  if (recorder == nullptr || block == recorder->block() || !recorder->is_open(block)) return;
  builder::fail<ScopeError>(
      "a Value or an Array from outside a branch or a loop is assigned inside it, which would happen once, "
      "on the "
      "host; use a Var");
}

}  // namespace crosswarp::ir
