// conda-forge builds the TBB under Intel's CPU runtime with GCC 14 or later, and a process has room for only
// one libstdc++.so.6: the one that the program started with, which may be older. All that TBB wants of the
// newer one is __cxa_call_terminate, where older compilers call std::terminate. So a copy of such a library
// that does the same is loaded from memory, and the driver then finds it by its name. If the library lacks
// anything else, the copy fails to load as the original did.
//
// A namespace of its own, from dlmopen, would bring a second C library, whose thread keys collide with the
// program's.
#include "executor/opencl/drivers.hpp"

#include <dlfcn.h>
#include <elf.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstring>
#include <span>
#include <string_view>

#include "backend/api.h"
#include "host/cache.h"

namespace crosswarp::executor::opencl {
namespace {

constexpr std::string_view new_version = "CXXABI_1.3.15";
constexpr std::string_view new_function = "__cxa_call_terminate";
constexpr std::string_view old_function = "_ZSt9terminatev";

/// The library that keeps the driver from loading for want of that version; empty if there is none.
std::string library_in_the_way(const std::string& driver) {
  if (dlopen(driver.c_str(), RTLD_LAZY | RTLD_LOCAL) != nullptr) return "";
  const std::string error = dlerror();
  const std::string lead = std::string(new_version) + "' not found (required by ";
  const size_t start = error.find(lead);
  if (start == std::string::npos || !error.ends_with(')')) return "";
  return error.substr(start + lead.size(), error.size() - start - lead.size() - 1);
}

/// A shared library's bytes.
class ElfImage {
 public:
  explicit ElfImage(std::string& bytes) : bytes_(bytes) {
    for (const Elf64_Ehdr& header : items<Elf64_Ehdr>(0, 1))
      sections_ = items<Elf64_Shdr>(header.e_shoff, header.e_shnum);
  }

  /// Returns whether it imports the function.
  bool replace_import(std::string_view function, std::string_view shorter) {
    const Elf64_Shdr table = section(SHT_DYNSYM);
    const auto symbols = items<Elf64_Sym>(table.sh_offset, table.sh_size / sizeof(Elf64_Sym));
    const auto versions = items<Elf64_Versym>(section(SHT_GNU_versym).sh_offset, symbols.size());
    for (size_t i = 0; i < versions.size(); ++i) {
      const std::span<char> name = name_at(table, symbols[i].st_name, function);
      if (symbols[i].st_shndx != SHN_UNDEF || name.empty()) continue;
      name[shorter.copy(name.data(), name.size())] = '\0';
      versions[i] = VER_NDX_GLOBAL;
      return true;
    }
    return false;
  }

  /// Symbols of that version must still be found.
  void waive_version(std::string_view version) {
    const Elf64_Shdr table = section(SHT_GNU_verneed);
    for_chain(table.sh_offset, &Elf64_Verneed::vn_next, [&](Elf64_Verneed& library, size_t offset) {
      for_chain(offset + library.vn_aux, &Elf64_Vernaux::vna_next, [&](Elf64_Vernaux& need, size_t) {
        if (!name_at(table, need.vna_name, version).empty()) need.vna_flags |= VER_FLG_WEAK;
      });
    });
  }

 private:
  /// Empty if they are not all in the file.
  template <class T>
  std::span<T> items(size_t offset, size_t count) {
    if (offset > bytes_.size() || count > (bytes_.size() - offset) / sizeof(T)) return {};
    return {reinterpret_cast<T*>(bytes_.data() + offset), count};
  }

  template <class T, class Visit>
  void for_chain(size_t offset, Elf64_Word T::* next, Visit visit) {
    for (std::span<T> link = items<T>(offset, 1); !link.empty(); link = items<T>(offset, 1)) {
      visit(link[0], offset);
      if (link[0].*next == 0) return;
      offset += link[0].*next;
    }
  }

  /// One that lies beyond the file if there is none.
  [[nodiscard]] Elf64_Shdr section(Elf64_Word type) const {
    for (const Elf64_Shdr& one : sections_) {
      if (one.sh_type == type && one.sh_link < sections_.size()) return one;
    }
    return {.sh_offset = bytes_.size()};
  }

  /// The string of the table at the offset, if it is the expected one.
  std::span<char> name_at(const Elf64_Shdr& table, size_t offset, std::string_view expected) {
    const auto name = items<char>(sections_[table.sh_link].sh_offset + offset, expected.size() + 1);
    const bool is_it = !name.empty() && name.back() == '\0' && name.data() == expected;
    return is_it ? name : std::span<char>();
  }

  std::string& bytes_;
  std::span<Elf64_Shdr> sections_;
};

void load_mended_copy(const std::string& library) {
  std::string bytes = cw::cache::read_file(library);
  ElfImage image(bytes);
  if (!image.replace_import(new_function, old_function)) return;
  image.waive_version(new_version);
  // It stays open, as the loader knows a library by its path for good.
  const int file = memfd_create(library.substr(library.rfind('/') + 1).c_str(), MFD_CLOEXEC);
  if (file < 0) return;
  const std::string path = "/proc/self/fd/" + std::to_string(file);
  if (write(file, bytes.data(), bytes.size()) != static_cast<ssize_t>(bytes.size()) ||
      dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL) == nullptr)
    close(file);
}

}  // namespace

void prepare_drivers() {
  for (const std::string& driver : cw::cl::other_drivers()) {
    if (const std::string library = library_in_the_way(driver); !library.empty()) load_mended_copy(library);
  }
}

}  // namespace crosswarp::executor::opencl
