// asm("brev.b32 %0, %1;" : "=r"(r) : "r"(v));  ->  r = crosswarp::ptx::brev_b32(v);
#include <fmt/format.h>

#include <algorithm>

#include "ptx/translate.hpp"
#include "rewrite/asm_syntax.hpp"
#include "rewrite/lines.hpp"
#include "rewrite/rules/rules.hpp"
#include "support/text.hpp"

namespace crosswarp::rewrite {
namespace {

using frontend::Side;

class AsmRewriter {
 public:
  AsmRewriter(FileRewrite& file, size_t keyword) : file_(file), tokens_(file.tokens), keyword_(keyword) {
    const unsigned offset = tokens_[keyword].offset;
    const auto& all = file.source.facts.assemblies;
    for (auto seen = all.lower_bound({offset, Side::host}); seen != all.end() && seen->offset == offset;
         ++seen) {
      expansions_.push_back(&*seen);
    }
  }

  void rewrite() {
    const auto is_on = [&](Side side) {
      return std::ranges::count(expansions_, side, &frontend::Assembly::side);
    };
    if (!expansions_.empty() && is_on(Side::host) == std::ssize(expansions_)) return;
    is_device_code_ = is_on(Side::device) > 0;

    const std::optional<AsmSyntax> syntax = read_asm(tokens_, keyword_);
    std::optional<ptx::AsmStatement> statement = syntax ? read_statement(*syntax) : std::nullopt;
    if (!statement) {
      if (is_device_code_ ||
          std::ranges::any_of(expansions_, [](auto* seen) { return looks_like_ptx(seen->text); })) {
        file_.refuse(keyword_, Code::unsupported_ptx,
                     "macros or directives make this inline PTX differ from use to use",
                     "write out one asm statement for each variant");
      }
      return;
    }
    if (!is_device_code_ && !looks_like_ptx(statement->text)) return;
    translate(*syntax, *statement);
  }

 private:
  // PTX instructions end in a semicolon and have a dotted suffix, as in `add.u32`; the host's do not.
  static bool looks_like_ptx(std::string_view text) {
    for (size_t dot = text.find('.'); dot != std::string_view::npos && dot + 1 < text.size();
         dot = text.find('.', dot + 1)) {
      if (dot > 0 && std::isalnum(static_cast<unsigned char>(text[dot - 1])) != 0) return contains(text, ";");
    }
    return trim(text) == "trap;" || trim(text) == "exit;" || trim(text) == "brkpt;";
  }

  // Where a macro supplies a string, Clang's reading stands in, provided that all expansions agree.
  [[nodiscard]] std::optional<ptx::AsmStatement> read_statement(const AsmSyntax& syntax) const {
    const frontend::Assembly* seen = expansions_.empty() ? nullptr : expansions_.front();
    const auto differs = [&](const auto* other) {
      return other->text != seen->text || other->constraints != seen->constraints;
    };
    if (std::ranges::any_of(expansions_, differs)) return std::nullopt;
    if (seen != nullptr && seen->constraints.size() != syntax.operands.size()) return std::nullopt;

    const std::optional<std::string> text = seen != nullptr ? seen->text : literal_text(tokens_, syntax.text);
    if (!text) return std::nullopt;
    ptx::AsmStatement statement{.text = *text,
                                .extended = syntax.extended,
                                .is_volatile = syntax.is_volatile,
                                .clobbers_memory = syntax.clobbers_memory};
    statement.in_macro = tokens_.in_macro_body(keyword_);
    statement.in_kernel = seen != nullptr && std::ranges::all_of(expansions_, &frontend::Assembly::in_kernel);
    for (const AsmSyntax::Operand& operand : syntax.operands) {
      const std::optional<std::string> constraint = seen != nullptr
                                                        ? seen->constraints[statement.operands.size()]
                                                        : literal_text(tokens_, operand.constraint);
      if (!constraint) return std::nullopt;
      statement.operands.push_back({.constraint = *constraint, .name = operand.name});
    }
    return statement;
  }

  void translate(const AsmSyntax& syntax, ptx::AsmStatement& statement) {
    PendingEdits edits(file_.edits);
    for (size_t i = 0; i < syntax.operands.size(); ++i) {
      const auto [first, end] = syntax.operands[i].expression;
      statement.operands[i].expression = edits.take(tokens_.text(), file_.source.span(first, end));
    }
    const ptx::Translation translation = ptx::translate_to_cpp(statement);
    for (const auto& [message, help] : translation.errors)
      file_.refuse(keyword_, Code::unsupported_ptx, message, help);
    if (!translation.errors.empty()) return;
    for (const auto& [message, help] : translation.warnings)
      file_.warn(keyword_, Code::approximate_ptx, message, help);
    if (file_.is_removed(keyword_)) return;
    for (const std::string& header : translation.headers)
      file_.needs.device_headers.insert(fmt::format("{}{}", file_.profile.device_folder, header));

    edits.take(tokens_.text(), file_.source.span(keyword_, syntax.end));
    edits.commit();
    write(syntax, translation.statements);
  }

  void write(const AsmSyntax& syntax, const std::vector<std::string>& statements) {
    const bool in_macro = tokens_.in_macro_body(keyword_);
    const std::string line = (in_macro ? " \\" : "") + line_break_at(tokens_, tokens_[keyword_].offset);
    std::string text;
    for (const std::string_view comment : comments(syntax)) text.append(comment).append(line);

    size_t end = syntax.end;
    if (statements.empty()) {
      text += "(void)0";
    } else if (statements.size() == 1 && !statements[0].starts_with("if") && statements[0].ends_with(';')) {
      text += statements[0].substr(0, statements[0].size() - 1);
    } else {
      const std::string block =
          fmt::format("{{{}    {}{}}}", line, fmt::join(statements, line + "    "), line);
      const bool has_semicolon = tokens_[end] == ";" && tokens_[end].directive == tokens_[keyword_].directive;
      text += has_semicolon ? block : "do " + block + " while (0)";
      end += has_semicolon ? 1 : 0;
    }
    file_.replace(keyword_, end, text);
  }

  // Those between the statement's own tokens.
  [[nodiscard]] std::vector<std::string_view> comments(const AsmSyntax& syntax) const {
    std::vector<std::string_view> found;
    for (size_t i = keyword_ + 1; i < syntax.end && !tokens_.in_macro_body(keyword_); ++i) {
      const std::string_view gap = trim(file_.source.text({tokens_[i - 1].end(), tokens_[i].offset}));
      if (gap.starts_with('/')) found.push_back(gap);
    }
    return found;
  }

  FileRewrite& file_;
  const frontend::TokenFile& tokens_;
  size_t keyword_;
  std::vector<const frontend::Assembly*> expansions_;
  bool is_device_code_ = false;
};

}  // namespace

void rewrite_inline_ptx(FileRewrite& file) {
  for (size_t i = 0; i < file.tokens.size(); ++i) {
    if (is_asm_keyword(file.tokens[i])) AsmRewriter(file, i).rewrite();
  }
}

}  // namespace crosswarp::rewrite
