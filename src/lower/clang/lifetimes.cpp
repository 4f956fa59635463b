// Temporaries, destructors, new and delete.
#include <llvm/Support/SaveAndRestore.h>

#include "lower/clang/body.hpp"

namespace crosswarp::lower {
namespace {

bool does_nothing(const clang::CXXDestructorDecl* destructor);

bool is_destroyed_silently(clang::QualType type) {
  const clang::CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return record == nullptr || record->hasTrivialDestructor() || does_nothing(record->getDestructor());
}

bool does_nothing(const clang::CXXDestructorDecl* destructor) {
  const clang::CXXRecordDecl& record = *destructor->getParent();
  return destructor->hasTrivialBody() &&
         llvm::all_of(record.bases(),
                      [](const auto& base) { return is_destroyed_silently(base.getType()); }) &&
         llvm::all_of(record.fields(),
                      [](const auto* field) { return is_destroyed_silently(field->getType()); });
}

}  // namespace

ir::Expr Body::full(llvm::function_ref<ir::Expr()> lower) {
  const llvm::SaveAndRestore outer(temporary_cleanups_, {});
  ir::Expr result = lower();
  if (temporary_cleanups_.empty()) return result;
  std::vector<ir::Expr> steps;
  if (result.type.is_void()) {
    steps.push_back(std::exchange(result, nothing()));
  } else {
    result = saved(std::move(result), steps);
  }
  std::move(temporary_cleanups_.rbegin(), temporary_cleanups_.rend(), std::back_inserter(steps));
  steps.push_back(std::move(result));
  return make::sequence(std::move(steps));
}

ir::Expr Body::materialize(const clang::Expr& source, const clang::VarDecl* extended_by) {
  clang::Qualifiers qualifiers;
  const ir::Expr object =
      make::use(temporary(unit_.types.of(context_.getUnqualifiedArrayType(source.getType(), qualifiers))));
  if (extended_by != nullptr) unit_.program.temporaries.erase(object.variable);
  std::vector<ir::Expr> steps = make::list(initialize(object, source));
  if (std::optional<ir::Expr> cleanup = destroy(object, source.getType())) {
    if (guards_ > 0) {
      ir::Variable& flag = unit_.program.module.add_local("is_constructed", ir::Type::boolean());
      emit(make::declare(flag, make::boolean(false)));
      steps.push_back(make::assign(make::use(flag), make::boolean(true)));
      ir::Expr once = make::sequence(
          make::list(make::assign(make::use(flag), make::boolean(false)), std::move(*cleanup)));
      cleanup = make::select(make::use(flag), std::move(once), nothing());
    }
    if (extended_by != nullptr) {
      cleanups_.push_back({std::move(*cleanup), extended_by, scope_end_});
    } else {
      temporary_cleanups_.push_back(std::move(*cleanup));
    }
  }
  steps.push_back(make::address(object));
  return make::sequence(std::move(steps));
}

std::optional<ir::Expr> Body::destroy(const ir::Expr& object, clang::QualType type) {
  if (is_destroyed_silently(type)) return std::nullopt;
  if (const clang::ArrayType* array = context_.getAsArrayType(type)) {
    return for_each_element(object, 0, true, [&](Body& body, const ir::Expr& element) {
      return body.destroy(element, array->getElementType()).value();
    });
  }
  return call_function(*type->getAsCXXRecordDecl()->getDestructor(), make::list(make::address(object)));
}

// An expression cannot hold a loop, so the loop gets a function.
ir::Expr Body::for_each_element(const ir::Expr& array, std::uint64_t first, bool is_reversed,
                                llvm::function_ref<ir::Expr(Body&, const ir::Expr&)> step) {
  const ir::Type& type = array.type.element();
  const std::string name =
      (type.is_record() ? type.record().name : "array") + (is_reversed ? "_destroy_all" : "_construct_all");
  ir::Function& function =
      unit_.add_function(name, {}, {{"elements", ir::Type::pointer_to(type)}, {"count", ir::u64()}});
  function.is_library = true;
  const ir::Expr elements = make::use(*function.parameters[0]);
  const ir::Expr count = make::use(*function.parameters[1]);
  const ir::Expr one = make::integer(ir::u64(), 1);

  ir::Loop loop{.form = ir::Loop::Form::for_loop, .condition = make::convert(count, ir::Type::boolean())};
  loop.step = make::unary(ir::Op::pre_decrement, count);
  const ir::Expr element = is_reversed ? make::subscript(elements, make::binary(ir::Op::subtract, count, one))
                                       : make::dereference(elements);
  Body body(unit_, function, user_);
  loop.body = body.nested({}, [&] {
    body.emit(body.full([&] { return step(body, element); }));
    if (!is_reversed) body.emit(make::unary(ir::Op::pre_increment, elements));
  });
  function.body.push_back({std::move(loop)});
  return make::call(function,
                    make::list(make::address(make::subscript(array, make::integer(ir::i32(), first))),
                               make::integer(ir::u64(), array.type.count() - first)));
}

ir::Expr Body::new_expression(const clang::CXXNewExpr& source) {
  const clang::QualType type = source.getAllocatedType();
  const clang::Expr* initializer = source.getInitializer();
  if (initializer != nullptr && leaves_uninitialized(essence(*initializer))) initializer = nullptr;
  const bool only_zeroes =
      initializer != nullptr && source.isArray() && llvm::isa<clang::ImplicitValueInitExpr>(initializer);
  if (source.isArray() && ((initializer != nullptr && !only_zeroes) || !is_destroyed_silently(type))) {
    throw cannot("construct the elements of a 'new[]'", "allocate with malloc, and construct in a loop");
  }
  std::vector<ir::Expr> steps;
  ir::Expr size = make::integer(ir::u64(), unit_.types.of(type).size());
  if (const std::optional<const clang::Expr*> count = source.getArraySize())
    size = saved(make::binary(ir::Op::multiply, make::convert(value(**count), ir::u64()), std::move(size)),
                 steps);

  const clang::FunctionDecl& allocator = *source.getOperatorNew();
  ir::Expr memory;
  if (allocator.isReservedGlobalPlacementOperator()) {
    memory = value(*source.getPlacementArg(0));
  } else if (unit_.text.is_users(allocator.getLocation())) {
    std::vector<ir::Expr> arguments{size};
    for (const clang::Expr* extra : source.placement_arguments()) arguments.push_back(argument(*extra));
    memory = call_function(allocator, std::move(arguments));
  } else {
    memory = make::intrinsic(ir::Intrinsic::allocate, {size});
  }
  const ir::Expr pointer = saved(make::convert(std::move(memory), type_of(source)), steps);
  if (only_zeroes) {
    steps.push_back(make::intrinsic(ir::Intrinsic::fill_bytes, {pointer, make::zero(ir::i32()), size}));
  } else if (initializer != nullptr) {
    steps.push_back(initialize(make::dereference(pointer), *initializer));
  }
  steps.push_back(pointer);
  return make::sequence(std::move(steps));
}

ir::Expr Body::delete_expression(const clang::CXXDeleteExpr& source) {
  const clang::QualType type = source.getDestroyedType();
  const clang::CXXRecordDecl* record = type->getAsCXXRecordDecl();
  const clang::CXXDestructorDecl* destructor =
      record != nullptr && record->hasDefinition() ? record->getDestructor() : nullptr;
  if ((source.isArrayForm() && !is_destroyed_silently(type)) ||
      unit_.text.is_users(source.getOperatorDelete()->getLocation())) {
    throw cannot("use this kind of 'delete'", "call the destructor, and free the memory");
  }
  std::vector<ir::Expr> steps;
  const ir::Expr pointer = saved(value(*source.getArgument()), steps);
  const bool is_virtual = destructor != nullptr && destructor->isVirtual() && !source.isArrayForm();
  if (std::optional<ir::Expr> call = is_virtual
                                         ? call_with(unit_.virtual_dispatcher(*destructor, user_), {pointer})
                                         : destroy(make::dereference(pointer), type))
    steps.push_back(make::select(make::convert(pointer, ir::Type::boolean()), std::move(*call), nothing()));
  steps.push_back(make::intrinsic(ir::Intrinsic::release, {pointer}));
  return make::sequence(std::move(steps));
}

}  // namespace crosswarp::lower
