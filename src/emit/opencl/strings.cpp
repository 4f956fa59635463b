#include "emit/opencl/plan.hpp"
#include "ir/make.hpp"

namespace crosswarp::emit::opencl {
namespace {

class StringStore {
 public:
  explicit StringStore(ir::Module& module) : module_(module), first_global_(module.globals.begin()) {}

  void store_in(ir::Expr& node) {
    if (node.op == ir::Op::string) {
      node = ir::make::decay(ir::make::use(array_for(node.text)));
      return;
    }
    const bool takes_literals = node.is(ir::Intrinsic::print) || node.is(ir::Intrinsic::fail_assertion);
    for (ir::Expr& operand : node.operands) {
      if (!takes_literals || operand.op != ir::Op::string) store_in(operand);
    }
  }

 private:
  ir::Variable& array_for(const std::string& text) {
    ir::Variable*& array = arrays_[text];
    if (array != nullptr) return *array;
    ir::Type character = ir::Type::integer(8, true);
    character.is_const = true;
    const ir::Type type = ir::Type::array_of(character, text.size() + 1);
    std::vector<ir::Expr> characters;
    for (const char one : text)
      characters.push_back(ir::make::integer(character, static_cast<unsigned char>(one)));
    array = &*module_.globals.insert(first_global_,
                                     {.name = "text",
                                      .type = type,
                                      .storage = ir::Storage::constant,
                                      .initial_value = ir::make::aggregate(type, std::move(characters))});
    return *array;
  }

  ir::Module& module_;
  std::list<ir::Variable>::iterator first_global_;
  std::map<std::string, ir::Variable*> arrays_;
};

}  // namespace

void store_strings(ir::Module& module) {
  StringStore store(module);
  for (ir::Variable& variable : module.globals) {
    if (variable.initial_value) store.store_in(*variable.initial_value);
  }
  for (ir::Function& function : module.functions) {
    for_each_root(function.body, [&](ir::Expr& root) { store.store_in(root); });
  }
}

}  // namespace crosswarp::emit::opencl
