#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "frontend/facts.hpp"

namespace crosswarp::rewrite {

using frontend::Span;

/// Orders insertions at one offset.
enum class Layer : std::uint8_t { prelude, marker, attribute, code };

struct Edit {
  Span span;
  std::string text;
  Layer layer = Layer::code;
  bool erases = false;

  bool operator==(const Edit&) const = default;
};

/// Changes to one text, by its original offsets.
class Edits {
 public:
  void replace(Span span, std::string text) { add({span, std::move(text)}); }
  void insert(unsigned offset, std::string text, Layer layer = Layer::code) {
    add({{offset, offset}, std::move(text), layer});
  }

  /// Puts the opening before the span, and a `)` after it.
  void enclose(Span span, std::string opening) {
    insert(span.begin, std::move(opening));
    insert(span.end, ")");
  }

  /// Replaces the span, and the edits inside it are not made.
  void erase(Span span, std::string text) { add({span, std::move(text), Layer::code, true}); }

  /// That part of the text with the edits inside it made. They are used up, so that one can replace it whole.
  /// With `every_layer`, markers and preludes go too, unless they are at its ends.
  std::string take(std::string_view text, Span span, bool every_layer = false);

  /// The first and the end of the edits that start in the span.
  [[nodiscard]] auto starting_in(Span span) const {
    return std::pair(edits_.lower_bound(span.begin), edits_.lower_bound(std::max(span.begin, span.end)));
  }

  struct Result {
    std::string text;
    std::vector<unsigned> conflicts;  ///< Where an edit overlaps an earlier one. It was not made.
  };
  [[nodiscard]] Result apply(std::string_view text) const;

  /// The same changes without markers, each on as many lines as the text that it replaces.
  [[nodiscard]] Edits keeping_lines(std::string_view text) const;

 private:
  friend class PendingEdits;

  void add(Edit edit) { edits_.emplace(edit.span.begin, std::move(edit)); }

  std::multimap<unsigned, Edit> edits_;  ///< By their starts, and then in the order in which they were made.
  std::vector<unsigned> conflicts_;      ///< Among those that were taken.
};

/// Changes to a text's edits that are made all together or not at all. It copies only the edits that it comes
/// near.
class PendingEdits {
 public:
  explicit PendingEdits(Edits& base) : base_(base) {}

  void replace(Span span, std::string text);
  std::string take(std::string_view text, Span span, bool every_layer = false);
  void commit();

 private:
  void borrow(Span span);

  Edits& base_;
  Edits own_;
  std::set<unsigned> borrowed_;  ///< The offsets at which `own_` stands for `base_`.
};

}  // namespace crosswarp::rewrite
