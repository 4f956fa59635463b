// Calls of what has no body: the primitives of the portable library, the C library, and the compiler's own.
#include <clang/Basic/Builtins.h>
#include <fmt/format.h>
#include <llvm/ADT/StringSwitch.h>

#include "frontend/clang/definitions.hpp"
#include "lower/clang/body.hpp"

namespace crosswarp::lower {
namespace {

using ir::Intrinsic;
using ir::Op;

std::optional<Intrinsic> library_intrinsic(llvm::StringRef name, bool takes_floating) {
  if (name == "abs" || name == "labs" || name == "llabs")
    return takes_floating ? Intrinsic::fabs : Intrinsic::abs;
  const auto known = llvm::StringSwitch<std::optional<Intrinsic>>(name)
                         .Case("printf", Intrinsic::print)
                         .Case("memcpy", Intrinsic::copy_bytes)
                         .Case("memset", Intrinsic::fill_bytes)
                         .Case("malloc", Intrinsic::allocate)
                         .Case("free", Intrinsic::release)
                         .Case("clock", Intrinsic::clock)
                         .Cases("trap", "abort", Intrinsic::trap)
                         .Case("__assert_fail", Intrinsic::fail_assertion)
                         .Case("__syncthreads", Intrinsic::barrier)
                         .Cases("nearbyint", "nearbyintf", Intrinsic::rint)
                         .Cases("scalbn", "scalbnf", Intrinsic::ldexp)
                         .Default(std::nullopt);
  if (known || !takes_floating) return known;
  std::optional<Intrinsic> found = ir::find_intrinsic(name);
  if (!found && (name.ends_with("f") || name.ends_with("l"))) found = ir::find_intrinsic(name.drop_back());
  return found >= Intrinsic::rsqrt ? found : std::nullopt;
}

// Whether it is the same on the host, where the C library does the printing and the allocating.
bool is_computation(std::optional<Intrinsic> which) {
  return which >= Intrinsic::min || which == Intrinsic::copy_bytes || which == Intrinsic::fill_bytes;
}

// The portable library's definition of what the C library declares for the host.
const clang::FunctionDecl* device_twin(const clang::FunctionDecl& callee, llvm::StringRef name) {
  clang::ASTContext& context = callee.getASTContext();
  for (const clang::NamedDecl* found : context.getTranslationUnitDecl()->lookup(&context.Idents.get(name))) {
    const auto* twin = llvm::dyn_cast<clang::FunctionDecl>(found);
    if (twin != nullptr && twin->isDefined() &&
        context.hasSameFunctionTypeIgnoringExceptionSpec(twin->getType(), callee.getType()))
      return twin;
  }
  return nullptr;
}

ir::Expr trailing_zeros(ir::Expr number) {
  return make::intrinsic(Intrinsic::leading_zeros,
                         make::list(make::intrinsic(Intrinsic::reverse_bits, make::list(std::move(number)))));
}

// `number` is used once for each byte.
ir::Expr swapped_bytes(const ir::Expr& number) {
  const ir::Type word = number.type.bits() < 32 ? ir::u32() : number.type;
  const unsigned last = number.type.bits() - 8;
  std::optional<ir::Expr> result;
  for (unsigned bit = 0; bit <= last; bit += 8) {
    ir::Expr byte = make::binary(Op::shift_right, make::convert(number, word), make::integer(ir::i32(), bit));
    byte = make::binary(Op::bit_and, std::move(byte), make::integer(word, 255));
    byte = make::binary(Op::shift_left, std::move(byte), make::integer(ir::i32(), last - bit));
    result = result ? make::binary(Op::bit_or, std::move(*result), std::move(byte)) : byte;
  }
  return make::convert(std::move(*result), number.type);
}

}  // namespace

ir::Expr Body::intrinsic(Intrinsic which, const clang::CallExpr& source) {
  std::vector<ir::Expr> arguments;
  add_arguments(arguments, {source.getArgs(), source.getNumArgs()});
  try {
    return make::convert(make::intrinsic(which, std::move(arguments)), type_of(source));
  } catch (const std::invalid_argument& error) {
    throw Refusal{error.what(), "convert them to a type of 32 or 64 bits", Code::unsupported_api};
  }
}

std::optional<ir::Expr> Body::compiler_builtin(const clang::CallExpr& source, llvm::StringRef name) {
  const auto first = [&] { return value(*source.getArg(0)); };
  if (name == "expect" || name == "expect_with_probability" || name == "assume_aligned" || name == "launder")
    return first();
  if (name == "assume" || name == "unreachable" || name == "prefetch") return nothing();
  if (name == "addressof") return address(*source.getArg(0));
  if (name == "constant_p" || name == "is_constant_evaluated") return make::zero(type_of(source));

  std::vector<ir::Expr> steps;
  if (name.starts_with("bswap")) {
    const ir::Expr number = saved(first(), steps);
    steps.push_back(swapped_bytes(number));
    return make::sequence(std::move(steps));
  }
  const llvm::StringRef stem = name.rtrim('l');
  if (stem == "popcount") return intrinsic(Intrinsic::popcount, source);
  if (stem == "clz") return intrinsic(Intrinsic::leading_zeros, source);
  if (stem == "ctz") return trailing_zeros(first());
  if (stem == "parity")
    return make::binary(Op::bit_and, intrinsic(Intrinsic::popcount, source), make::integer(ir::i32(), 1));
  if (stem != "ffs") return std::nullopt;
  const ir::Expr number = saved(first(), steps);
  steps.push_back(make::select(make::convert(number, ir::Type::boolean()),
                               make::binary(Op::add, trailing_zeros(number), make::integer(ir::i32(), 1)),
                               make::zero(ir::i32())));
  return make::sequence(std::move(steps));
}

std::optional<ir::Expr> Body::builtin(const clang::CallExpr& source, const clang::FunctionDecl& callee) {
  if (callee.getIdentifier() == nullptr || (unit_.text.is_users(callee.getCanonicalDecl()->getLocation()) &&
                                            !callee.getCanonicalDecl()->isImplicit()))
    return std::nullopt;
  llvm::StringRef name = callee.getName();
  // Clang does not instantiate std::move and its like, which only pass a reference on.
  if (const unsigned id = callee.getBuiltinID(); id != 0 && context_.BuiltinInfo.isInStdNamespace(id))
    return argument(*source.getArg(0));
  const bool takes_floating = source.getNumArgs() > 0 && source.getArg(0)->getType()->isRealFloatingType();
  if (function_.is_host && !is_computation(library_intrinsic(name, takes_floating))) {
    if (std::optional<ir::Expr> external = external_call(source, callee)) return external;
  }
  if (callee.isDefined() || frontend::has_defined_pattern(callee)) return std::nullopt;
  if (frontend::is_primitive(callee) && name == "bit_cast")
    return reinterpret_bits(value(*source.getArg(0)), type_of(source));
  if (const std::optional<Intrinsic> which =
          frontend::is_primitive(callee) ? ir::find_intrinsic(name) : std::nullopt)
    return intrinsic(*which, source);
  if (callee.isInStdNamespace() && callee.isNoReturn() && !function_.is_host)
    return make::intrinsic(Intrinsic::trap, {});

  if (name.consume_front("__builtin_")) {
    if (std::optional<ir::Expr> result = compiler_builtin(source, name)) return result;
  }
  const std::optional<Intrinsic> which = library_intrinsic(name, takes_floating);
  if (which && (!function_.is_host || is_computation(which))) return intrinsic(*which, source);
  const clang::FunctionDecl* twin = device_twin(callee, name);
  if (twin == nullptr) return std::nullopt;
  std::vector<ir::Expr> arguments;
  add_arguments(arguments, {source.getArgs(), source.getNumArgs()});
  return call_function(*twin, std::move(arguments));
}

}  // namespace crosswarp::lower
