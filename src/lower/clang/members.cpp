// What a function does apart from its statements: parameters, captures, and the construction and destruction
// of bases and members.
#include <clang/AST/ASTLambda.h>
#include <clang/AST/DeclTemplate.h>

#include "lower/clang/body.hpp"
#include "lower/clang/names.hpp"

namespace crosswarp::lower {

void Body::define(const clang::FunctionDecl& definition) {
  if (definition.isInvalidDecl())
    throw Refusal{"'" + function_.name + "' has errors", "correct them", Code::source_error};
  bind_parameters(definition);
  const auto* method = llvm::dyn_cast<clang::CXXMethodDecl>(&definition);
  if (method != nullptr && method->isLambdaStaticInvoker()) return define_lambda_invoker(*method);
  if (this_ && clang::isLambdaCallOperator(method)) bind_captures(*method->getParent());
  if (const auto* constructor = llvm::dyn_cast<clang::CXXConstructorDecl>(&definition))
    return define_constructor(*constructor);
  if (llvm::isa<clang::CXXDestructorDecl>(definition)) add_member_cleanups(*method->getParent());
  if (definition.getBody() == nullptr)
    throw Refusal{"'" + function_.name + "' has no body", "define it", Code::source_error};
  std::ranges::move(block_of(definition.getBody()), std::back_inserter(function_.body));
  const auto* exit = function_.body.empty() ? nullptr : function_.body.back().as<ir::Return>();
  leave_to(0);
  if (exit != nullptr && !exit->value) function_.body.pop_back();
  if (exit == nullptr && definition.isMain()) emit({ir::Return{make::zero(function_.result)}});
}

void Body::bind_parameters(const clang::FunctionDecl& definition) {
  auto next = function_.parameters.begin();
  if (is_passed_by_address(definition.getReturnType())) result_ = make::dereference(make::use(**next++));
  if (static_cast<size_t>(function_.parameters.end() - next) > definition.getNumParams())
    this_ = make::use(**next++);
  for (const clang::ParmVarDecl* parameter : definition.parameters()) {
    ir::Variable& variable = **next++;
    variable.name = name_of(*parameter, variable.name);
    const clang::QualType type = parameter->getType();
    ir::Expr bound = make::use(variable);
    if (!function_.is_kernel && is_passed_by_address(type)) {
      bound = make::dereference(std::move(bound));
    } else if (const ir::Type own = unit_.types.of(type); own != variable.type) {
      // The unit that declared the function did not know the record that this points to.
      ir::Variable& copy = unit_.program.module.add_local(variable.name, own);
      emit(make::declare(copy, make::convert(std::move(bound), own)));
      bound = make::use(copy);
    } else {
      bound.type = variable.type = own;
    }
    places_[parameter] =
        type->isReferenceType() && bound.type.is_pointer() ? make::dereference(std::move(bound)) : bound;
  }
}

void Body::bind_captures(const clang::CXXRecordDecl& closure) {
  llvm::DenseMap<const clang::ValueDecl*, clang::FieldDecl*> captures;
  clang::FieldDecl* outer = nullptr;
  closure.getCaptureFields(captures, outer);
  const ir::Expr self = make::dereference(*this_);
  const auto captured = [&](const clang::FieldDecl& field) {
    return member_place(self, unit_.types.member(field), field.getType());
  };
  for (const auto& [variable, field] : captures)
    places_[variable] =
        field->getType()->isReferenceType() ? make::dereference(captured(*field)) : captured(*field);
  if (outer != nullptr)
    this_ = outer->getType()->isPointerType() ? captured(*outer) : make::address(captured(*outer));
}

void Body::define_constructor(const clang::CXXConstructorDecl& constructor) {
  const clang::CXXRecordDecl& record = *constructor.getParent();
  if (!this_) {
    const auto* body = llvm::dyn_cast_or_null<clang::CompoundStmt>(constructor.getBody());
    std::vector<Part> parts;
    for (const clang::CXXCtorInitializer* one : constructor.inits()) {
      if (!one->isMemberInitializer() || mentions_this(one->getInit())) break;
      parts.push_back({unit_.types.member(*one->getMember()), one->getMember()->getType(), one->getInit(),
                       one->getMember()});
    }
    if (body != nullptr && body->body_empty() && parts.size() == constructor.getNumCtorInitializers() &&
        are_initial_values(parts))
      return emit({ir::Return{full([&] { return aggregate_of(function_.result, parts); })}});

    ir::Variable& self = unit_.program.module.add_local("self", function_.result);
    emit(make::declare(self, make::zero(self.type)));
    constructed_ = make::use(self);
    this_ = make::address(*constructed_);
  }
  // Between its bases and its members, the object becomes one of its own class.
  const llvm::ArrayRef<clang::CXXCtorInitializer*> initializers(constructor.init_begin(),
                                                                constructor.init_end());
  const auto members = initializers.drop_while(
      [](const clang::CXXCtorInitializer* one) { return !one->isAnyMemberInitializer(); });
  for (const clang::CXXCtorInitializer* base : initializers.drop_back(members.size()))
    run_initializer(constructor, *base);
  if (record.isDynamicClass()) emit(unit_.mark_class(record, *this_));
  for (const clang::CXXCtorInitializer* member : members) run_initializer(constructor, *member);
  std::ranges::move(block_of(constructor.getBody()), std::back_inserter(function_.body));
  if (constructed_) emit({ir::Return{constructed_}});
}

void Body::run_initializer(const clang::CXXConstructorDecl& constructor,
                           const clang::CXXCtorInitializer& initializer) {
  ir::Expr object = make::dereference(*this_);
  const clang::Expr& source = *initializer.getInit();
  if (initializer.isDelegatingInitializer()) return emit(full([&] { return initialize(object, source); }));

  Part part{.initializer = &source, .field = initializer.getAnyMember()};
  if (initializer.isBaseInitializer()) {
    part.type = clang::QualType(initializer.getBaseClass(), 0);
    part.member = unit_.types.base(*constructor.getParent(), *part.type->getAsCXXRecordDecl());
  } else {
    part.type = part.field->getType();
    part.member = unit_.types.member(*part.field);
  }
  if (const clang::IndirectFieldDecl* indirect = initializer.getIndirectMember()) {
    for (const clang::NamedDecl* link : indirect->chain().drop_back()) {
      const auto& unnamed = *llvm::cast<clang::FieldDecl>(link);
      object = member_place(std::move(object), unit_.types.member(unnamed), unnamed.getType());
    }
  }
  emit(full([&] { return initialize_part(object, part); }));
}

void Body::add_member_cleanups(const clang::CXXRecordDecl& record) {
  if (record.isUnion()) return;
  if (record.isDynamicClass()) emit(unit_.mark_class(record, *this_));
  const auto add = [&](const Member& member, clang::QualType type) {
    if (type.isDestructedType() == clang::QualType::DK_none) return;
    if (auto call = destroy(member_place(make::dereference(*this_), member, type), type))
      cleanups_.push_back({std::move(*call)});
  };
  for (const clang::CXXBaseSpecifier& base : record.bases())
    add(unit_.types.base(record, *base.getType()->getAsCXXRecordDecl()), base.getType());
  for (const clang::FieldDecl* field : record.fields()) add(unit_.types.member(*field), field->getType());
}

// The function that a lambda without captures converts to. Clang leaves its body to the code generator.
void Body::define_lambda_invoker(const clang::CXXMethodDecl& invoker) {
  const clang::CXXRecordDecl& closure = *invoker.getParent();
  const clang::FunctionDecl* target = closure.getLambdaCallOperator();
  if (const clang::TemplateArgumentList* arguments = invoker.getTemplateSpecializationArgs()) {
    void* position = nullptr;
    target = target->getDescribedFunctionTemplate()->findSpecialization(arguments->asArray(), position);
  }
  std::vector<ir::Expr> arguments = forwarded_parameters(invoker.getNumParams());
  arguments.insert(
      arguments.begin(),
      make::address(make::use(temporary(unit_.types.of(context_.getRecordType(&closure)), "closure"))));
  if (result_) arguments.insert(arguments.begin(), make::address(*result_));
  ir::Expr called = call_function(*target, std::move(arguments));
  if (called.type.is_void()) return emit(std::move(called));
  emit({ir::Return{std::move(called)}});
}

std::vector<ir::Expr> Body::forwarded_parameters(size_t count) {
  std::vector<ir::Expr> arguments;
  arguments.reserve(count);
  for (ir::Variable* parameter : llvm::ArrayRef(function_.parameters).take_back(count))
    arguments.push_back(make::use(*parameter));
  return arguments;
}

}  // namespace crosswarp::lower
