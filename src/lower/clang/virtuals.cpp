// Where an object would point to its table of virtual functions, it holds a number for its class. A virtual
// call is a switch over the classes that the unit constructs.
#include <clang/AST/RecordLayout.h>
#include <fmt/format.h>

#include "lower/clang/body.hpp"
#include "lower/clang/names.hpp"

namespace crosswarp::lower {
namespace {

// With one table for each object, `this` is the same for every overrider.
bool has_one_table(const clang::CXXRecordDecl& record) {
  const clang::CXXRecordDecl* primary = record.getASTContext().getASTRecordLayout(&record).getPrimaryBase();
  return record.getNumVBases() == 0 &&
         llvm::all_of(record.bases(), [&](const clang::CXXBaseSpecifier& specifier) {
           const clang::CXXRecordDecl* base = specifier.getType()->getAsCXXRecordDecl();
           return !base->isDynamicClass() || (base == primary && has_one_table(*base));
         });
}

ir::Expr class_slot(ir::Expr object) {
  return make::dereference(make::convert(std::move(object), ir::Type::pointer_to(ir::u64())));
}

}  // namespace

ir::Expr Unit::mark_class(const clang::CXXRecordDecl& record, ir::Expr object) {
  if (!has_one_table(record)) {
    throw cannot(
        fmt::format("make a '{}' (which inherits virtually, or virtual functions from several bases)",
                    name_of(record)),
        "give it one base with virtual functions");
  }
  ir::Expr number = make::integer(
      ir::u64(), program.class_numbers.try_emplace(types.link_name(record), program.class_numbers.size() + 1)
                     .first->second);
  number.text = "class_" + name_of(record);
  if (!llvm::is_contained(llvm::make_first_range(classes_), &record)) classes_.emplace_back(&record, number);
  return make::assign(class_slot(std::move(object)), std::move(number));
}

ir::Function& Unit::virtual_dispatcher(const clang::CXXMethodDecl& method, const ir::Location& user) {
  if (is_linked_)
    throw cannot("make a virtual call in linked files", "put the classes and the kernel in one file");
  const auto known = std::ranges::find(virtual_calls_, method.getCanonicalDecl(), &VirtualCall::method);
  if (known != virtual_calls_.end()) return *known->dispatcher;
  ir::Function& function = add_function(name_of(method) + "_virtual", {}, {});
  function.location = user;
  add_signature(function, method);
  ir::Variable& self = *function.parameters.at(is_passed_by_address(method.getReturnType()) ? 1 : 0);
  function.body = {{ir::Switch{class_slot(make::use(self))}},
                   make::evaluate(make::intrinsic(ir::Intrinsic::trap, {}))};
  if (!function.result.is_void()) function.body.push_back({ir::Return{make::zero(function.result)}});
  virtual_calls_.push_back({method.getCanonicalDecl(), &function, user});
  return function;
}

void Unit::add_virtual_cases() {
  for (VirtualCall& call : virtual_calls_) {
    ir::Function& dispatcher = *call.dispatcher;
    for (; call.classes_seen < classes_.size(); ++call.classes_seen) {
      const auto& [record, number] = classes_[call.classes_seen];
      const clang::CXXRecordDecl* owner = call.method->getParent();
      if (!clang::declaresSameEntity(record, owner) && !record->isDerivedFrom(owner)) continue;
      std::vector<ir::Expr> arguments;
      arguments.reserve(dispatcher.parameters.size());
      for (ir::Variable* parameter : dispatcher.parameters) arguments.push_back(make::use(*parameter));
      const clang::CXXMethodDecl* overrider = call.method->getCorrespondingMethodInClass(record);
      if (overrider->isPureVirtual() && !overrider->isDefined()) continue;
      ir::Expr called = call_with(function(*overrider, call.user), std::move(arguments));

      ir::Switch::Case one{.values = {number}};
      if (dispatcher.result.is_void()) {
        one.body = {make::evaluate(std::move(called)), {ir::Return{}}};
      } else {
        one.body = {{ir::Return{make::convert(std::move(called), dispatcher.result)}}};
      }
      dispatcher.body[0].as<ir::Switch>()->cases.push_back(std::move(one));
    }
  }
}

}  // namespace crosswarp::lower
