#include "rewrite/stubs/arms.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rewrite/stubs/rules.hpp"

namespace crosswarp::rewrite::stubs {
namespace {

using frontend::Directive;
using frontend::TokenFile;

constexpr const char* left_out = "the kernels were ported without this device code";

bool encloses(const Conditional& arms, size_t token) {
  return token > arms.front()->first && token < arms.back()->first;
}

bool has_code(const TokenFile& tokens, size_t first, size_t end) {
  for (size_t i = first; i < end; ++i) {
    if (tokens[i].directive < 0) return true;
  }
  return false;
}

bool is_for_device(const TokenFile& tokens, size_t index) {
  const frontend::Token& token = tokens[index];
  if (token.directive >= 0) return token == "__global__" && tokens.in_macro_body(index);
  return token == "__global__" || token == "__device__" || token == "__constant__" || token == "__managed__";
}

/// The outermost arm around a token that no unit compiles.
struct SkippedArm {
  size_t first = 0;
  bool is_switchable = true;
};

SkippedArm find_skipped_arm(const Source& source, const std::vector<Conditional>& conditionals,
                            size_t token) {
  SkippedArm found;
  if (source.facts.passes.empty()) return found;
  found = {source.tokens.in_macro_body(token) ? source.tokens.directive_of(token)->first : 0, false};
  for (const Conditional& arms : conditionals) {
    if (!encloses(arms, token)) continue;
    const Directive& arm = **(std::ranges::upper_bound(arms, token, {}, &Directive::first) - 1);
    if (!source.facts.is_active(source.tokens[arm.end].offset))
      found = {arm.first, is_switchable(source.tokens, arms)};
  }
  return found;
}

}  // namespace

bool is_switchable(const TokenFile& tokens, const Conditional& arms) {
  bool has_name = false;
  for (const Directive* arm : arms) {
    for (size_t i = arm->body; i < arm->end && arm->name != "else" && arm->name != "endif"; ++i) {
      const std::string_view name = tokens[i].text;
      if (tokens[i].kind != frontend::TokenKind::identifier || name == "defined") continue;
      if (name.starts_with("__") || name == "NDEBUG" || name == "_OPENMP") return false;
      has_name = true;
    }
  }
  return has_name;
}

// Those that one of the directives belongs to, inner ones first.
Eraser::Conditionals Eraser::conditionals_of(Directives directives) {
  std::set<const Conditional*> found;
  for (const Directive& directive : directives) {
    if (!is_conditional(directive)) continue;
    if (conditionals_.empty()) {
      conditionals_ = find_conditionals(tokens_);
      for (const Conditional& arms : conditionals_) {
        for (const Directive* arm : arms) conditional_of_[arm] = &arms;
      }
    }
    if (const auto arms = conditional_of_.find(&directive); arms != conditional_of_.end())
      found.insert(arms->second);
  }
  return {found.begin(), found.end()};
}

bool Eraser::needs_marker(const Conditional& arms, size_t arm, Span span, const Conditionals& near) {
  const size_t first = arms[arm]->end;
  const bool is_skipped = file_.source.facts.is_active(tokens_[arms.front()->first].offset) &&
                          !file_.source.facts.is_active(tokens_[first].offset);
  if (!is_skipped || !span.contains(tokens_[first].offset) || !has_code(tokens_, first, arms[arm + 1]->first))
    return false;
  const auto is_fixed = [&](const Conditional* outer) {
    return encloses(*outer, first) && span.contains(tokens_[outer->front()->first].offset) &&
           !is_switchable(tokens_, *outer);
  };
  if (!is_switchable(tokens_, arms) || std::ranges::any_of(near, is_fixed)) return false;
  std::string conditions;
  for (size_t i = 0; i <= arm; ++i) {
    for (size_t token = arms[i]->first; token < arms[i]->end; ++token) conditions += tokens_[token].text;
  }
  return marked_.insert(conditions).second;
}

Eraser::Kept Eraser::directives_to_keep(Span span) {
  const auto is_inside = [&](const Directive* directive) {
    return span.contains(tokens_[directive->first].offset);
  };
  const auto directive_at = [&](unsigned offset) {
    return std::ranges::lower_bound(tokens_.directives(), tokens_.index_at(offset), {}, &Directive::first);
  };
  const Directives inside(directive_at(span.begin), directive_at(span.end));
  Kept kept;
  for (const Directive& directive : inside) {
    if (directive.name == "define" || directive.name == "undef") kept[&directive];
  }
  const Conditionals near = conditionals_of(inside);
  for (const Conditional* conditional : near) {
    const Conditional& arms = *conditional;
    for (size_t arm = 0; arm + 1 < arms.size(); ++arm) {
      if (is_inside(arms[arm]) && needs_marker(arms, arm, span, near)) kept[arms[arm]] = true;
    }
    const auto is_within = [&](const auto& one) {
      return one.first == arms.front() || encloses(arms, one.first->first);
    };
    if (std::ranges::all_of(arms, is_inside) && std::ranges::none_of(kept, is_within)) continue;
    // Arms at the end that would be empty are left out.
    auto last = arms.end() - 1;
    const auto keeps_any = [&](const Directive* first, const Directive* end) {
      return kept.lower_bound(first) != kept.lower_bound(end);
    };
    while (std::ranges::all_of(arms, is_inside) && !keeps_any(*(last - 1), *last)) --last;
    for (auto arm = arms.begin(); arm != arms.end(); ++arm) {
      if (is_inside(*arm) && (arm < last || *arm == arms.back())) kept[*arm];
    }
  }
  return kept;
}

void Eraser::erase(Span span, const std::string& replacement) {
  std::string text = replacement;
  for (const auto& [directive, is_marked] : directives_to_keep(span)) {
    if (!text.ends_with('\n') && (!text.empty() || span.begin != tokens_.line_start(span.begin)))
      text += '\n';
    file_.remove({span.begin, tokens_[directive->first].offset}, text);
    span.begin = tokens_[directive->end - 1].end();
    text = "\n";
    if (is_marked) text += fmt::format("#error \"{}\"\n", marker_text(Code::unchecked_code, left_out));
  }
  // The line that the span ends on has a line break of its own.
  const bool ends_line = tokens_.text()[span.end] == '\n' && tokens_.text()[span.end - 1] != '\n';
  if (ends_line && text.ends_with('\n')) text.pop_back();
  file_.remove(span, text);
}

void mark_uncompiled(FileRewrite& file) {
  const TokenFile& tokens = file.tokens;
  const std::vector<Conditional> conditionals = find_conditionals(tokens);
  std::set<size_t> marked;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (!is_for_device(tokens, i) || file.source.is_compiled(i) || file.is_removed(i)) continue;
    const SkippedArm arm = find_skipped_arm(file.source, conditionals, i);
    // Without its attribute, a kernel would run on the host. Anything else would just be unused there.
    if ((!arm.is_switchable && tokens[i] != "__global__") || !marked.insert(arm.first).second) continue;
    if (arm.is_switchable && !file.source.facts.passes.empty() && tokens[i] == "__global__") {
      file.refuse(i, Code::unchecked_code, "the port lacks this kernel",
                  "to have it, port the program again with the -D flag that selects it");
    } else {
      file.mark(i, Code::unchecked_code, left_out);
    }
  }
}

}  // namespace crosswarp::rewrite::stubs
