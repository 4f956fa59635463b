// What device code asks the host for: printing, its heap, and stopping.
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "fiber.hpp"
#include "grid.hpp"

namespace crosswarp::simulator {
namespace {

/// One printf, as it is being sent. No other lane runs before it is complete.
struct Message {
  struct Argument {
    std::uint64_t bits;
    std::string text;
  };
  bool is_error = false;
  std::vector<Argument> arguments;  ///< The format comes first.
};

Message& message = *new Message;
std::string& printed = *new std::string;
bool has_asserted = false;
std::size_t heap_bytes = 0;

template <class Value>
void append_formatted(std::string& out, const std::string& specification, Value value) {
  const std::size_t start = out.size();
  const int length = std::snprintf(nullptr, 0, specification.c_str(), value);
  if (length <= 0) return;
  out.resize(start + length);
  std::snprintf(out.data() + start, length + 1, specification.c_str(), value);
}

void append_conversion(std::string& out, const std::string& specification,
                       const Message::Argument& argument) {
  const char conversion = specification.back();
  if (conversion == 's') {
    append_formatted(out, specification, argument.text.c_str());
  } else if (std::strchr("aAeEfFgG", conversion) != nullptr) {
    append_formatted(out, specification, __builtin_bit_cast(double, argument.bits));
  } else if (conversion == 'p' || specification.find_first_of("ljzt") != std::string::npos) {
    append_formatted(out, specification, argument.bits);
  } else if (conversion != 'n') {
    append_formatted(out, specification, static_cast<unsigned>(argument.bits));
  }
}

std::string format_message() {
  const std::string& format = message.arguments[0].text;
  std::size_t used = 1;
  std::string out;
  for (std::size_t at = 0; at < format.size(); ++at) {
    const std::size_t end =
        format[at] == '%' ? format.find_first_not_of("-+ #0123456789.*hljztL", at + 1) : std::string::npos;
    if (end == std::string::npos || format[end] == '%') {
      out += format[at];
      if (end != std::string::npos) at = end;
      continue;
    }
    std::string specification;
    for (; at <= end; ++at) {
      if (format[at] == '*' && used < message.arguments.size()) {
        specification += std::to_string(static_cast<int>(message.arguments[used++].bits));
      } else if (format[at] != 'L') {
        specification += format[at];
      }
    }
    --at;
    if (used < message.arguments.size() && std::strchr("diouxXcspnaAeEfFgG", format[end]) != nullptr) {
      append_conversion(out, specification, message.arguments[used++]);
    } else {
      out += specification;
    }
  }
  return out;
}

/// Returns what printf does, once the last argument is in.
std::uint64_t finish_part(unsigned is_last) {
  if (is_last == 0) return 0;
  const std::string text = format_message();
  if (message.is_error) {
    has_asserted = true;
    std::fputs(text.c_str(), stderr);
  } else {
    printed += text;
  }
  return text.size();
}

[[gnu::destructor]] void flush_at_exit() { flush_device_output(); }

}  // namespace

void flush_device_output() {
  std::fwrite(printed.data(), 1, printed.size(), stdout);
  printed.clear();
}

std::size_t& device_heap_limit() {
  // AMD's heap grows on demand, so the limit is generous until a program sets it.
  static std::size_t limit = std::size_t{1} << 30;
  return limit;
}

extern "C" {

std::uint64_t __ockl_printf_begin(std::uint64_t /*version*/) {
  meet(Meeting::step);
  message = {};
  return 0;
}

std::uint64_t __ockl_fprintf_stderr_begin() {
  message = {true, {}};
  return 0;
}

std::uint64_t __ockl_printf_append_string_n(std::uint64_t /*message*/, const char* text,
                                            std::uint64_t /*size*/, unsigned is_last) {
  message.arguments.push_back({reinterpret_cast<std::uintptr_t>(text), text != nullptr ? text : "(null)"});
  return finish_part(is_last);
}

std::uint64_t __ockl_printf_append_args(std::uint64_t /*message*/, unsigned count, std::uint64_t a,
                                        std::uint64_t b, std::uint64_t c, std::uint64_t d, std::uint64_t e,
                                        std::uint64_t f, std::uint64_t g, unsigned is_last) {
  const std::uint64_t values[] = {a, b, c, d, e, f, g};
  for (unsigned i = 0; i < count; ++i) message.arguments.push_back({values[i], {}});
  return finish_part(is_last);
}

[[gnu::alias(
    "__ockl_printf_append_string_n")]] decltype(__ockl_printf_append_string_n) __ockl_fprintf_append_string_n;
[[gnu::alias("__ockl_printf_append_args")]] decltype(__ockl_printf_append_args) __ockl_fprintf_append_args;

// The size is kept in front of the allocation, in as much room as keeps it aligned.
constexpr std::size_t heap_header_bytes = 16;

void* __ockl_dm_alloc(std::size_t bytes) {
  if (bytes == 0 || bytes > device_heap_limit() || heap_bytes + bytes > device_heap_limit()) return nullptr;
  char* memory = static_cast<char*>(std::calloc(1, heap_header_bytes + bytes));
  if (memory == nullptr) return nullptr;
  std::memcpy(memory, &bytes, sizeof bytes);
  heap_bytes += bytes;
  return memory + heap_header_bytes;
}

void __ockl_dm_dealloc(char* address) {
  if (address == nullptr) return;
  std::size_t bytes = 0;
  std::memcpy(&bytes, address - heap_header_bytes, sizeof bytes);
  heap_bytes -= bytes;
  std::free(address - heap_header_bytes);
}

void __cw_trap() {
  std::fprintf(stderr, "crosswarp simulator: trap in %s\n", describe_place().c_str());
  current_grid->outcome = has_asserted ? Outcome::assertion_failed : Outcome::trapped;
  has_asserted = false;
  abandon_turn();
}

void __cw_debugtrap() { __cw_trap(); }

void __cw_sim_unknown_assembly(const char* text) {
  fatal(std::string("the inline assembly \"") + text + "\" is not modelled: " + describe_place());
}

}  // extern "C"

}  // namespace crosswarp::simulator
