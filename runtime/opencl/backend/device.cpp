#include "device.h"

#include <algorithm>
#include <cstdio>

#include "programs.h"
#include "queue.h"

namespace cw::opencl {
namespace {

/// As CUDA words it.
std::string assertion_message(const cw_status& status) {
  const auto triple = [](const unsigned(&index)[3]) {
    return '[' + std::to_string(index[0]) + ',' + std::to_string(index[1]) + ',' + std::to_string(index[2]) +
           ']';
  };
  return std::string(status.file) + ':' + std::to_string(status.line) + ": " + status.function +
         ": block: " + triple(status.block) + ", thread: " + triple(status.thread) + " Assertion `" +
         status.condition + "` failed.";
}

}  // namespace

Device::~Device() {
  if (own_queue_ != nullptr) cl::ReleaseCommandQueue(own_queue_);
  if (context_ != nullptr) cl::ReleaseContext(context_);
}

void Device::open() {
  cl::Status status = cl::success;
  context_ = cl::CreateContext.of(hardware_.id)(nullptr, 1, &hardware_.id, nullptr, nullptr, &status);
  cl::check(status, "create a context");
  own_queue_ = cl::CreateCommandQueueWithProperties(context_, hardware_.id, nullptr, &status);
  cl::check(status, "create a queue");
}

void Device::load_kernels() { load_programs(*this); }

std::unique_ptr<backend::Queue> Device::create_queue(int priority) {
  return std::make_unique<Queue>(*this, priority);
}

void* Device::allocate(backend::Memory kind, size_t bytes) {
  const bool is_fine_grained = (hardware_.shared_virtual_memory & cl::svm_fine_grain_buffer) != 0;
  if (kind != backend::Memory::device && !is_fine_grained) return allocate_mapped_buffer(bytes);
  const cl::Flags sharing = kind == backend::Memory::device ? 0 : cl::mem_svm_fine_grain_buffer;
  void* block = cl::SVMAlloc(context_, cl::mem_read_write | sharing, bytes, 0);
  if (block != nullptr) blocks_[static_cast<char*>(block)] = {bytes, true, nullptr};
  if (block == nullptr && bytes > hardware_.largest_allocation) {
    warn("OpenCL allocates at most " + std::to_string(hardware_.largest_allocation) + " bytes at once on " +
         info().name);
  }
  return block;
}

// NVIDIA's kernels reach the mapping at the host's address, as they reach CUDA's pinned memory.
void* Device::allocate_mapped_buffer(size_t bytes) {
  const cl::Buffer buffer =
      cl::CreateBuffer(context_, cl::mem_read_write | cl::mem_alloc_host_ptr, bytes, nullptr, nullptr);
  if (buffer == nullptr) return nullptr;
  void* block = cl::EnqueueMapBuffer(own_queue_, buffer, true, cl::map_read_and_write, 0, bytes, 0, nullptr,
                                     nullptr, nullptr);
  if (block == nullptr) {
    cl::ReleaseMemObject(buffer);
  } else {
    blocks_[static_cast<char*>(block)] = {bytes, false, buffer};
  }
  return block;
}

void Device::release(backend::Memory /*kind*/, void* start) {
  const auto found = blocks_.find(static_cast<char*>(start));
  const Block block = found->second;
  blocks_.erase(found);
  if (!block.is_shared) {
    cl::EnqueueUnmapMemObject(own_queue_, block.buffer, start, 0, nullptr, nullptr);
    cl::Finish(own_queue_);
  }
  if (block.buffer != nullptr) cl::ReleaseMemObject(block.buffer);
  if (block.is_shared) cl::SVMFree(context_, start);
}

// NVIDIA's driver pins the memory under a buffer once the buffer has been on the device.
bool Device::attach(void* on_host, size_t bytes) {
  if (info().is_host || (hardware_.shared_virtual_memory & cl::svm_fine_grain_system) != 0) return true;
  if (!hardware_.is_nvidia) return false;
  const cl::Buffer buffer =
      cl::CreateBuffer(context_, cl::mem_read_write | cl::mem_use_host_ptr, bytes, on_host, nullptr);
  if (buffer == nullptr) return false;
  cl::EnqueueMigrateMemObjects(own_queue_, 1, &buffer, 0, 0, nullptr, nullptr);
  cl::Finish(own_queue_);
  attached_[on_host] = buffer;
  return true;
}

void Device::detach(void* on_host) {
  if (const auto attachment = attached_.extract(on_host)) cl::ReleaseMemObject(attachment.mapped());
}

void Device::write(void* on_device, const void* bytes, size_t size) {
  cl::check(cl::EnqueueSVMMemcpy(own_queue_, true, on_device, bytes, size, 0, nullptr, nullptr),
            "write to the device");
}

void Device::read(void* bytes, const void* on_device, size_t size) {
  cl::check(cl::EnqueueSVMMemcpy(own_queue_, true, bytes, on_device, size, 0, nullptr, nullptr),
            "read from the device");
}

Device::Place Device::place_of(const void* pointer) {
  const auto* address = static_cast<const char*>(pointer);
  auto next = blocks_.upper_bound(address);
  if (next == blocks_.begin()) return {nullptr, 0};
  auto& [start, block] = *--next;
  if (!block.is_shared || address >= start + block.size) return {nullptr, 0};
  if (block.buffer == nullptr) {
    block.buffer = cl::CreateBuffer(context_, cl::mem_read_write | cl::mem_use_host_ptr, block.size,
                                    const_cast<char*>(start), nullptr);
  }
  return {block.buffer, static_cast<size_t>(address - start)};
}

std::vector<void*> Device::shared_blocks() const {
  std::vector<void*> starts;
  for (const auto& [start, block] : blocks_) {
    if (block.is_shared) starts.push_back(const_cast<char*>(start));
  }
  return starts;
}

cw_status* Device::status_block() {
  if (status_ == nullptr) {
    heap_ = allocate_forever(*this, heap_size_, 16);
    failure_on_host_ = static_cast<unsigned*>(allocate(backend::Memory::pinned, sizeof(unsigned)));
    if (failure_on_host_ == nullptr) throw Error{cwErrorMemoryAllocation};
    status_ = static_cast<cw_status*>(allocate_forever(*this, sizeof(cw_status), alignof(cw_status)));
    clear_status();
  }
  return status_;
}

void Device::clear_status() {
  cw_status empty = {};
  empty.heap = reinterpret_cast<uintptr_t>(heap_);
  empty.heap_size = heap_size_;
  write(status_, &empty, sizeof empty);
}

bool Device::set_heap_size(size_t bytes) {
  if (status_ != nullptr) {
    unsigned long used = 0;
    read(&used, &status_->heap_used, sizeof used);
    if (used != 0) return false;
    if (bytes > heap_size_) heap_ = allocate_forever(*this, bytes, 16);
  }
  heap_size_ = bytes;
  reset();
  return true;
}

void Device::reset() {
  if (status_ != nullptr) clear_status();
}

void Device::check_status() {
  const std::lock_guard lock(status_mutex_);
  if (info().is_host) {
    *failure_on_host_ = __atomic_load_n(&status_->failure, __ATOMIC_ACQUIRE);
  } else {
    read(failure_on_host_, &status_->failure, sizeof(unsigned));
  }
  if (*failure_on_host_ == CW_NO_FAILURE) return;
  if (*failure_on_host_ == CW_TRAPPED) throw Error{cwErrorLaunchFailure};
  cw_status status;
  read(&status, status_, sizeof status);
  throw Error{cwErrorAssert, assertion_message(status)};
}

cl::Event Device::hold_printing() {
  // A long run of launches is more likely being timed than read, and the device should not stand idle for it.
  constexpr int most_held = 32;
  const std::lock_guard lock(printing_mutex_);
  if (++printing_launches_ > most_held) {
    open_printing_gate();
    return nullptr;
  }
  if (printing_gate_ == nullptr) printing_gate_ = cl::CreateUserEvent(context_, nullptr);
  if (printing_gate_ != nullptr) cl::RetainEvent(printing_gate_);
  return printing_gate_;
}

void Device::allow_printing() {
  const std::lock_guard lock(printing_mutex_);
  printing_launches_ = 0;
  open_printing_gate();
}

void Device::open_printing_gate() {
  if (printing_gate_ == nullptr) return;
  // A driver may write past the C library's buffer.
  std::fflush(stdout);
  cl::SetUserEventStatus(printing_gate_, cl::complete);
  cl::ReleaseEvent(std::exchange(printing_gate_, nullptr));
}

}  // namespace cw::opencl
