// Instantiates a kernel template at run time, and launches it on the best device here.
#include <crosswarp/executor.hpp>
#include <iostream>
#include <vector>

using namespace crosswarp;

int main() try {
  std::vector<int> values(32 * 5);
  const size_t bytes = values.size() * sizeof(int);
  int scalar = 8;

  Device device;
  Program program{load("fill.cu")};
  std::vector<ProgramArg> args{ProgramArg{values.data(), bytes, true},  // a buffer; true: copy it back
                               ProgramArg{&scalar}};
  const KernelTime time = program.kernel("fill")
                              .instantiate(type_of(scalar), 5)
                              .compile(Options{options::GpuArchitecture(device), options::FMAD(false)})
                              .configure(Dim3{1}, Dim3{32})
                              .launch(args);

  std::cout << "On " << device.name() << ", through " << to_string(device.backend()) << ":\n"
            << to_comma_separated(std::span{values}.first(12)) << ", ...\n"
            << time << '\n';
  for (int i = 0; i < std::ssize(values); ++i) {
    if (values[i] != i / 5 + scalar) return 1;
  }
} catch (const Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
