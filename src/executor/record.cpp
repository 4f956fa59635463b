#include "executor/record.hpp"

#include <cstring>
#include <functional>

#include "executor/libraries.hpp"

namespace crosswarp::executor {
namespace {

/// Each text and list is led by its length, so no two records give the same bytes.
struct RecordWriter {
  std::string bytes;

  void put(size_t number) { bytes.append(reinterpret_cast<const char*>(&number), sizeof number); }
  void put(std::string_view text) {
    put(text.size());
    bytes += text;
  }
  void put(const TypeShape& shape) { put_all(static_cast<size_t>(shape.kind), shape.size); }
  void put(const Parameter& parameter) { put_all(parameter.shape, parameter.pointee, parameter.type); }
  void put(const std::map<std::string, std::string>& files) {
    put(files.size());
    for (const auto& [name, text] : files) put_all(name, text);
  }
  template <class T>
  void put(const std::vector<T>& list) {
    put(list.size());
    for (const T& each : list) put(each);
  }
  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <class... Each>
  void put_all(const Each&... each) {
    (put(each), ...);
  }
};

/// Past the end it gives zeros and empty texts.
struct RecordReader {
  std::string_view rest;

  std::string_view take(size_t length) {
    const std::string_view part = rest.substr(0, length);
    rest.remove_prefix(part.size());
    return part;
  }
  size_t number() {
    size_t value = 0;
    take(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
    return value;
  }
  std::string text() { return std::string(take(number())); }
  TypeShape shape() { return {static_cast<TypeKind>(number()), number()}; }
};

size_t checksum(std::string_view bytes) { return std::hash<std::string_view>()(bytes); }

}  // namespace

std::string program_key(const std::string& compiler, const Request& request, const IncludedFiles& files) {
  // A new field of Settings stops this from compiling, until it is in the key.
  const auto& [architecture, standard, macros, include_paths, pre_includes, fast_math, fmad, flags] =
      request.settings;
  RecordWriter key;
  key.put_all(own_stamp(), compiler, request.file_name, request.source, request.headers, files.texts);
  key.put_all(architecture, standard, macros, include_paths, pre_includes, fast_math, fmad, flags);
  key.put(request.built.has_value());
  return std::move(key.bytes);
}

std::string encode_entry(std::string_view key, const Image& image) {
  RecordWriter body;
  body.put_all(key, image.symbol, image.log, image.code, image.binary, image.details, image.parameters);
  RecordWriter entry;
  entry.put(checksum(body.bytes));
  return entry.bytes + body.bytes;
}

std::optional<Image> decode_entry(std::string_view key, std::string_view entry) {
  RecordReader in{entry};
  const size_t expected = in.number();
  if (checksum(in.rest) != expected || in.take(in.number()) != key) return std::nullopt;
  Image image;
  for (std::string* text : {&image.symbol, &image.log, &image.code, &image.binary, &image.details}) {
    *text = in.text();
  }
  if (in.number() != 0) {
    image.parameters.emplace();
    for (size_t count = in.number(); count > 0 && !in.rest.empty(); --count) {
      image.parameters->push_back({in.shape(), in.shape(), in.text()});
    }
  }
  return image;
}

}  // namespace crosswarp::executor
