#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "hardware.h"
#include "kernel/status_block.h"

namespace cw::opencl {

/// Device memory is shared virtual memory, so that its addresses are the same to the host and to kernels.
class Device final : public backend::Device {
 public:
  explicit Device(Hardware hardware) : hardware_(std::move(hardware)) {}
  ~Device() override;

  const backend::DeviceInfo& info() const override { return hardware_.info; }
  void open() override;
  void load_kernels() override;
  std::unique_ptr<backend::Queue> create_queue(int priority) override;
  void* allocate(backend::Memory kind, size_t bytes) override;
  void release(backend::Memory kind, void* block) override;
  bool attach(void* on_host, size_t bytes) override;
  void detach(void* on_host) override;
  bool set_heap_size(size_t bytes) override;
  void reset() override;

  const Hardware& hardware() const { return hardware_; }
  cl::Context context() const { return context_; }
  /// No stream's work holds this one up.
  cl::Queue own_queue() const { return own_queue_; }
  void write(void* on_device, const void* bytes, size_t size);
  void read(void* bytes, const void* on_device, size_t size);

  /// Device memory as a part of a buffer, which rectangular copies need. The buffer is null for other memory.
  struct Place {
    cl::Buffer buffer;
    size_t offset;
  };
  Place place_of(const void* pointer);

  /// All the shared virtual memory, for drivers that must be told what a kernel may reach.
  std::vector<void*> shared_blocks() const;

  cw_status* status_block();
  /// Throws the failure that a kernel has left in the status block. Any thread may call it.
  void check_status();

  /// In CUDA, what the host prints just after a launch comes before the kernel's output, and in OpenCL it may
  /// not. So a kernel that prints is held back until the host next waits, by the event that this returns, if
  /// any, for the caller to release.
  cl::Event hold_printing();
  /// To be called before every wait, on any thread.
  void allow_printing();

 private:
  struct Block {
    size_t size;
    bool is_shared;  ///< It is shared virtual memory, and not a mapped buffer.
    cl::Buffer buffer;
  };

  void* allocate_mapped_buffer(size_t bytes);
  void clear_status();
  void open_printing_gate();

  Hardware hardware_;
  cl::Context context_ = nullptr;
  cl::Queue own_queue_ = nullptr;
  std::map<const char*, Block> blocks_;
  std::map<void*, cl::Buffer> attached_;

  cw_status* status_ = nullptr;
  unsigned* failure_on_host_ = nullptr;  ///< Pinned, which makes reading it twice as fast.
  void* heap_ = nullptr;
  size_t heap_size_ = size_t{8} << 20;
  std::mutex status_mutex_;

  std::mutex printing_mutex_;
  int printing_launches_ = 0;  ///< Since the last wait.
  cl::Event printing_gate_ = nullptr;
};

}  // namespace cw::opencl
