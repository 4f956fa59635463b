#pragma once

#include <fcntl.h>

#include <list>

#include "recorder/session.h"
#include "support/files.hpp"

namespace crosswarp::testing {

/// A recorded run whose device is the host, and whose kernels are lambdas.
class PretendRun {
 public:
  explicit PretendRun(const fs::path& path, std::uint64_t most_bytes = UINT64_MAX)
      : descriptor_(creat(path.c_str(), 0600)), file_(descriptor_, end_), session_(file_, most_bytes) {
    file_.add(cw::recorder::Kind::program, cw::recorder::Fields().text("Test").text("").bytes());
  }
  ~PretendRun() {
    file_.add(cw::recorder::Kind::exit, cw::recorder::Fields().number(0).bytes());
    close(descriptor_);
  }

  template <class T>
  T* allocate(size_t count, size_t pitch = 0, size_t width = 0) {
    char* start = memory_.emplace_back(count * sizeof(T)).data();
    session_.add_allocation(start, count * sizeof(T), pitch, width);
    return reinterpret_cast<T*>(start);
  }

  template <class... Arguments>
  void launch(const char* kernel, const auto& work, Arguments... arguments) {
    const void* addresses[] = {static_cast<const void*>(&arguments)...};
    const size_t sizes[] = {
        sizeof(Arguments)...};  // NOLINT(bugprone-sizeof-expression): pointers are arguments.
    const cw::recorder::Launch launch = {.device = "",
                                         .kernel = kernel,
                                         .file = "",
                                         .grid = {blocks, 1, 1},
                                         .is_converted = true,
                                         .argument_count = sizeof...(Arguments),
                                         .arguments = addresses,
                                         .argument_sizes = sizes,
                                         .read = [](void* to, const void* from, size_t size) {
                                           return std::memcpy(to, from, size) != nullptr;
                                         }};
    const bool is_recorded = session_.begin(launch, thread);
    work();
    if (is_recorded) session_.end(outcome);
  }

  // Of the launches that follow.
  unsigned thread = 0;
  unsigned blocks = 1;
  cw::recorder::Outcome outcome = cw::recorder::Outcome::finished;

 private:
  int descriptor_;
  std::uint64_t end_ = 0;
  cw::recorder::File file_;
  cw::recorder::Session session_;
  std::list<std::vector<char>> memory_;
};

}  // namespace crosswarp::testing
