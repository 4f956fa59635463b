// Initialisation: as one value where that can be done, and else step by step in the object's own place.
#include <clang/AST/Attr.h>
#include <llvm/Support/SaveAndRestore.h>

#include "lower/clang/body.hpp"

namespace crosswarp::lower {
namespace {

using llvm::dyn_cast;

constexpr std::uint64_t longest_copied_array = 256;

struct ElementList {
  llvm::ArrayRef<clang::Expr*> elements;
  const clang::Expr* filler = nullptr;
};

std::optional<ElementList> elements_of(const clang::Expr& source) {
  if (const auto* list = dyn_cast<clang::InitListExpr>(&source))
    return ElementList{list->inits(), list->getArrayFiller()};
  if (const auto* list = dyn_cast<clang::CXXParenListInitExpr>(&source))
    return ElementList{list->getInitExprs(), list->getArrayFiller()};
  return std::nullopt;
}

bool is_zero_initializer(const clang::Expr* source) {
  if (source == nullptr || llvm::isa<clang::ImplicitValueInitExpr, clang::CXXScalarValueInitExpr>(source))
    return true;
  if (const auto* construction = dyn_cast<clang::CXXConstructExpr>(source))
    return construction->getConstructor()->isTrivial() && construction->getNumArgs() == 0;
  const std::optional<ElementList> list = elements_of(*source);
  return list && llvm::all_of(list->elements, is_zero_initializer) && is_zero_initializer(list->filler);
}

bool copies_bytes(const clang::CXXConstructExpr& source) {
  return source.getConstructor()->isTrivial() && source.getConstructor()->isCopyOrMoveConstructor();
}

bool needs_its_object(const clang::Expr& source) {
  return any_node(&source, [](const clang::Stmt& node) {
    return llvm::isa<clang::CXXDefaultInitExpr>(node) && mentions_this(&node);
  });
}

ir::Expr element_at(const ir::Expr& array, std::uint64_t index) {
  return make::subscript(array, make::integer(ir::i32(), index));
}

// An array cannot be assigned whole.
ir::Expr put(const ir::Expr& target, ir::Expr value) {
  if (!target.type.is_array()) return make::assign(target, std::move(value));
  std::vector<ir::Expr> steps;
  if (value.operands.size() < target.type.count()) steps.push_back(fill_with_zeros(target));
  for (size_t i = 0; i < value.operands.size(); ++i)
    steps.push_back(put(element_at(target, i), std::move(value.operands[i])));
  return make::sequence(std::move(steps));
}

}  // namespace

ir::Expr fill_with_zeros(const ir::Expr& place) {
  return make::intrinsic(ir::Intrinsic::fill_bytes, make::list(make::address(place), make::zero(ir::i32()),
                                                               make::integer(ir::u64(), place.type.size())));
}

bool leaves_uninitialized(const clang::Expr& source) {
  const auto* construction = dyn_cast<clang::CXXConstructExpr>(&source);
  return construction != nullptr && is_zero_initializer(construction) &&
         !construction->requiresZeroInitialization();
}

// What makes the object, once the copies are gone that C++ leaves out.
const clang::Expr& Body::essence(const clang::Expr& given) {
  const clang::Expr& source = unwrapped(given);
  if (const auto* list = dyn_cast<clang::InitListExpr>(&source);
      list != nullptr && list->isStringLiteralInit())
    return unwrapped(*list->getInit(0));
  if (!source.isPRValue() || source.getType()->isScalarType()) return source;
  if (const auto* literal = dyn_cast<clang::CompoundLiteralExpr>(&source))
    return essence(*literal->getInitializer());
  if (const auto* cast = dyn_cast<clang::CastExpr>(&source)) {
    const clang::CastKind kind = cast->getCastKind();
    if (kind == clang::CK_NoOp || kind == clang::CK_ConstructorConversion ||
        kind == clang::CK_UserDefinedConversion)
      return essence(*cast->getSubExpr());
  }
  if (const auto* copy = dyn_cast<clang::CXXConstructExpr>(&source); copy != nullptr && copy->isElidable()) {
    const auto* made =
        dyn_cast<clang::MaterializeTemporaryExpr>(copy->getArg(0)->IgnoreParenNoopCasts(context_));
    if (made != nullptr) return essence(*made->getSubExpr());
  }
  return source;
}

std::optional<std::vector<Body::Part>> Body::parts_of(const clang::Expr& source) {
  const clang::CXXRecordDecl* record = source.getType()->getAsCXXRecordDecl();
  std::optional<ElementList> list = elements_of(source);
  if (const auto* lambda = dyn_cast<clang::LambdaExpr>(&source)) {
    const auto* side = lambda->getCallOperator()->getAttr<clang::CUDADeviceAttr>();
    if (function_.is_host && side != nullptr && !side->isImplicit())
      throw Refusal{"it makes a lambda for the device"};
    list = {{lambda->capture_init_begin(), lambda->capture_size()}};
  }
  if (record == nullptr || !list) return std::nullopt;

  std::vector<Part> parts;
  llvm::ArrayRef<clang::Expr*> rest = list->elements;
  const auto add = [&](const Member& member, clang::QualType type, const clang::FieldDecl* field) {
    if (rest.empty()) return;
    parts.push_back({member, type, rest.front(), field});
    rest = rest.drop_front();
  };
  for (const clang::CXXBaseSpecifier& base : record->bases())
    add(unit_.types.base(*record, *base.getType()->getAsCXXRecordDecl()), base.getType(), nullptr);
  const auto* braces = dyn_cast<clang::InitListExpr>(&source);
  const clang::FieldDecl* chosen = braces != nullptr ? braces->getInitializedFieldInUnion() : nullptr;
  for (const clang::FieldDecl* field : record->fields()) {
    if (!field->isUnnamedBitField() && (chosen == nullptr || field == chosen))
      add(unit_.types.member(*field), field->getType(), field);
  }
  return parts;
}

bool Body::are_initial_values(const std::vector<Part>& parts) {
  return llvm::all_of(parts, [&](const Part& part) {
    if (is_zero_initializer(part.initializer)) return true;
    return part.member.index && part.member.width == 0 && has_initial_value(*part.initializer) &&
           !needs_its_object(*part.initializer);
  });
}

bool Body::has_initial_value(const clang::Expr& given) {
  const clang::Expr& source = essence(given);
  const clang::QualType type = source.getType();
  if (llvm::isa<clang::StringLiteral>(source) || source.isGLValue() || is_zero_initializer(&source))
    return true;
  if (type->isArrayType()) {
    const std::optional<ElementList> list = elements_of(source);
    return list && is_zero_initializer(list->filler) &&
           llvm::all_of(list->elements,
                        [&](const clang::Expr* element) { return has_initial_value(*element); });
  }
  if (is_passed_by_address(type) || llvm::isa<clang::CXXInheritedCtorInitExpr>(source)) return false;
  if (const std::optional<std::vector<Part>> parts = parts_of(source)) return are_initial_values(*parts);
  const auto* construction = dyn_cast<clang::CXXConstructExpr>(&source);
  return construction == nullptr || copies_bytes(*construction) ||
         unit_.returns_object(*construction->getConstructor());
}

ir::Expr Body::aggregate_of(const ir::Type& type, const std::vector<Part>& parts) {
  ir::Expr result = make::zero(type);
  const std::vector<ir::Field>& fields = type.record().fields;
  for (const Part& part : parts) {
    if (is_zero_initializer(part.initializer)) continue;
    const unsigned index = part.member.index.value();
    if (type.record().is_union) result.index = index;
    while (result.index + result.operands.size() < index)
      result.operands.push_back(make::zero(fields[result.operands.size()].type));
    result.operands.push_back(initial_value(*part.initializer, fields[index].type));
  }
  return result;
}

ir::Expr Body::initial_value(const clang::Expr& given, const ir::Type& wanted) {
  const clang::Expr& source = essence(given);
  const clang::QualType type = source.getType();
  if (const auto* literal = dyn_cast<clang::StringLiteral>(&source);
      literal != nullptr && wanted.is_array()) {
    ir::Expr result = make::zero(wanted);
    for (size_t i = 0; i < std::min<size_t>(literal->getLength(), result.type.count()); ++i)
      result.operands.push_back(make::integer(result.type.element(), literal->getCodeUnit(i)));
    return result;
  }
  if (source.isGLValue()) return make::convert(argument(source), wanted);
  if (!type->isArrayType() && !type->isRecordType()) return make::convert(value(given), wanted);
  if (is_zero_initializer(&source)) return make::zero(type_of(source));
  if (type->isArrayType()) {
    ir::Expr result = make::zero(type_of(source));
    const ElementList list = elements_of(source).value();
    for (const clang::Expr* element : list.elements)
      result.operands.push_back(initial_value(*element, result.type.element()));
    return result;
  }
  if (const std::optional<std::vector<Part>> parts = parts_of(source))
    return aggregate_of(type_of(source), *parts);
  if (const auto* list = dyn_cast<clang::CXXStdInitializerListExpr>(&source)) {
    ir::Expr array = place(*list->getSubExpr());
    const std::uint64_t count = array.type.count();
    return make::aggregate(type_of(source),
                           make::list(make::decay(std::move(array)), make::integer(ir::u64(), count)));
  }
  const auto* construction = dyn_cast<clang::CXXConstructExpr>(&source);
  if (construction == nullptr) return compute(source);
  if (copies_bytes(*construction)) {
    if (!type->getAsCXXRecordDecl()->isEmpty()) return value(*construction->getArg(0));
    return make::sequence(make::list(effect(*construction->getArg(0)), make::zero(type_of(source))));
  }
  std::vector<ir::Expr> arguments;
  add_arguments(arguments, {construction->getArgs(), construction->getNumArgs()});
  return call_function(*construction->getConstructor(), std::move(arguments));
}

ir::Expr Body::initialize(const ir::Expr& target, const clang::Expr& given) {
  const clang::Expr& source = essence(given);
  if (leaves_uninitialized(source)) return nothing();
  if (has_initial_value(source)) {
    // An empty base may lie where another has its data.
    const clang::CXXRecordDecl* record =
        source.isPRValue() ? source.getType()->getAsCXXRecordDecl() : nullptr;
    ir::Expr initial = initial_value(given, target.type);
    return record != nullptr && record->isEmpty() ? without_value(std::move(initial))
                                                  : put(target, std::move(initial));
  }
  if (const auto* construction = dyn_cast<clang::CXXConstructExpr>(&source))
    return construct(target, *construction);
  if (source.getType()->isArrayType()) return initialize_array(target, source);
  if (const auto* called = dyn_cast<clang::CallExpr>(&source)) return call(*called, &target);
  if (const auto* inherited = dyn_cast<clang::CXXInheritedCtorInitExpr>(&source))
    return construct_with(target, *inherited->getConstructor(),
                          forwarded_parameters(inherited->getConstructor()->getNumParams()));
  if (const auto* choice = dyn_cast<clang::AbstractConditionalOperator>(&source))
    return conditional(*choice,
                       [&](const clang::Expr& arm) { return make::convert(initialize(target, arm), {}); });
  std::vector<ir::Expr> steps;
  if (const auto* comma = dyn_cast<clang::BinaryOperator>(&source); comma != nullptr && comma->isCommaOp()) {
    steps.push_back(effect(*comma->getLHS()));
    steps.push_back(initialize(target, *comma->getRHS()));
  } else if (const std::optional<std::vector<Part>> parts = parts_of(source)) {
    if (llvm::any_of(*parts, [](const Part& part) { return part.member.width > 0; }) ||
        target.type.record().is_union)
      steps.push_back(fill_with_zeros(target));
    for (const Part& part : *parts) {
      const llvm::SaveAndRestore outer(
          this_, llvm::isa<clang::CXXDefaultInitExpr>(part.initializer) ? make::address(target) : this_);
      steps.push_back(initialize_part(target, part));
    }
  } else {
    steps.push_back(make::assign(target, compute(source)));
  }
  return make::sequence(std::move(steps));
}

ir::Expr Body::initialize_part(const ir::Expr& object, const Part& part) {
  if (part.member.width > 0) {
    ir::Function& set = *unit_.accessors(*part.field).set;
    return make::call(set,
                      make::list(make::address(object), make::convert(value(*part.initializer), set.result)));
  }
  if (part.type->isIncompleteArrayType()) return nothing();
  return initialize(member_place(object, part.member, part.type), *part.initializer);
}

ir::Expr Body::initialize_array(const ir::Expr& target, const clang::Expr& source) {
  std::vector<ir::Expr> steps;
  if (const auto* copy = dyn_cast<clang::ArrayInitLoopExpr>(&source)) {
    ir::Expr from = address(*copy->getCommonExpr()->getSourceExpr());
    if (source.getType().isTriviallyCopyableType(context_))
      return make::intrinsic(
          ir::Intrinsic::copy_bytes,
          make::list(make::address(target), std::move(from), make::integer(ir::u64(), target.type.size())));
    if (target.type.count() > longest_copied_array)
      throw Refusal{"this array of objects is too long to copy", "copy it in a loop"};
    opaque_values_[copy->getCommonExpr()] = make::dereference(saved(std::move(from), steps));
    for (std::uint64_t i = 0; i < target.type.count(); ++i) {
      const llvm::SaveAndRestore outer(array_index_, i);
      steps.push_back(initialize(element_at(target, i), *copy->getSubExpr()));
    }
    return make::sequence(std::move(steps));
  }
  const std::optional<ElementList> list = elements_of(source);
  if (!list) throw cannot("initialise an array in this way");
  const bool has_rest = list->elements.size() < target.type.count();
  if (has_rest && is_zero_initializer(list->filler)) steps.push_back(fill_with_zeros(target));
  for (size_t i = 0; i < list->elements.size(); ++i)
    steps.push_back(initialize(element_at(target, i), *list->elements[i]));
  if (has_rest && !is_zero_initializer(list->filler)) {
    steps.push_back(for_each_element(
        target, list->elements.size(), false,
        [&](Body& body, const ir::Expr& element) { return body.initialize(element, *list->filler); }));
  }
  return make::sequence(std::move(steps));
}

ir::Expr Body::construct(const ir::Expr& target, const clang::CXXConstructExpr& source) {
  if (target.type.is_array())
    return for_each_element(target, 0, false, [&](Body& body, const ir::Expr& element) {
      return body.construct(element, source);
    });
  if (copies_bytes(source)) return make::assign(target, value(*source.getArg(0)));
  std::vector<ir::Expr> steps;
  if (source.requiresZeroInitialization() && !source.getConstructor()->getParent()->isEmpty())
    steps.push_back(fill_with_zeros(target));
  std::vector<ir::Expr> arguments;
  add_arguments(arguments, {source.getArgs(), source.getNumArgs()});
  steps.push_back(construct_with(target, *source.getConstructor(), std::move(arguments)));
  return make::sequence(std::move(steps));
}

ir::Expr Body::construct_with(const ir::Expr& target, const clang::CXXConstructorDecl& constructor,
                              std::vector<ir::Expr> arguments) {
  const bool returns_object = unit_.returns_object(constructor);
  if (!returns_object) arguments.insert(arguments.begin(), make::address(target));
  ir::Expr called = call_function(constructor, std::move(arguments));
  return returns_object && !constructor.getParent()->isEmpty() ? make::assign(target, std::move(called))
                                                               : called;
}

}  // namespace crosswarp::lower
