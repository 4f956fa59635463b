#include "generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "expressions.hpp"

namespace crosswarp::property {
namespace {

// Each means something in OpenCL C.
constexpr std::array awkward_names = {"half", "local", "global", "kernel",  "constant", "dot",
                                      "step", "uchar", "select", "barrier", "generic",  "float8"};

struct Struct {
  std::string name;
  std::vector<Place> members;
  std::vector<Integer> leading;  ///< The types of the first fields, which an initialiser list sets.
};

class Generator {
 public:
  Generator(std::uint64_t seed, bool may_recurse) : dice_(seed), may_recurse_(may_recurse) {}

  std::string run(int count) {
    line("#include \"prelude.h\"\n");
    for (int i = 0; i < 4; ++i) write_struct();
    std::string list = "#define FOR_EACH_KERNEL(APPLY)";
    for (int i = 0; i < count; ++i) {
      callees_.clear();
      for (int helper = 0; helper < 2; ++helper) write_function(helper == 1);
      write_kernel(fmt::format("kernel_{}", i));
      list += fmt::format(" APPLY(kernel_{})", i);
    }
    return text_ + list + '\n';
  }

 private:
  /// What is in scope, and where control can go.
  struct Context : Scope {
    std::vector<std::pair<std::string, const Struct*>> objects;
    std::vector<std::string> exits;  ///< Statements that leave.
    int depth = 0;
  };

  template <typename... Arguments>
  void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    const std::string content = fmt::format(format, std::forward<Arguments>(arguments)...);
    if (content.starts_with('}')) --indentation_;
    text_.append(2 * indentation_, ' ').append(content) += '\n';
    if (content.ends_with('{')) ++indentation_;
  }

  std::string fresh(std::string_view stem) { return fmt::format("{}{}", stem, ++names_); }

  std::string variable_name() {
    const char* name = dice_.pick(awkward_names);
    if (std::ranges::count(awkward_in_use_, name) > 0) return fresh("v");
    return awkward_in_use_.emplace_back(name);
  }

  Expressions with(const Scope& scope) { return {dice_, scope}; }
  Integer any_type() { return with({}).any_type(); }
  std::string value(const Scope& scope) { return with(scope).any(3, true).text; }

  void write_struct() {
    Struct made{fresh("Record")};
    line("struct {} {{", made.name);
    for (int i = 0; i < 3; ++i) {
      made.members.push_back({fresh("field"), made.leading.emplace_back(any_type())});
      line("{} {};", made.members.back().type.name(), made.members.back().text);
    }
    for (int i = dice_.below(5); i > 0; --i) {
      const bool is_signed = dice_.one_in(2);
      made.members.push_back({fresh("bits"), {16, true}, true});
      const Integer unit{16 << dice_.below(2), is_signed};
      line("{} {} : {};", unit.name(), made.members.back().text, 2 + dice_.below(13));
    }
    made.members.push_back({"row[#]", any_type()});
    line("{}{} row[4];", dice_.one_in(3) ? "alignas(16) " : "", made.members.back().type.name());
    if (!structs_.empty() && dice_.one_in(2)) {
      line("{} inner;", structs_.front().name);
      add_members("inner", structs_.front(), made.members);
    }
    line("}};\n");
    structs_.push_back(std::move(made));
  }

  static void add_members(const std::string& object, const Struct& type, std::vector<Place>& places) {
    for (Place member : type.members) {
      member.text = object + '.' + member.text;
      places.push_back(std::move(member));
    }
  }

  /// The second of a kernel's functions acts on the hash, and may call itself.
  void write_function(bool takes_hash) {
    const Callee callee{fresh("function"), any_type(), 1 + dice_.below(3), takes_hash};
    awkward_in_use_.clear();
    Context context{{.callees = callees_, .has_hash = takes_hash}};
    std::vector<std::string> parameters(takes_hash ? 1 : 0, "u64& hash");
    for (int i = 0; i < callee.values; ++i) {
      const Place& parameter = context.places.emplace_back(Place{variable_name(), any_type()});
      parameters.push_back(parameter.type.name() + ' ' + parameter.text);
    }
    const bool is_recursive = takes_hash && dice_.one_in(3) && may_recurse_;
    line("__device__ {} {}({}, int level = 2) {{", callee.result.name(), callee.name,
         fmt::join(parameters, ", "));
    context.exits.push_back(fmt::format("return {};", with(context).pure(2).text));
    context.depth = 2;
    write_statements(context, 3);
    if (is_recursive) {
      std::string call = callee.name + "(hash";
      for (int i = 0; i < callee.values; ++i) call += ", " + with(context).pure(1).text;
      const char* form =
          dice_.pick(std::array{"if (level > 0) return {0};", "mix(hash, level > 0 && {0});",
                                "for (int i = 0; i < level && {0} != 3; ++i) mix(hash, {0});"});
      line("{}", fmt::format(fmt::runtime(form), call + ", level - 1)"));
    }
    line("return {};", value(context));
    line("}}\n");
    callees_.push_back(callee);
  }

  void write_kernel(const std::string& name) {
    awkward_in_use_.clear();
    line("__global__ void {}(u64* results) {{", name);
    line("__shared__ u32 tile[threads][4];");
    line("u64 hash = {} + threadIdx.x;", dice_.below(1000));
    line("for (u32& one : tile[threadIdx.x]) one = mix(hash, 1);");
    line("results[threadIdx.x] = mix(hash, 2);");
    Context context{{.places = {{"tile[threadIdx.x][#]", {32, false}}, {"results[threadIdx.x]", {64, false}}},
                     .callees = callees_,
                     .has_hash = true}};
    context.exits.emplace_back("{ results[threadIdx.x] = hash; return; }");
    for (int i = 0; i < 4; ++i) {
      const Place& place = context.places.emplace_back(Place{variable_name(), any_type()});
      line("{} {} = mix(hash, 3) >> {};", place.type.name(), place.text, dice_.below(64));
    }
    write_statements(context, 10);
    for (Place place : context.places) {
      std::ranges::replace_if(place.text, [](char one) { return one == '#' || one == '@'; }, '1');
      line("mix(hash, {});", place.text);
    }
    line("results[threadIdx.x] = hash;");
    line("}}\n");
  }

  void write_statements(Context& context, int count) {
    for (; count > 0; --count) {
      const int kind = dice_.below(context.depth < 3 ? 10 : 6);
      if (kind < 2) {
        write_declaration(context);
      } else if (kind < 6) {
        write_simple(context);
      } else {
        write_compound(context);
      }
    }
  }

  void write_block(Context context) {
    ++context.depth;
    write_statements(context, 1 + dice_.below(4));
  }

  void write_declaration(Context& context) {
    const std::string name = variable_name();
    const Integer type = any_type();
    const auto element = [&](Integer of) {
      return fmt::format("({}){}", of.name(), with(context).any(2, true).text);
    };
    switch (dice_.below(7)) {
      case 0: {
        const std::array elements = {element(type), element(type), element(type)};
        line("{} {}[2][4] = {{{{{}, {}}}, {{{}}}}};", type.name(), name, elements[0], elements[1],
             elements[2]);
        return context.places.push_back({name + "[@][#]", type});
      }
      case 1: {
        const Struct& record = dice_.pick(structs_);
        std::vector<std::string> fields;
        fields.reserve(record.leading.size());
        for (const Integer field : record.leading) fields.push_back(element(field));
        line("{} {}{{{}}};", record.name, name, fmt::join(fields, ", "));
        context.objects.emplace_back(name, &record);
        return add_members(name, record, context.places);
      }
      case 2:
        line("Word {}{{{}}};", name, element({32, false}));
        context.places.push_back({name + ".whole", {32, false}});
        context.places.push_back({name + ".halves[@]", {16, true}});
        return context.places.push_back({name + ".bytes[#]", {8, false}});
      case 3:
        return write_alias(context, name);
      case 4:
        if (context.has_hash) return line("Tracer {}(hash, {});", name, value(context));
        [[fallthrough]];
      default: {
        const bool is_const = dice_.one_in(4);
        line("{}{} {} = {};", is_const ? "const " : "", type.name(), name, value(context));
        context.places.push_back({.text = name, .type = type, .is_writable = !is_const});
      }
    }
  }

  /// A reference or a pointer to one of two places, which may be in different kinds of memory.
  void write_alias(Context& context, const std::string& name) {
    const Value first = with(context).place(1, true);
    Value second = with(context).place(1, true);
    for (int tries = 0; second.type.name() != first.type.name(); ++tries)
      second = tries < 20 ? with(context).place(1, true) : first;
    const bool is_pointer = dice_.one_in(2);
    line("{0}{1} {2} = {3} ? {4}{5} : {4}{6};", first.type.name(), is_pointer ? '*' : '&', name,
         with(context).pure(1).text, is_pointer ? "&" : "", first.text, second.text);
    context.places.push_back({is_pointer ? "(*" + name + ")" : name, first.type});
  }

  void write_simple(const Context& context) {
    const int kind = dice_.below(10);
    if (kind == 0) return line("if ({} % 5 == 1) {}", value(context), dice_.pick(context.exits));
    if (kind == 1 && !context.objects.empty()) {
      const auto& [name, type] = dice_.pick(context.objects);
      const auto& [other, other_type] = dice_.pick(context.objects);
      return line("{0} = {1} ? {2} : {3}{{}};", name, value(context), type == other_type ? other : name,
                  type->name);
    }
    if (kind < 6 && context.has_hash) return line("mix(hash, {});", value(context));
    line("{};", with(context).action(3).text);
  }

  void write_compound(Context context) {
    switch (dice_.below(8)) {
      case 0:
      case 1:
        line("if ({}) {{", value(context));
        write_block(context);
        for (int arms = dice_.below(3); arms > 0; --arms) {
          line("}} else {}{{", arms > 1 ? "if (" + value(context) + ") " : "");
          write_block(context);
        }
        return line("}}");
      case 2:
        return write_switch(std::move(context));
      case 3: {
        const std::string label = fresh("after");
        context.exits.insert(context.exits.end(), 3, "goto " + label + ';');
        line("{{");
        write_block(context);
        line("}}");
        return line("{}:;", label);
      }
      case 4:
        context.exits = {"return;"};
        line("[&] {{");
        write_block(context);
        return line("}}();");
      default:
        return write_loop(std::move(context));
    }
  }

  void write_switch(Context context) {
    line("switch ({} % 4) {{", value(context));
    context.exits.emplace_back("break;");
    for (const char* label : {"case 0: case 7", "case 1", "default", "case 3"}) {
      if (dice_.one_in(4)) continue;
      line("{}: {{", label);
      write_block(context);
      line("}}{}", dice_.one_in(3) ? "" : " break;");
    }
    line("}}");
  }

  void write_loop(Context context) {
    const std::string counter = fresh("round");
    const int form = dice_.below(4);
    const std::string limit = fmt::format("{}++ < {}", counter, 1 + dice_.below(3));
    const std::string test = dice_.one_in(2) ? limit : fmt::format("{} && {} != 2", limit, value(context));
    line("int {} = 0;", counter);
    if (form == 0) line("for (; {}; {}) {{", test, with(context).action(2).text);
    if (form == 1) line("while ({}) {{", test);
    if (form == 2) line("do {{");
    if (form == 3) line("again_{}: {{", counter);
    if (form != 3) context.exits.insert(context.exits.end(), {"break;", "continue;"});
    context.places.push_back({.text = counter, .is_writable = false});
    write_block(context);
    if (form < 2) line("}}");
    if (form == 2) line("}} while ({});", test);
    if (form == 3) line("}} if ({}) goto again_{};", test, counter);
  }

  Dice dice_;
  bool may_recurse_;
  std::string text_;
  size_t indentation_ = 0;
  int names_ = 0;
  std::vector<const char*> awkward_in_use_;
  std::vector<Struct> structs_;
  std::vector<Callee> callees_;
};

}  // namespace

std::string generate_kernels(std::uint64_t seed, int count, bool may_recurse) {
  return Generator(seed, may_recurse).run(count);
}

}  // namespace crosswarp::property
