#pragma once

#include <crosswarp/ir/errors.hpp>
#include <crosswarp/portable_source.hpp>
#include <deque>
#include <map>
#include <optional>

#include "builder/terms.hpp"

/// A built kernel: the module's first function, and the helpers that it calls.
struct crosswarp::ir::detail::Definition {
  Module module;
  PortableSource::Entry entry;
};

namespace crosswarp::builder {

/// A function that the builder writes for an operation, once in each kernel.
struct Helper {
  std::string name;  ///< Says all that its body depends on.
  std::string comment;
  std::vector<std::string> parameters = {"a", "b", "c"};
  /// Where warps may have more than 32 lanes, a header defines it. The body holds for all other targets.
  bool depends_on_width = false;
};

/// `multiply_float4`, or `multiply_float4_float` for operands of several kinds.
std::string helper_name(std::string_view operation, const Terms& operands);

/// The kernel that this thread is building.
class Recorder {
 public:
  Recorder(std::string_view name, std::vector<std::string> parameter_names);
  ~Recorder();
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  /// Throws ScopeError if there is none.
  static Recorder& current();
  static const Recorder* current_if_any();

  [[nodiscard]] const std::string& name() const { return kernel().name; }
  [[nodiscard]] ir::Module& module() { return result_.module; }
  [[nodiscard]] ir::Function& kernel() const { return *kernel_; }
  ir::Type type_of(Kind kind) { return builder::type_of(kind, module()); }

  /// Lets the user name the term, until the current block ends. It is evaluated wherever it is used.
  Handle remember(Term term);
  /// Likewise for the value that the term has now. One that needs no variable of its own gets none.
  Handle keep(Term term);
  /// Throws ScopeError for a handle of another kernel, or of a block that has ended.
  [[nodiscard]] const Term& term(Handle handle) const;
  [[nodiscard]] Terms terms(std::span<const Handle> handles) const;

  Term add_parameter(Kind kind, bool is_buffer, bool is_const);
  /// A constant with no name is one of the builder's own, which may be folded into its use.
  Term let(std::string name, const Term& value);
  Term variable(std::string name, const Term& value);
  void assign(const Term& place, const Term& value);
  void add(ir::Stmt statement);
  void add_shared(ir::Variable& variable);

  /// The statements that `steps` adds.
  ir::Block nested(const detail::Steps& steps, bool is_loop = false);
  [[nodiscard]] size_t loop_depth() const;
  /// Differs between all blocks of all kernels.
  [[nodiscard]] std::uint64_t block() const { return open_.back().number; }
  [[nodiscard]] bool is_open(std::uint64_t block) const;

  /// On the first call `define` adds the helper's statements and gives its result, which may be void.
  Term call(const Helper& helper, const Terms& arguments, const std::function<Term(const Terms&)>& define);

  /// The body's statements are `kernel()`'s from here on.
  void close();
  detail::Definition take() { return std::move(result_); }

  std::optional<detail::WarpWidth> warp_width;
  /// In the operations of warps, stands for the lanes that take part. Null until one needs it.
  ir::Variable* lanes = nullptr;

 private:
  struct OpenBlock {
    std::uint64_t number = 0;
    bool is_loop = false;
    ir::Block statements;
  };
  struct Entry {
    Term term;
    std::uint64_t block = 0;
  };

  Recorder* outer_;
  detail::Definition result_;
  ir::Function* kernel_;
  std::vector<std::string> parameter_names_;
  std::deque<OpenBlock> open_;
  ir::Block shared_declarations_;
  std::uint64_t shared_bytes_ = 0;
  std::deque<Entry> entries_;
  std::map<std::string, std::pair<ir::Function*, Kind>> helpers_;
};

/// Names the kernel that is being built.
template <class Error>
[[noreturn]] void fail(const std::string& cause) {
  throw Error("in kernel '" + Recorder::current().name() + "': " + cause);
}

}  // namespace crosswarp::builder
