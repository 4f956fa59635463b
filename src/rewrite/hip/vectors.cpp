// HIP's vector types are classes with constructors, where CUDA's are plain structs.

#include "frontend/vector_types.hpp"
#include "rewrite/hip/rules.hpp"

namespace crosswarp::rewrite::hip {
namespace {

std::string zeros(unsigned count, const char* each) {
  std::string text;
  for (unsigned i = 0; i < count; ++i) text += each;
  return text;
}

// float4 v = {1, 2}  ->  {1, 2, 0, 0}. HIP would copy a single value to every component.
void complete_initializer(FileRewrite& file, const frontend::VectorInitializer& initializer) {
  const auto& values = initializer.values;
  if (initializer.is_zero) {
    // Empty braces are also right for any other type that a template is given.
    file.edits.replace({values.front().designator, values.front().text.end}, "");
    return;
  }
  if (!initializer.has_braces) file.edits.insert(values.front().designator, "{");
  unsigned next = 0;
  for (const auto& value : values) {
    file.edits.replace({value.designator, value.text.begin}, zeros(value.component - next, "0, "));
    next = value.component + 1;
  }
  file.edits.insert(values.back().text.end,
                    zeros(initializer.components - next, ", 0") + (initializer.has_braces ? "" : "}"));
}

void complete_initializers(FileRewrite& file) {
  std::map<unsigned, const frontend::VectorInitializer*> by_place;
  for (const frontend::VectorInitializer& initializer : file.source.facts.vector_initializers) {
    const unsigned offset = initializer.values.front().designator;
    const auto [earlier, is_new] = by_place.emplace(offset, &initializer);
    if (is_new) {
      complete_initializer(file, initializer);
    } else if (!initializer.is_zero || !earlier->second->is_zero) {
      file.refuse(file.tokens.index_at(offset), Code::unsupported_construct,
                  "these braces leave out components of vectors of different lengths",
                  "start from {} and assign the components");
    }
  }
}

}  // namespace

void rewrite_vectors(FileRewrite& file) {
  complete_initializers(file);
  file.needs.wants_check |= file.source.facts.needs_plain_vectors;
  for (const auto& [offset, alignment] : file.source.facts.vector_fields) {
    file.edits.insert(offset, "CW_ALIGN(" + std::to_string(alignment) + ") ");
    file.needs.host_headers.insert("config.h");
  }
  // struct float4 v  ->  float4 v, since HIP's name is an alias.
  const frontend::TokenFile& tokens = file.tokens;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view name = tokens[i + 1].text;
    if (tokens[i] == "struct" && frontend::is_vector_type(name) && tokens[i + 2] != "{" &&
        file.source.facts.cuda_names.contains(tokens[i + 1].offset)) {
      file.edits.replace({tokens[i].offset, tokens[i + 1].offset}, "");
    }
  }
}

}  // namespace crosswarp::rewrite::hip
