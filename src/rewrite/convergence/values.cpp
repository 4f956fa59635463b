#include "rewrite/convergence/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace crosswarp::rewrite::convergence {
namespace {

using frontend::TokenKind;

bool is_built_in_type(const Draft& draft, size_t first, size_t end) {
  return std::ranges::all_of(std::views::iota(first, end), [&](size_t i) {
    return is_one_of(draft.tokens[i], {"const", "unsigned", "signed", "char", "short", "int", "long", "float",
                                       "double", "size_t"});
  });
}

void guard_list(Draft& draft, size_t open, const std::string& flag) {
  for (auto [first, last] : draft.split_list(open)) {
    if (draft.tokens[first] == ".") first = draft.next(draft.find(first, last, "="));
    guard_value(draft, first, last, flag);
  }
}

// Whether running it on arguments that are all zero does no harm. Those that are references stay valid.
bool is_harmless_constructor(const ir::Expr& step, ir::convergence::Traits& traits) {
  if (step.op != ir::Op::call) return step.op == ir::Op::assign;
  const auto stays_valid = [](const ir::Expr& argument) {
    return !argument.type.is_pointer() || argument.op == ir::Op::address || argument.op == ir::Op::sequence;
  };
  return traits.is_harmless(*step.function, true) && std::ranges::all_of(step.operands, stays_valid);
}

struct Declarator {
  size_t name = 0;
  bool is_skipped = false;
};

std::vector<Declarator> find_declarators(const Draft& draft, const Statement& statement) {
  std::map<std::string_view, bool> variables;
  // What is skipped besides the variables themselves helps to initialise them.
  bool skips_all = false;
  for (const auto& [node, mend] : statement.origins) {
    const auto* declaration = node->as<ir::Declare>();
    if (declaration != nullptr &&
        draft.mentions(statement.first, statement.last, declaration->variable->name)) {
      variables[declaration->variable->name] |= mend->is_skipped;
    } else {
      skips_all |= mend->is_skipped;
    }
  }
  std::vector<Declarator> declarators;
  for (size_t i = statement.first; i < statement.last; i = draft.next(i)) {
    size_t before = draft.previous(i);
    while (is_one_of(draft.tokens[before], {"*", "&", "&&", "(", "const", "__restrict__", "__restrict"}))
      before = draft.previous(before);
    const auto variable = variables.find(draft.tokens[i].text);
    if (variable != variables.end() && i > statement.first &&
        (declarators.empty() || draft.tokens[before] == ",")) {
      declarators.push_back({i, skips_all || variable->second});
      variables.erase(variable);
    } else if (!declarators.empty() && !is_one_of(draft.tokens[draft.next(i)], {"*", "&"})) {
      i = draft.closer(i);
    }
  }
  return declarators;
}

std::string_view written_name(const ir::Function& function, const Files& files) {
  const auto file = function.location.file ? files.find(*function.location.file) : files.end();
  if (file == files.end()) return {};
  return file->second.tokens[token_at(file->second.tokens, function.location)].text;
}

// The name that the meeting is called by. An object that is called has no other brackets beside it.
size_t find_callee(const Draft& draft, const Statement& statement, const Files& files) {
  const ir::Expr& node = *statement.mend.meeting.node;
  const std::string_view name = node.op == ir::Op::call ? written_name(*node.function, files) : "";
  const size_t first = statement.open != 0 ? statement.open + 1 : statement.first;
  const size_t end = statement.open != 0 ? draft.closer(statement.open) : statement.last;
  std::vector<size_t> named;
  std::vector<size_t> called;
  for (size_t i = first; i < end; i = draft.next(i)) {
    const frontend::Token& token = draft.tokens[i];
    if (token.kind != TokenKind::identifier || !is_one_of(draft.tokens[draft.next(i)], {"(", "<"})) continue;
    if (node.op == ir::Op::call ? token == name : token.text.starts_with("__syncthreads_"))
      named.push_back(i);
    if (draft.tokens[draft.next(i)] == "(") called.push_back(i);
  }
  if (named.size() == 1) return named[0];
  if (called.size() == 1 && (name == "operator" || name == "[")) return called[0];
  throw Obstacle{statement.first, "a macro or a library function hides the barrier here",
                 "call the function that has the barrier by its name, in a statement of its own"};
}

// Where the call starts, with the object or the namespace that its name belongs to.
size_t start_of_call(const Draft& draft, size_t name, size_t limit) {
  size_t before = draft.previous(name);
  if (draft.tokens[before] == "template") before = draft.previous(before);
  if (name == limit || !is_one_of(draft.tokens[before], {".", "->", "::"})) return name;
  size_t owner = draft.previous(before);
  for (int depth = 0; owner > limit; owner = draft.previous(owner)) {
    const frontend::Token& token = draft.tokens[owner];
    depth += is_one_of(token, {")", "]", ">"}) ? 1 : 0;
    if (depth == 0) break;
    depth -= is_one_of(token, {"(", "[", "<"}) ? 1 : 0;
  }
  return draft.tokens[owner].kind == TokenKind::identifier ? start_of_call(draft, owner, limit) : before;
}

}  // namespace

void guard_value(Draft& draft, size_t first, size_t last, const std::string& flag) {
  const bool is_number = first == last && draft.tokens[first].kind != TokenKind::identifier;
  if (draft.tokens[first] == "{") return guard_list(draft, first, flag);
  if (!is_number) draft.surround(draft.span(first, last), fmt::format("CW_IF({}, ", flag), ")");
}

bool is_declaration(const Draft& draft, const Statement& statement, size_t end) {
  if (statement.kind != Statement::Kind::simple || draft.tokens[statement.first] == "return") return false;
  if (statement.origins.empty() || is_one_of(draft.tokens[statement.first], {"auto", "const"})) return true;
  return std::ranges::any_of(statement.origins, [&](const Origin& origin) {
    const auto* declaration = origin.node->as<ir::Declare>();
    return declaration != nullptr && origin.mend->guard != nullptr &&
           draft.mentions(statement.first, end, declaration->variable->name);
  });
}

void guard_initial_values(Draft& draft, const Statement& declaration, const std::string& flag,
                          ir::convergence::Traits& traits) {
  const auto& tokens = draft.tokens;
  for (const auto& [node, mend] : declaration.origins) {
    const auto* step = node->as<ir::Evaluate>();
    if (mend->is_skipped && node->as<ir::Declare>() == nullptr &&
        (step == nullptr || !is_harmless_constructor(step->expression, traits))) {
      throw Obstacle{declaration.first, "this object's constructor would run in threads that have left",
                     "construct it before any thread leaves, or in a block that has no barrier"};
    }
  }
  std::vector<Declarator> declarators = find_declarators(draft, declaration);
  if (declarators.empty()) {
    const size_t equals = draft.find(declaration.first, declaration.last, "=");
    if (tokens[draft.previous(equals)] != "]" || equals == declaration.last)
      throw Obstacle{declaration.first, "a macro hides this declaration", "write it out"};
    declarators.push_back({declaration.first, true});
  }

  const bool is_built_in = is_built_in_type(draft, declaration.first, declarators[0].name) &&
                           declarators[0].name > declaration.first;
  for (size_t i = 0; i < declarators.size(); ++i) {
    if (!declarators[i].is_skipped) continue;
    size_t end = i + 1 < declarators.size() ? declarators[i + 1].name : declaration.last;
    while (!is_one_of(tokens[end], {",", ";"})) end = draft.previous(end);
    const size_t equals = draft.find(declarators[i].name, end, "=");
    const size_t first = equals < end ? draft.next(equals) : draft.next(declarators[i].name);
    const size_t last = draft.previous(end);
    if (equals == end || tokens[first] == "{") {
      const size_t open =
          draft.find(first, end, [&](size_t at) { return is_one_of(tokens[at], {"(", "{"}); });
      if (open < end) guard_list(draft, open, flag);
    } else if (is_built_in && !draft.mentions(first, last, "?") && !draft.mentions(first, last, "=") &&
               !is_one_of(tokens[draft.previous(declarators[i].name)], {"&", "*"})) {
      draft.surround(draft.span(first, last), flag + " ? ", " : 0");
    } else {
      guard_value(draft, first, last, flag);
    }
  }
}

Span guard_meeting(Draft& draft, const Statement& statement, const std::string& flag, const Files& files) {
  const Meeting& meeting = statement.mend.meeting;
  const ir::Expr& node = *meeting.node;
  const size_t name = find_callee(draft, statement, files);
  const size_t open = draft.find(name, statement.last, "(");
  const size_t close = draft.closer(open);
  const auto arguments = draft.split_list(open);
  const Span call = draft.span(start_of_call(draft, name, statement.first), close);
  if (node.op == ir::Op::intrinsic) {
    const bool counts_failures = draft.tokens[name] == "__syncthreads_and";
    draft.surround(draft.span(draft.next(open), draft.previous(close)),
                   counts_failures ? "!" + flag + " || (" : flag + " && (", ")");
    return call;
  }

  const auto& parameters = node.function->parameters;
  const size_t hidden = !parameters.empty() && parameters[0]->name == "self" ? 1 : 0;
  if (arguments.size() + hidden != parameters.size() ||
      (hidden == 1 && meeting.skipped_arguments.contains(0))) {
    throw Obstacle{name, "the arguments of this call, which reaches a barrier, are not all in sight",
                   "write out default arguments, and call a method on a plain variable"};
  }
  for (const size_t index : meeting.skipped_arguments)
    guard_value(draft, arguments[index - hidden].first, arguments[index - hidden].second, flag);
  if (meeting.needs_guard)
    draft.surround(draft.span(close, close), (arguments.empty() ? "" : ", ") + flag, "");
  return call;
}

}  // namespace crosswarp::rewrite::convergence
