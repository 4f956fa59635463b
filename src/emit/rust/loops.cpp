#include <fmt/format.h>

#include <algorithm>

#include "emit/rust/flow.hpp"
#include "emit/rust/printer.hpp"

namespace crosswarp::emit::rust {

Printer::Frame Printer::new_frame(const ir::Loop* loop) const {
  const auto outer = std::ranges::count_if(
      frames_, [&](const Frame& frame) { return (frame.loop == nullptr) == (loop == nullptr); });
  return {loop, fmt::format("'{}{}", loop != nullptr ? "rounds" : "cases",
                            outer == 0 ? "" : std::to_string(outer + 1))};
}

void Printer::write_loop(const ir::Stmt& statement) {
  const ir::Loop& loop = *statement.as<ir::Loop>();
  const std::optional<Range> range = range_of(loop, exposed_, function_->is_host);
  for (const ir::Stmt& step : std::span(loop.setup).first(loop.setup.size() - (range ? 1 : 0)))
    write(step, Tail::none);

  const bool tests_last = loop.form == ir::Loop::Form::do_loop;
  const bool tests_in_head = !is_endless(loop) && !tests_last && loop.condition->op != ir::Op::sequence;
  const std::string head = range ? fmt::format("for {} in {}", names_.of(range->counter), range_code(*range))
                           : tests_in_head ? "while " + value(*loop.condition).text
                                           : "loop";
  const size_t first_line = out_.count();
  out_.open(head);
  out_.trailing_comment(statement.trailing_comment);
  frames_.push_back(new_frame(&loop));
  frames_.back().is_range = range.has_value();
  if (loop.unroll && !function_->is_host)
    out_.line(*loop.unroll == ir::Loop::unroll_fully ? "unroll!();"
                                                     : fmt::format("unroll!({});", *loop.unroll));
  if (!is_endless(loop) && !tests_in_head && !tests_last) write_exit_unless(*loop.condition);
  write(loop.body, Tail::none);
  if (!diverges(loop.body)) {
    if (loop.step && !range) write_effect(*loop.step);
    if (tests_last && !is_endless(loop)) write_exit_unless(*loop.condition);
  }
  out_.close();
  if (frames_.back().is_label_used) out_.prefix_line(first_line, frames_.back().label + ": ");
  frames_.pop_back();
}

std::string Printer::range_code(const Range& range) {
  const bool is_open = is_untyped(range.low) && is_untyped(range.high);
  if (is_open && range.counter->type == ir::i32()) untyped_.insert(range.counter);
  const Code bounds{
      fmt::format("{}{}{}",
                  value(range.low, is_open ? Pin::unless_default : Pin::none).within(Precedence::shift),
                  range.is_inclusive ? "..=" : "..", value(range.high).within(Precedence::shift)),
      Precedence::braced};
  if (range.stride) return method(bounds, "stride", {value(*range.stride)}).text;
  return range.is_reversed ? method(bounds, "rev").text : bounds.text;
}

/// Leaves the innermost loop.
void Printer::write_exit_unless(const ir::Expr& condition) {
  if (condition.op == ir::Op::sequence) {
    for (const ir::Expr& step : std::span(condition.operands).first(condition.operands.size() - 1))
      write_effect(step);
    return write_exit_unless(condition.operands.back());
  }
  out_.open("if " + this->condition(condition, true).text);
  out_.line("break" +
            label_of(*std::find_if(frames_.rbegin(), frames_.rend(),
                                   [](const Frame& frame) { return frame.loop != nullptr; })) +
            ';');
  out_.close();
}

/// What follows `break` or `continue` for it to reach the frame.
std::string Printer::label_of(Frame& frame) {
  bool is_needed = frame.is_block;
  for (auto inner = frames_.rbegin(); &*inner != &frame; ++inner) is_needed |= inner->is_block;
  frame.is_label_used |= is_needed;
  return is_needed ? ' ' + frame.label : "";
}

void Printer::write_break() { out_.line("break" + label_of(frames_.back()) + ';'); }

void Printer::write_continue() {
  Frame& frame =
      *std::find_if(frames_.rbegin(), frames_.rend(), [](const Frame& one) { return one.loop != nullptr; });
  const ir::Loop& loop = *frame.loop;
  if (loop.step && !frame.is_range) write_effect(*loop.step);
  if (loop.form == ir::Loop::Form::do_loop && !is_endless(loop)) write_exit_unless(*loop.condition);
  out_.line("continue" + label_of(frame) + ';');
}

}  // namespace crosswarp::emit::rust
