#pragma once

#include <cstdint>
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
  void replace(Span span, std::string text) { edits_.push_back({span, std::move(text)}); }
  void insert(unsigned offset, std::string text, Layer layer = Layer::code) {
    edits_.push_back({{offset, offset}, std::move(text), layer});
  }

  /// Replaces the span, and the edits inside it are not made.
  void erase(Span span, std::string text) { edits_.push_back({span, std::move(text), Layer::code, true}); }

  /// That part of the text with the edits inside it made. They are used up, so that one can replace it whole.
  /// With `every_layer`, markers and preludes go too, unless they are at its ends.
  std::string take(std::string_view text, Span span, bool every_layer = false);

  struct Result {
    std::string text;
    std::vector<unsigned> conflicts;  ///< Where an edit overlaps an earlier one. It was not made.
  };
  [[nodiscard]] Result apply(std::string_view text) const;

  /// The same changes without markers, each on as many lines as the text that it replaces.
  [[nodiscard]] Edits keeping_lines(std::string_view text) const;

 private:
  std::vector<Edit> edits_;
};

}  // namespace crosswarp::rewrite
