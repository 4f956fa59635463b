#include "ptx.h"

#include <string_view>

namespace cw::opencl::ptx {
namespace {

constexpr size_t nowhere = std::string::npos;

/// The positions of the `)` after a kernel's parameters, and of the `{` before its body.
struct Header {
  size_t end_of_parameters = nowhere;
  size_t start_of_body = nowhere;
};

Header header_of(const std::string& text, const std::string& kernel) {
  const size_t entry = text.find(".entry " + kernel + '(');
  return {text.find(')', entry), text.find('{', entry)};
}

}  // namespace

// .param .u64 .ptr .global .align 4 name  ->  .param .u64 name
std::string with_plain_pointers(std::string text) {
  constexpr std::string_view attributes = ".ptr .global .align ";
  for (size_t start = 0; (start = text.find(attributes, start)) != nowhere;) {
    const size_t end = text.find(' ', start + attributes.size());
    text.replace(start, end - start, end - start, ' ');
  }
  return text;
}

std::string with_bounds(std::string text, const std::string& kernel, size_t most_threads,
                        size_t least_blocks) {
  const Header header = header_of(text, kernel);
  if (header.start_of_body == nowhere) return text;
  std::string directives = "\n.maxntid " + std::to_string(most_threads) + ", 1, 1\n";
  if (least_blocks != 0) directives += ".minnctapersm " + std::to_string(least_blocks) + '\n';
  return text.insert(header.end_of_parameters + 1, directives);
}

// ld.param.u64 %rd3, [kernel_param_4];  ->  mov.u64 %rd3, cw_dynamic_shared;
std::string with_shared_array(std::string text, const std::string& kernel, size_t parameter, size_t bytes) {
  const Header header = header_of(text, kernel);
  if (header.start_of_body == nowhere) return text;
  constexpr std::string_view load = "ld.param";
  const std::string operand = '[' + kernel + "_param_" + std::to_string(parameter) + ']';
  for (size_t use = header.start_of_body; (use = text.find(operand, use)) != nowhere;) {
    text.replace(use, operand.size(), "cw_dynamic_shared");
    text.replace(text.rfind(load, use), load.size(), "mov");
  }
  return text.insert(header.start_of_body + 1,
                     "\n\t.shared .align 128 .b8 cw_dynamic_shared[" + std::to_string(bytes) + "];");
}

}  // namespace cw::opencl::ptx
