// Writes a kernel in C++, runs it on the best device here, and prints it in the language that is asked for:
//
//     normalize [cuda | hip | opencl | rust]
#include <cmath>
#include <crosswarp/executor.hpp>
#include <crosswarp/ir.hpp>
#include <iostream>
#include <span>
#include <vector>

namespace {

/// Scales each row of a matrix to the length 1. One warp takes one row.
crosswarp::ir::BuiltKernel build_kernel() {
  using namespace crosswarp::ir;
  return {"normalize_rows",
          {"matrix", "rows", "columns"},
          [](Array<float> matrix, Value<unsigned> rows, Value<unsigned> columns) {
            const Warp warp;
            const auto row = let("row", global_index() / warp.size());
            if_(row >= rows, return_);

            Var<float> squares("squares");
            for_(warp.lane(), columns, warp.size(), [&](Value<unsigned> i) {
              const auto x = let("x", matrix[row * columns + i]);
              squares += x * x;
            });
            const auto scale = let("scale", rsqrt(warp.sum(squares)));
            for_(warp.lane(), columns, warp.size(),
                 [&](Value<unsigned> i) { matrix[row * columns + i] *= scale; });
          }};
}

}  // namespace

int main(int argc, char** argv) try {
  const crosswarp::ir::BuiltKernel kernel = build_kernel();
  const std::string language = argc > 1 ? argv[1] : "";
  if (language == "cuda") std::cout << kernel.cuda();
  if (language == "hip") std::cout << kernel.hip();
  if (language == "opencl") std::cout << kernel.opencl();
  if (language == "rust") std::cout << kernel.rust();
  if (!language.empty()) return 0;

  const unsigned rows = 10;
  const unsigned columns = 100;
  std::vector<float> matrix(rows * columns);
  for (size_t i = 0; i < matrix.size(); ++i) matrix[i] = static_cast<float>(i % 17) - 5;

  const crosswarp::Device device;
  crosswarp::Kernel{kernel}
      .compile(device)
      .configure((rows + 3) / 4, 128)
      .launch(std::span{matrix}, rows, columns);

  for (unsigned row = 0; row < rows; ++row) {
    double squares = 0;
    for (const float x : std::span{matrix}.subspan(row * columns, columns)) squares += x * x;
    if (std::abs(squares - 1) < 1e-5) continue;
    std::cerr << "row " << row << " has the length " << std::sqrt(squares) << '\n';
    return 1;
  }
  std::cout << rows << " rows normalized on " << device.name() << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
