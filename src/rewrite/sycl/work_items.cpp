// threadIdx.x  ->  item.get_local_id(2)
// __syncthreads()  ->  sycl::group_barrier(item.get_group())
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "rewrite/scanning.hpp"
#include "rewrite/sycl/rules.hpp"

namespace crosswarp::rewrite::sycl {
namespace {

struct Query {
  std::string_view cuda;
  std::string_view member;  ///< Of nd_item, for one dimension.
  std::string_view whole;   ///< Of the runtime, for all three.
};

constexpr std::array<Query, 4> queries = {{{"threadIdx", "get_local_id", "local_id"},
                                           {"blockIdx", "get_group", "group_id"},
                                           {"blockDim", "get_local_range", "local_range"},
                                           {"gridDim", "get_group_range", "group_range"}}};

std::string unused_item_name(const frontend::TokenFile& tokens) {
  for (const char* name : {"item", "work_item"}) {
    size_t i = 0;
    while (i < tokens.size() && (tokens[i] != name || is_member(tokens, i))) ++i;
    if (i == tokens.size()) return name;
  }
  return "cw_item";
}

class WorkItems {
 public:
  WorkItems(FileRewrite& file, Bodies& bodies, const Summary& summary)
      : file_(file),
        tokens_(file.tokens),
        bodies_(bodies),
        name_(unused_item_name(file.tokens)),
        declaration_(fmt::format("const {} {} = cw::this_item();",
                                 summary.has_flat_blocks ? "cw::block_item" : "sycl::nd_item<3>", name_)) {}

  void rewrite(size_t token) {
    const auto* query = std::ranges::find(queries, tokens_[token].text, &Query::cuda);
    const bool is_barrier = tokens_[token] == "__syncthreads";
    if ((query == queries.end() && !is_barrier) || !is_cudas(token)) return;
    const size_t first = tokens_[token - 1] == "::" ? token - 1 : token;
    if (!is_barrier) {
      rewrite_index(first, token, *query);
    } else if (tokens_[token + 1] == "(" && tokens_[token + 2] == ")") {
      file_.replace(first, token + 3, fmt::format("sycl::group_barrier({}.get_group())", item(token)));
    } else {
      file_.replace(first, token + 1, "cw::barrier");
    }
  }

 private:
  [[nodiscard]] bool is_cudas(size_t token) const {
    const frontend::FileFacts& facts = file_.source.facts;
    if (facts.cuda_names.contains(tokens_[token].offset)) return true;
    if (!is_in_code(tokens_, token) || is_member(tokens_, token) || tokens_[token - 1] == "##" ||
        tokens_[token + 1] == "##")
      return false;
    return !facts.user_names.contains(tokens_[token].text) || bodies_.is_uncompiled_device_code(token);
  }

  // The host runs the other functions too, and has no item.
  std::string item(size_t token) {
    const frontend::sycl::Body* body = bodies_.around(token);
    if (body == nullptr || body->runs_on_host || !bodies_.has_room(*body)) return "cw::this_item()";
    bodies_.declare(*body, declaration_);
    return name_;
  }

  void rewrite_index(size_t first, size_t token, const Query& query) {
    const std::string_view axis = tokens_[token + 2].text;
    const bool has_axis = tokens_[token + 1] == "." && (axis == "x" || axis == "y" || axis == "z") &&
                          !tokens_.is_macro_parameter(token + 2);
    if (!has_axis) {
      file_.replace(first, token + 1, fmt::format("cw::{}()", query.whole));
      file_.needs.device_headers.insert("indices.h");
      return;
    }
    const std::string value = fmt::format("{}.{}({})", item(token), query.member, 'z' - axis[0]);
    const auto& known = file_.source.facts.sycl.index_width_matters;
    const auto width_matters = known.find(tokens_[token].offset);
    file_.replace(
        first, token + 3,
        width_matters == known.end() || width_matters->second ? fmt::format("unsigned({})", value) : value);
  }

  FileRewrite& file_;
  const frontend::TokenFile& tokens_;
  Bodies& bodies_;
  std::string name_;
  std::string declaration_;
};

}  // namespace

void rewrite_work_items(FileRewrite& file, Bodies& bodies, const Summary& summary) {
  WorkItems items(file, bodies, summary);
  for (size_t token = 0; token < file.tokens.size(); ++token) items.rewrite(token);
}

}  // namespace crosswarp::rewrite::sycl
