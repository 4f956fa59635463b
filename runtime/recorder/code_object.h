// The sizes of a HIP kernel's arguments. No function of HIP's gives them, so they are read from the metadata
// of the program's own device code: a MessagePack note of an ELF file, in one of Clang's offload bundles.
#pragma once

#include <elf.h>

#include <cstring>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace cw::recorder {

using SizesByKernel = std::map<std::string, std::vector<size_t>>;

/// A value of MessagePack. The children of a map are its keys and values in turn.
struct Packed {
  uint64_t number = 0;
  std::string_view text;
  std::vector<Packed> children;

  const Packed& operator[](std::string_view key) const {
    static const Packed nothing;
    for (size_t i = 0; i + 1 < children.size(); i += 2) {
      if (children[i].text == key) return children[i + 1];
    }
    return nothing;
  }
};

/// Takes one value off the bytes. It knows the types that AMD's metadata uses.
inline Packed unpack(std::string_view& bytes) {
  const auto take = [&](size_t count) {
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(taken.size());
    return taken;
  };
  const auto number = [&](size_t size) {
    uint64_t value = 0;
    for (const char byte : take(size)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  };
  const uint64_t tag = number(1);
  const auto is_in = [&](uint64_t first, uint64_t last) { return tag >= first && tag <= last; };
  Packed value;
  uint64_t children = 0;
  if (tag < 0x80) value.number = tag;
  if (is_in(0x80, 0x8f)) children = 2 * (tag - 0x80);
  if (is_in(0x90, 0x9f)) children = tag - 0x90;
  if (is_in(0xa0, 0xbf)) value.text = take(tag - 0xa0);
  if (is_in(0xcc, 0xd3)) value.number = number(1U << (tag - 0xcc) % 4);
  if (is_in(0xd9, 0xdb)) value.text = take(number(1U << (tag - 0xd9)));
  if (is_in(0xdc, 0xdd)) children = number(2U << (tag - 0xdc));
  if (is_in(0xde, 0xdf)) children = 2 * number(2U << (tag - 0xde));
  while (value.children.size() < children && !bytes.empty()) value.children.push_back(unpack(bytes));
  return value;
}

template <class T>
T value_at(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

inline void read_metadata(std::string_view note, SizesByKernel& kernels) {
  constexpr std::string_view hidden = "hidden_";  // The runtime adds these arguments.
  const Packed metadata = unpack(note);
  for (const Packed& kernel : metadata["amdhsa.kernels"].children) {
    std::vector<size_t> sizes;
    for (const Packed& argument : kernel[".args"].children) {
      if (argument[".value_kind"].text.substr(0, hidden.size()) != hidden)
        sizes.push_back(argument[".size"].number);
    }
    kernels.emplace(kernel[".name"].text, sizes);
  }
}

inline void read_code_object(const char* file, SizesByKernel& kernels) {
  constexpr uint32_t metadata_note = 32;
  const auto padded = [](size_t size) { return (size + 3) / 4 * 4; };
  const auto header = value_at<Elf64_Ehdr>(file);
  for (size_t i = 0; i < header.e_phnum; ++i) {
    const auto segment = value_at<Elf64_Phdr>(file + header.e_phoff + i * header.e_phentsize);
    for (size_t at = 0; segment.p_type == PT_NOTE && at < segment.p_filesz;) {
      const auto note = value_at<Elf64_Nhdr>(file + segment.p_offset + at);
      at += sizeof note + padded(note.n_namesz);
      if (note.n_type == metadata_note) read_metadata({file + segment.p_offset + at, note.n_descsz}, kernels);
      at += padded(note.n_descsz);
    }
  }
}

/// A compressed bundle adds nothing.
inline void read_bundle(const char* bundle, SizesByKernel& kernels) {
  constexpr std::string_view magic = "__CLANG_OFFLOAD_BUNDLE__";
  if (std::strncmp(bundle, magic.data(), magic.size()) != 0) return;
  struct Entry {
    uint64_t offset;
    uint64_t size;
    uint64_t name_size;
  };
  const char* next = bundle + magic.size() + sizeof(uint64_t);
  for (auto count = value_at<uint64_t>(bundle + magic.size()); count > 0; --count) {
    const auto entry = value_at<Entry>(next);
    next += sizeof entry + entry.name_size;
    if (entry.size >= sizeof(Elf64_Ehdr) && std::memcmp(bundle + entry.offset, ELFMAG, SELFMAG) == 0)
      read_code_object(bundle + entry.offset, kernels);
  }
}

}  // namespace cw::recorder
