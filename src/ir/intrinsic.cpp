#include "ir/intrinsic.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace crosswarp::ir {
namespace {

struct IntrinsicRow {
  std::string_view name;
  std::string_view signature;
  Effect effect;
};

constexpr auto intrinsic_rows = std::to_array<IntrinsicRow>({
#define INTRINSIC(NAME, SIGNATURE, EFFECT) {#NAME, SIGNATURE, Effect::EFFECT},
#include "ir/intrinsics.def"
#undef INTRINSIC
});

const IntrinsicRow& row_of(Intrinsic intrinsic) { return intrinsic_rows.at(static_cast<size_t>(intrinsic)); }

Type type_named(std::string_view word, const Type& generic) {
  if (word.starts_with('*')) return Type::pointer_to(type_named(word.substr(1), generic));
  if (word == "T") return generic;
  if (word == "void") return {};
  if (word == "bool") return Type::boolean();
  const unsigned bits = std::stoul(std::string(word.substr(1)));
  return word[0] == 'f' ? Type::floating(bits) : Type::integer(bits, word[0] == 'i');
}

bool is_in_family(const Type& type, std::string_view family) {
  if (family == "any:") return !type.is_void() && !type.is_array();
  if (!type.is_number() || type.bits() < 32) return false;
  return family == "number:" || (family == "float:") == type.is_floating();
}

}  // namespace

std::string_view to_string(Intrinsic intrinsic) { return row_of(intrinsic).name; }

Effect effect_of(Intrinsic intrinsic) { return row_of(intrinsic).effect; }

std::optional<Intrinsic> find_intrinsic(std::string_view name) {
  const auto* found = std::ranges::find(intrinsic_rows, name, &IntrinsicRow::name);
  if (found == intrinsic_rows.end()) return std::nullopt;
  return static_cast<Intrinsic>(found - intrinsic_rows.begin());
}

std::optional<Signature> signature_of(Intrinsic intrinsic, std::span<const Type> arguments) {
  const std::vector<std::string_view> words = split_words(row_of(intrinsic).signature);
  const bool is_generic = words.front().ends_with(':');
  std::span<const std::string_view> parameters(words.begin() + (is_generic ? 1 : 0), words.end() - 2);
  const bool is_variadic = !parameters.empty() && parameters.back() == "...";
  if (is_variadic) parameters = parameters.first(parameters.size() - 1);
  if (is_variadic ? arguments.size() < parameters.size() : arguments.size() != parameters.size())
    return std::nullopt;

  Type generic;
  if (is_generic) {
    const auto first = std::ranges::find_if(parameters, [](auto word) { return word.ends_with('T'); });
    const Type& given = arguments[first - parameters.begin()];
    if (*first != "T" && !given.is_pointer()) return std::nullopt;
    generic = (*first == "T" ? given : given.element()).unqualified();
    if (!is_in_family(generic, words.front())) return std::nullopt;
  }
  Signature signature{.result = type_named(words.back(), generic)};
  for (size_t i = 0; i < arguments.size(); ++i)
    signature.parameters.push_back(i < parameters.size() ? type_named(parameters[i], generic) : arguments[i]);
  return signature;
}

}  // namespace crosswarp::ir
