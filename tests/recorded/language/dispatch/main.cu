// Calls whose target is chosen at run time: virtual functions, function pointers and recursion.
#include "../rows.cuh"

struct Shape {
  int* log;
  __device__ explicit Shape(int* to) : log(to) { *log = *log * 10 + sides(); }
  __device__ virtual ~Shape() { *log = *log * 10 + sides(); }
  __device__ virtual int sides() const { return 1; }
  __device__ virtual int area() const = 0;
};

struct Named {
  char initial;
};

struct Square : Named, Shape {
  int edge;
  __device__ Square(int* to, int length) : Named{'s'}, Shape(to), edge(length) {}
  __device__ ~Square() override { *log = *log * 10 + sides(); }
  __device__ int sides() const override { return 4; }
  __device__ int area() const override { return edge * edge; }
};

struct Frame final : Square {
  using Square::Square;
  __device__ int area() const override { return Square::area() - initial; }
};

struct Stack : Shape {
  const Shape *lower, *upper;
  __device__ Stack(int* to, const Shape* a, const Shape* b) : Shape(to), lower(a), upper(b) {}
  __device__ int area() const override { return lower->area() + 2 * upper->area(); }
};

__device__ long long virtuals(int t) {
  int log = 0, unread = 0;
  Shape* made = t % 2 != 0 ? new Square(&log, t) : new Frame(&log, t);
  Square small(&unread, 3);
  Stack stack(&unread, made, &small);
  const Shape& chosen = t % 3 != 0 ? static_cast<Shape&>(stack) : *made;
  const int result = chosen.area() * 10 + chosen.sides();
  delete made;
  return result * 1000LL + log;
}

using Operation = int (*)(int, int);
__device__ int add(int a, int b) { return a + b; }
__device__ int multiply(int a, int b) { return a * b; }
__device__ Operation table[2] = {add, multiply};

__device__ int fold(Operation operation, int count) {
  int result = 1;
  for (int i = 2; i < count; ++i) result = operation(result, i);
  return result;
}

__device__ long long pointers(int t) {
  Operation difference = [](int a, int b) { return a - b; };
  return fold(table[t % 2], t % 8) * 1000 + fold(t % 3 != 0 ? difference : add, 5) + (table[t % 2] == add);
}

__device__ int paths(int right, int down) { return right == 0 || down == 0 ? 1 : paths(right - 1, down) + paths(right, down - 1); }
__device__ int divisor(int a, int b) { return b == 0 ? a : divisor(b, a % b); }

__global__ void dispatch(long long* out) {
  const int t = threadIdx.x;
  const long long rows[] = {virtuals(t), pointers(t), paths(t % 4, 3) * 100 + divisor(t, 12)};
  for (long long row : rows) out[t] = row, out += kThreads;
}

int main() {
  const char* const names[] = {"virtuals", "pointers", "recursion"};
  return print_rows(dispatch, names);
}
