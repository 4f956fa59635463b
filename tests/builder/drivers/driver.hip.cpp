// driver KERNEL FILE BLOCKS X Y Z SHARED_BYTES: runs the kernel on the file's bytes, in place.
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>

#include "kernels.hip"

int main(int, char** arguments) {
  const auto number = [&](int position) { return static_cast<unsigned>(std::atoi(arguments[position])); };
  constexpr size_t room = 1 << 20;
  void* data = nullptr;
  std::FILE* file = std::fopen(arguments[2], "r+b");
  if (file == nullptr || hipMallocManaged(&data, room) != hipSuccess) return 1;
  const size_t size = std::fread(data, 1, room, file);

  void* parameters[] = {&data};
  if (hipLaunchKernel(dlsym(RTLD_DEFAULT, arguments[1]), number(3), dim3(number(4), number(5), number(6)),
                      parameters, number(7), nullptr) != hipSuccess ||
      hipDeviceSynchronize() != hipSuccess)
    return 2;
  std::rewind(file);
  return std::fwrite(data, 1, size, file) == size ? 0 : 3;
}
