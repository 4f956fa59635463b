// The order, the conversions and the constants of expressions in device code.
#include <cfloat>
#include <cstdint>
#include <type_traits>

#include "../rows.cuh"

__device__ int next(int& state) { return state = state * 5 % 1009 + 1; }

struct Tally {
  int total;
  __device__ Tally& operator+=(int amount) { return total = total * 2 + amount, *this; }
  __device__ Tally& operator<<(int digit) { return total = total * 7 + digit % 7, *this; }
};

__device__ long long order(int t) {
  int state = t, cells[4] = {}, i = 0;
  cells[next(state) % 4] = next(state);
  cells[i++] += state;
  const int listed[] = {next(state), next(state), state};
  Tally tallies[2] = {{1}, {2}};
  tallies[next(state) % 2] += next(state);
  tallies[0] << next(state) << next(state);
  (cells[1] = t) += 2;
  ++(t % 2 != 0 ? cells[2] : cells[3]);
  return ((cells[0] * 31LL + cells[1]) * 31 + cells[2]) * 31 + cells[3] + listed[0] * 3 - listed[1] + listed[2] + tallies[0].total -
         tallies[1].total;
}

struct Vec {
  float x, y;
};
__device__ Vec operator+(const Vec& a, const Vec& b) { return {a.x + b.x, a.y + b.y}; }
__device__ Vec operator*(const Vec& a, float s) { return {a.x * s, a.y * s}; }
// Writes through one reference between two reads of the other.
__device__ void swirl(Vec& to, const Vec& from) {
  to.x = from.y;
  to.y = from.x;
}
__device__ const int& larger(const int& a, const int& b) { return a < b ? b : a; }
__device__ int late_sum(const int& a, int b) { return a * 100 + b; }

__device__ long long references(int t) {
  Vec v = Vec{float(t), 2} + Vec{1, 1} * 2.0f;
  swirl(v, v);
  int a = t, b = 9;
  const int& kept = larger(a, b);
  a += 100;
  int c = t;
  return int(v.x) * 1000000LL + int(v.y) * 100000 + kept * 10 + larger(t, 4) + late_sum(c, (c += 1, 3));
}

__device__ int twice(int x) { return 2 * x; }
__device__ int negated(int x) { return -x; }
template <int (*F)(int)>
__device__ int applied(int x) { return F(x) + 1; }

__device__ long long jumps(int t) {
  int count = t % 7 + 1, sum = 0;
  int rounds = (count + 2) / 3;
  switch (count % 3) {
    case 0:
      do {
        sum += 1;
        case 2: sum += 10;
        case 1: sum += 100;
      } while (--rounds > 0);
  }
  switch (t) {
    int shared;
    case 0:
    case 5:
      shared = 1;
      sum += shared;
      break;
    default:
      shared = 2;
      sum *= shared;
  }
  #define LEAST(a, b) ({ auto first = (a); auto second = (b); if (second < first) first = second; first; })
  for (int i = 0; i < LEAST(t, LEAST(count, 4)); ++i) sum += i % 2 != 0 ? LEAST(i, 2) : 7;
  while (int left = count - rounds) rounds += left > 2 ? 2 : 1, ++sum;
  return sum + applied<twice>(t) * 1000 + applied<negated>(t) * 100000;
}

enum class Colour : unsigned char { red = 1, green = 200 };
constexpr int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
constexpr int kTenth = fibonacci(10);
constexpr float kThird = 1.0f / 3;
template <class T>
struct Limits {
  static constexpr T top = T(~T(0)) >> 1;
};
struct Entry {
  short key;
  float weights[2];
};
__device__ const Entry entries[3] = {{1, {0.5f}}, {2, {1.5f, 2.5f}}};
__device__ int counters[4] = {4, 3, 2, 1};

__device__ long long constants(int t) {
  static const unsigned char primes[] = {2, 3, 5, 7};
  const char* digits = "0123456789abcdef";
  Colour colour = t % 2 != 0 ? Colour::green : Colour::red;
  float Vec::*axis = t % 3 != 0 ? &Vec::x : &Vec::y;
  return kTenth + int(kThird * 300) + Limits<unsigned short>::top + primes[t % 4] * 100000 + digits[t % 16] + int(colour) +
         int(entries[t % 3].weights[1] * 2) + counters[t % 4] + int(Vec{5, 6}.*axis) + std::is_same<int, int32_t>::value;
}

__device__ long long conversions(int t) {
  unsigned char small = 250;
  small += t;
  small *= 1.5f * (t % 2 == 0 && small < 100);
  bool flag = t & 2;
  flag += 2;
  short narrow = short(t * 3000);
  narrow >>= 2;
  long long wide = -t;
  wide /= 2u;
  int whole = t;
  whole *= 0.75;
  const unsigned count = t + 1;
  return small + flag + narrow * 3 + wide * 5 + whole * 7 + ((1u << count) - 1) + (~0u >> count) + (0x80000001u >> (32 - count)) +
         ({ int squared = t * t; squared + 1; }) + (t % 3 ?: 50);
}

#define ROTATE(x, n) ((x) << (n) | (x) >> (32 - (n)))

// C++ leaves a count of the width or more undefined. The GPU shifts every bit out.
__device__ long long wide_shifts(int t) {
  const unsigned count = counters[3] * 2 * t;
  unsigned words[2] = {0x80000003u, 5}, i = 0;
  int negative = -77;
  words[i++] <<= count;
  negative >>= count;
  return (7u << count) + (0xf0000000u >> count) * 3LL + (-9 >> count) * 5 + (11ull << 2 * count) % 1001 + words[0] + i +
         negative * 13 + ROTATE(0x12345678u, count % 32) + (0x70u << count >> count);
}

__global__ void expressions(long long* out) {
  const dim3 place = threadIdx;
  const int t = place.x;
  const long long rows[] = {order(t), references(t), jumps(t), constants(t), conversions(t), wide_shifts(t)};
  for (long long row : rows) out[t] = row, out += kThreads;
}

int main() {
  const char* const names[] = {"order", "references", "jumps", "constants", "conversions", "wide shifts"};
  return print_rows(expressions, names);
}
