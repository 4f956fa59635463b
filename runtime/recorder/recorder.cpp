// The recorder of the whole process.
#include "recorder.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>

#include <mutex>

#include "session.h"
#include "supervisor.h"

namespace cw::recorder {
namespace {

// Neither is ever destroyed, since static destructors may launch kernels.
Session* session = nullptr;
std::mutex session_mutex;

uint64_t size_limit() {
  const char* text = std::getenv("CROSSWARP_RECORD_MIB");
  if (text == nullptr) return uint64_t{4096} << 20;
  char* end = nullptr;
  const uint64_t mebibytes = std::strtoull(text, &end, 10);
  errno = EINVAL;
  if (end == text || *end != '\0' || mebibytes >> 40 != 0) give_up("read CROSSWARP_RECORD_MIB as a number");
  return mebibytes << 20;
}

/// Each word ends in a zero.
std::string command_line() {
  std::string words;
  char bytes[4096];
  const int descriptor = open("/proc/self/cmdline", O_RDONLY);
  for (ssize_t size = 0; (size = read(descriptor, bytes, sizeof bytes)) > 0;) words.append(bytes, size);
  close(descriptor);
  return words;
}

void start(const char* platform) {
  const char* path = std::getenv("CROSSWARP_RECORD");
  if (path == nullptr || *path == '\0') return;
  const uint64_t most_bytes = size_limit();
  const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  void* end = mmap(nullptr, sizeof(uint64_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (descriptor < 0 || end == MAP_FAILED) give_up(std::string("record to ") + path);
  File& file = *new File(descriptor, *static_cast<uint64_t*>(end));
  file.add(Kind::program, Fields().text(platform).text(command_line()).bytes());
  supervise(file);
  session = new Session(file, most_bytes);
  // Other processes that the program starts must leave the file alone.
  unsetenv("CROSSWARP_RECORD");
  pthread_atfork(nullptr, nullptr, [] { session = nullptr; });
}

}  // namespace
}  // namespace cw::recorder

using cw::recorder::session;
using cw::recorder::session_mutex;

bool cw_recorder_start(const char* platform) {
  [[maybe_unused]] static const bool has_started = (cw::recorder::start(platform), true);
  return session != nullptr;
}

void cw_recorder_allocated(const void* start, size_t size, size_t pitch, size_t width) {
  if (session == nullptr) return;
  const std::lock_guard lock(session_mutex);
  session->add_allocation(start, size, pitch, width);
}

void cw_recorder_releasing(const void* start) {
  if (session == nullptr) return;
  const std::lock_guard lock(session_mutex);
  start == nullptr ? session->remove_allocations() : session->remove_allocation(start);
}

bool cw_recorder_begin(const cw::recorder::Launch* launch) {
  if (session == nullptr) return false;
  session_mutex.lock();
  static unsigned threads = 0;
  thread_local const unsigned thread = threads++;
  const bool is_recorded = session->begin(*launch, thread);
  if (!is_recorded) session_mutex.unlock();
  return is_recorded;
}

void cw_recorder_end(cw::recorder::Outcome outcome) {
  session->end(outcome);
  session_mutex.unlock();
}
