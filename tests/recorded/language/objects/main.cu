// The lives and layouts of objects in device code.
#include <new>
#include <utility>

#include "../rows.cuh"

// Writes a digit when it is made, copied and destroyed, so that the order shows.
struct Noisy {
  long long* log;
  int id;
  __device__ Noisy(long long* to, int number) : log(to), id(number) { note(id); }
  __device__ Noisy(const Noisy& other) : log(other.log), id(other.id + 1) { note(7); }
  __device__ ~Noisy() { note(id + 3); }
  __device__ void note(int digit) const { *log = *log % 1000000000000007LL * 11 + digit; }
  __device__ explicit operator bool() const { return id % 2 != 0; }
};

__device__ Noisy make_noisy(long long* log, int id) { return Noisy(log, id); }
__device__ int take_noisy(Noisy one) { return one.id; }

__device__ long long scopes(int t) {
  long long log = 0;
  for (int i = 0; i < 3; ++i) {
    Noisy outer(&log, 1);
    if (i == t % 4) continue;
    Noisy inner(&log, 2);
    if (i == t % 5) break;
    switch (t % 3) {
      case 0: {
        Noisy in_case(&log, 3);
        if (t > 10) goto done;
        break;
      }
      default:
        log += 1;
    }
  }
done:
  return log;
}

__device__ long long temporaries(int t) {
  long long log = 0;
  int sum = make_noisy(&log, 1).id;
  sum += t % 2 != 0 && Noisy(&log, 2).id > 0;
  sum += t % 3 != 0 ? Noisy(&log, 3).id : 0;
  {
    const Noisy& kept = make_noisy(&log, 4);
    sum += take_noisy(kept);
    if (Noisy tested{&log, t % 4}) sum += 100;
  }
  int left = t % 3;
  while (Noisy(&log, 1).id + left > 1) --left;
  return log + sum;
}

struct Pair {
  Noisy first, second;
  __device__ explicit Pair(long long* log) : first(log, 1), second(log, 2) { first.note(9); }
  __device__ Pair(long long* log, int digit) : Pair(log) { first.note(digit); }
};

struct Counted {
  int value = 3;
  int twice = 2 * value;
};

struct Seven {
  int value;
  __device__ Seven() : value(7) {}
};

__device__ long long members(int t) {
  long long log = 0;
  {
    Pair pair(&log, t % 5);
    Pair copy = pair;
    Noisy row[2] = {{&log, 1}, {&log, 3}};
  }
  Counted given{t}, implied;
  Seven sevens[3][2];
  sevens[t % 3][1].value = t;
  return log + given.twice + implied.twice + sevens[1][1].value + sevens[2][0].value;
}

// Points into itself, so it must be made where it stays.
struct Buffer {
  int inside[4];
  int* next;
  __device__ Buffer() : inside{}, next(inside) {}
  __device__ Buffer(const Buffer& other) : next(inside + (other.next - other.inside)) {
    for (int i = 0; i < 4; ++i) inside[i] = other.inside[i];
  }
  __device__ void push(int value) { *next++ = value; }
};

__device__ Buffer filled(int t) {
  Buffer buffer;
  buffer.push(t);
  buffer.push(2 * t);
  return buffer;
}

__device__ long long self_pointers(int t) {
  Buffer buffer = filled(t);
  buffer.push(5);
  alignas(Buffer) unsigned char room[sizeof(Buffer)];
  Buffer* placed = new (room) Buffer(buffer);
  placed->push(6);
  return placed->inside[1] * 1000 + placed->inside[2] * 10 + placed->inside[3] + (buffer.next - buffer.inside) * 100000;
}

struct Empty {
  __device__ int id() const { return 4; }
};
struct Wide {
  double weight;
  char tag;
  __device__ Wide(double w, char t) : weight(w), tag(t) {}
};
struct Left {
  int left = 1;
};
// `extra` lies in the padding of Wide.
struct Tight : Left, Empty, Wide {
  char extra;
  __device__ Tight(int t) : Wide(t * 0.5, 'a'), extra(char(t)) {}
};

__device__ long long bases(int t) {
  Tight tight(t);
  Wide& wide = tight;
  wide = Wide(t + 1.0, 'b');
  Wide* maybe = t % 2 != 0 ? &tight : static_cast<Tight*>(nullptr);
  const int through = maybe != nullptr ? static_cast<Tight*>(maybe)->left : -1;
  return sizeof(Tight) * 1000000 + int(tight.weight) * 10000 + tight.extra * 100 + tight.tag + tight.id() + through;
}

struct Flags {
  unsigned kind : 3;
  int level : 6;
  unsigned : 2;
  bool on : 1;
  unsigned long long wide : 40;
  char after;
};
__constant__ Flags preset = {5, -7, true, 0x123456789aULL, 'x'};

__device__ long long bit_fields(int t) {
  Flags flags = {unsigned(t), t - 20, t % 2 != 0, 1ULL << t, 'q'};
  const int old = flags.kind++;
  flags.level -= 30;
  flags.wide |= preset.wide;
  const int kept = flags.level = flags.level * 3;
  return flags.wide * 31 + flags.kind * 7 + old + kept * 1000 + flags.on + flags.after + preset.level + preset.kind;
}

#pragma pack(push, 1)
struct Packed {
  char tag;
  int value;
  short rest[2];
};
#pragma pack(pop)

struct Variant {
  int kind;
  union {
    float number;
    struct {
      short low, high;
    };
  };
  __device__ Variant(short l, short h) : kind(1), low(l), high(h) {}
};

__device__ long long layouts(int t) {
  Packed packed[2] = {{'a', t, {1, 2}}, {'b', -t}};
  packed[t % 2].value += 100;
  Variant variant(short(t), 0x4000);
  char word[8] = "warp";
  word[t % 4] -= 32;
  return sizeof(packed) + packed[1].value * 10 + packed[1].rest[1] + int(variant.number * 1e6f) + word[1] * word[6] + word[2];
}

struct Range {
  int first, last;
  struct Iterator {
    int at;
    __device__ int operator*() const { return at * at; }
    __device__ Iterator& operator++() { return ++at, *this; }
    __device__ bool operator!=(const Iterator& other) const { return at != other.at; }
  };
  __device__ Iterator begin() const { return {first}; }
  __device__ Iterator end() const { return {last}; }
};

template <class... Values>
__device__ int weighted(Values&&... values) {
  int sum = 0;
  ((sum = sum * 3 + std::forward<Values>(values)), ...);
  return sum;
}

__device__ long long ranges(int t) {
  int sum = 0, values[3] = {t, 2, 3};
  for (int square : Range{t % 4, 6}) sum += square;
  for (int& value : values) value *= 2;
  const auto [first, last] = Range{t, 9};
  auto& [a, b, c] = values;
  b += first + last;
  return sum * 10000 + weighted(a, values[1], c + 1);
}

struct Scaler {
  int factor;
  __device__ int apply(int t) {
    int table[3] = {1, t, 3};
    auto by_copy = [*this, table](int i) { return factor * table[i]; };
    auto by_pointer = [this](int i) { return factor += i; };
    by_pointer(t);
    table[1] = 0;
    return by_copy(1) * 100 + factor;
  }
};

__global__ void objects(long long* out) {
  const int t = threadIdx.x;
  const long long rows[] = {scopes(t),     temporaries(t), members(t), self_pointers(t),  bases(t),
                            bit_fields(t), layouts(t),     ranges(t),  Scaler{3}.apply(t)};
  for (long long row : rows) out[t] = row, out += kThreads;
}

int main() {
  const char* const names[] = {"scopes", "temporaries", "members", "self pointers", "bases",
                               "bit-fields", "layouts", "ranges", "captures"};
  return print_rows(objects, names);
}
