// The calls that declare, read and write memory.
#include <fmt/format.h>

#include "builder/names.hpp"
#include "builder/recorder.hpp"
#include "ir/make.hpp"
#include "ir/passes/places.hpp"

namespace crosswarp::ir {
namespace {

using builder::fail;
using builder::Recorder;
using builder::Term;

Variable& add_dynamic_shared(Module& module, Variable variable) {
  if (!module.globals.empty()) {
    fail<TypeError>(fmt::format("'{}' would lie where '{}' does: a kernel has one dynamic shared array",
                                variable.name, module.globals.front().name));
  }
  variable.storage = Storage::dynamic_shared;
  return module.globals.emplace_back(std::move(variable));
}

void check_length(const std::string& name, const Type& element, std::size_t count) {
  constexpr std::uint64_t most_bytes = 512 << 10;  // What a thread may have on NVIDIA's GPUs.
  if (count == 0 || count > most_bytes / element.size())
    fail<TypeError>(fmt::format("the array '{}' cannot have {} elements", name, count));
}

}  // namespace

detail::Handle detail::parameter(Kind kind, bool is_buffer, bool is_const) {
  Recorder& recorder = Recorder::current();
  return recorder.remember(recorder.add_parameter(kind, is_buffer, is_const));
}

detail::Handle detail::variable(std::string_view name, Handle value) {
  Recorder& recorder = Recorder::current();
  return recorder.remember(recorder.variable(builder::checked_variable_name(name), recorder.term(value)));
}

detail::Handle detail::array(std::string_view name, Kind kind, Memory memory, std::size_t count) {
  Recorder& recorder = Recorder::current();
  Variable wanted{.name = builder::checked_variable_name(name),
                  .type = Type::array_of(recorder.type_of(kind), count)};
  if (memory == Memory::dynamic_shared)
    return recorder.remember({make::use(add_dynamic_shared(recorder.module(), std::move(wanted))), kind});

  check_length(wanted.name, wanted.type.element(), count);
  Variable& declared = recorder.module().locals.emplace_back(std::move(wanted));
  if (memory == Memory::shared) {
    declared.storage = Storage::shared;
    recorder.add_shared(declared);
  } else {
    recorder.add(make::declare(declared, make::zero(declared.type)));
  }
  return recorder.remember({make::use(declared), kind});
}

detail::Handle detail::element(Handle array, Handle index) {
  Recorder& recorder = Recorder::current();
  const Term& whole = recorder.term(array);
  const Term& position = recorder.term(index);
  const std::uint64_t count = whole.expression.type.count();
  if (position.is_literal() && (position.number() < 0 || (count != 0 && position.number() >= count)))
    fail<TypeError>(
        fmt::format("'{}' has no element {:.0f}", whole.expression.variable->name, position.number()));
  return recorder.remember({make::subscript(whole.expression, position.expression), whole.kind});
}

detail::Handle detail::load(Handle place) {
  Recorder& recorder = Recorder::current();
  return recorder.remember(recorder.let({}, recorder.term(place)));
}

void detail::store(Handle place, Handle value) {
  Recorder& recorder = Recorder::current();
  recorder.assign(recorder.term(place), recorder.term(value));
}

void detail::update(Handle place, Operation operation, Handle value) {
  Recorder& recorder = Recorder::current();
  const Term& target = recorder.term(place);
  const Term& operand = recorder.term(value);
  if (builder::is_vector(target.kind) || target.kind.bits < 32)
    return recorder.assign(target, builder::operate(operation, {target, operand}));
  builder::check_operand(operation, target.kind, operand);
  recorder.add(make::evaluate(
      make::compound_assign(builder::operator_for(operation), target.expression, operand.expression)));
}

detail::Handle detail::atomic(std::string_view function, Handle place, Handles operands) {
  Recorder& recorder = Recorder::current();
  const Term& target = recorder.term(place);
  if (const Variable* own = variable_of(target.expression); own != nullptr && own->storage == Storage::local)
    fail<TypeError>(
        fmt::format("{} takes a buffer or a shared array, and '{}' is one thread's", function, own->name));
  builder::Terms arguments = recorder.terms(operands);
  arguments.insert(arguments.begin(), {make::address(target.expression), target.kind});
  return recorder.keep(builder::intrinsic(find_intrinsic(function).value(), target.kind, arguments));
}

void detail::synchronize(std::string_view function) {
  Recorder::current().add(make::evaluate(make::intrinsic(find_intrinsic(function).value(), {})));
}

}  // namespace crosswarp::ir
