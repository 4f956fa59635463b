// The calls that compute values.
#include <fmt/format.h>

#include "builder/names.hpp"
#include "builder/recorder.hpp"

namespace crosswarp::ir {

using builder::Recorder;

detail::Handle detail::literal(Kind kind, long double number) {
  Recorder& recorder = Recorder::current();
  return recorder.remember(builder::constant(kind, number));
}

detail::Handle detail::named(std::string_view name, Handle value) {
  Recorder& recorder = Recorder::current();
  return recorder.remember(recorder.let(builder::checked_variable_name(name), recorder.term(value)));
}

detail::Handle detail::operate(Operation operation, Handles operands) {
  Recorder& recorder = Recorder::current();
  return recorder.keep(builder::operate(operation, recorder.terms(operands)));
}

detail::Handle detail::math(std::string_view function, Handles operands) {
  Recorder& recorder = Recorder::current();
  return recorder.keep(builder::math(find_intrinsic(function).value(), recorder.terms(operands)));
}

detail::Handle detail::converted(Handle value, Kind kind) {
  Recorder& recorder = Recorder::current();
  return recorder.keep(builder::cast(recorder.term(value), kind));
}

detail::Handle detail::reinterpreted(Handle value, Kind kind) {
  Recorder& recorder = Recorder::current();
  return recorder.keep(builder::bit_cast(recorder.term(value), kind));
}

detail::Handle detail::chosen(Handle condition, Handle if_true, Handle if_false) {
  Recorder& recorder = Recorder::current();
  return recorder.keep(
      builder::select(recorder.term(condition), recorder.term(if_true), recorder.term(if_false)));
}

detail::Handle detail::composed(std::span<const Handle> components) {
  Recorder& recorder = Recorder::current();
  return recorder.keep(builder::compose(recorder.terms(components)));
}

detail::Handle detail::dot_product(Handle left, Handle right) {
  Recorder& recorder = Recorder::current();
  return recorder.keep(builder::dot(recorder.term(left), recorder.term(right)));
}

detail::Handle detail::component(Handle vector, int index) {
  Recorder& recorder = Recorder::current();
  const builder::Term& whole = recorder.term(vector);
  if (index < 0 || static_cast<unsigned>(index) >= whole.kind.count)
    builder::fail<TypeError>(
        fmt::format("the type {} has no component {}", builder::name_of(whole.kind), index));
  return recorder.remember(builder::component(whole, index));
}

detail::Handle detail::position(std::string_view function, unsigned dimension) {
  Recorder& recorder = Recorder::current();
  if (dimension > 2) builder::fail<TypeError>(fmt::format("{} has no dimension {}", function, dimension));
  return recorder.keep(
      builder::intrinsic(find_intrinsic(function).value(), builder::u32_kind, {builder::word(dimension)}));
}

}  // namespace crosswarp::ir
