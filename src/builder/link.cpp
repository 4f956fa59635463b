#include <algorithm>
#include <map>

#include "builder/passes.hpp"
#include "ir/walk.hpp"

namespace crosswarp::builder {
namespace {

class Linker {
 public:
  explicit Linker(ir::Module& module) : module_(module) {}

  void add(const ir::Module& part) {
    for (const ir::Record& record : part.records) {
      const auto known = std::ranges::find(module_.records, record.name, &ir::Record::name);
      records_[&record] = known != module_.records.end() ? &*known : &module_.records.emplace_back(record);
    }
    for (const ir::Variable& variable : part.globals) variables_[&variable] = &add(variable, module_.globals);
    std::vector<ir::Function*> added;
    for (const ir::Function& function : part.functions) {
      const auto known = std::ranges::find_if(module_.functions, [&](const ir::Function& other) {
        return function.is_library && other.is_library && other.name == function.name;
      });
      if (known == module_.functions.end()) added.push_back(&module_.functions.emplace_back(function));
      functions_[&function] = known != module_.functions.end() ? &*known : added.back();
    }
    for (ir::Function* function : added) redirect(*function);
  }

 private:
  ir::Variable& add(const ir::Variable& variable, std::list<ir::Variable>& list) const {
    ir::Variable& copy = list.emplace_back(variable);
    redirect(copy.type);
    return copy;
  }

  void redirect(ir::Type& type) const {
    const bool is_const = type.is_const;
    if (type.is_record()) {
      type = ir::Type::of(*records_.at(&type.record()));
    } else if (type.is_pointer() || type.is_array()) {
      ir::Type element = type.element();
      redirect(element);
      type = type.is_pointer() ? ir::Type::pointer_to(element) : ir::Type::array_of(element, type.count());
    }
    type.is_const = is_const;
  }

  void redirect(ir::Variable*& variable) {
    ir::Variable*& copy = variables_[variable];
    if (copy == nullptr) copy = &add(*variable, module_.locals);
    variable = copy;
  }

  void redirect(ir::Function& function) {
    redirect(function.result);
    for (ir::Variable*& parameter : function.parameters) redirect(parameter);
    for_each_statement(function.body, [&](ir::Stmt& statement) {
      if (auto* declaration = statement.as<ir::Declare>()) redirect(declaration->variable);
    });
    for_each_expression(function.body, [&](ir::Expr& node) {
      redirect(node.type);
      if (node.variable != nullptr) redirect(node.variable);
      if (node.function != nullptr) node.function = functions_.at(node.function);
    });
  }

  ir::Module& module_;
  std::map<const ir::Record*, const ir::Record*> records_;
  std::map<const ir::Variable*, ir::Variable*> variables_;
  std::map<const ir::Function*, ir::Function*> functions_;
};

}  // namespace

void link_into(ir::Module& module, const ir::Module& part) { Linker(module).add(part); }

}  // namespace crosswarp::builder
