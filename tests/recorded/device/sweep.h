// Evaluates expressions over many inputs and prints a line for each: its type, a few values, and a hash of
// all. A program that is given any argument prints every value, which shows the input behind a difference.
#pragma once

#include <cstdio>
#include <cstring>
#include <limits>
#include <type_traits>
#include <vector>

using Word = unsigned long long;

struct Column {
  char label[96];
  char kind;  // i, u or f
  int bytes;
};

template <class To, class From>
__host__ __device__ To bit_cast(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

// The same for every NaN: their signs and payloads are not portable.
constexpr Word any_nan = 0xbad;

// Collects the values of one input.
struct Recorder {
  Column* columns;
  Word* values;
  int input;
  int inputs;
  int column;

  __host__ __device__ __noinline__ void store(const char* label, char kind, int bytes, Word value) {
    if (input == 0) {
      Column& description = columns[column];
      for (int i = 0; label[i] && i < sizeof description.label - 1; ++i) description.label[i] = label[i];
      description.kind = kind;
      description.bytes = bytes;
    }
    values[column++ * inputs + input] = value;
  }

  template <class Integer, std::enable_if_t<std::is_integral<Integer>::value, int> = 0>
  __host__ __device__ void operator()(const char* label, Integer value) {
    store(label, std::is_signed<Integer>::value ? 'i' : 'u', sizeof value,
          Word(value) & ~0ull >> (64 - 8 * sizeof value));
  }
  __host__ __device__ void operator()(const char* label, float value) {
    store(label, 'f', 4, value != value ? any_nan : bit_cast<unsigned>(value));
  }
  __host__ __device__ void operator()(const char* label, double value) {
    store(label, 'f', 8, value != value ? any_nan : bit_cast<Word>(value));
  }
};

#define SHOW(...) record(#__VA_ARGS__, __VA_ARGS__);
#define SHOW_ROUNDINGS(NAME, ...) \
  SHOW(NAME##_rn(__VA_ARGS__))    \
  SHOW(NAME##_rz(__VA_ARGS__))    \
  SHOW(NAME##_ru(__VA_ARGS__))    \
  SHOW(NAME##_rd(__VA_ARGS__))

struct Table {
  static constexpr int capacity = 256;
  int inputs;
  std::vector<Column> columns = std::vector<Column>(capacity);
  std::vector<Word> values = std::vector<Word>(capacity * inputs);

  void print(const char* title, bool every_value) const {
    std::printf("-- %s\n", title);
    for (int c = 0; columns[c].bytes; ++c) {
      const Word* column = &values[c * inputs];
      std::printf("%s: %c%d", columns[c].label, columns[c].kind, 8 * columns[c].bytes);
      Word hash = 0;
      for (int i = 0; i < inputs; ++i) {
        hash = (hash ^ hash >> 32 ^ column[i]) * 0x9e3779b97f4a7c15 + 1;
        if (every_value || i % (inputs / 3 + 1) == inputs / 7) std::printf(" %llx", column[i]);
      }
      std::printf(" #%08x\n", unsigned(hash >> 32));
    }
  }
};

// In what follows, Cases has `static void run(Recorder&, const Operand* operands)`, and takes three operands.
template <class Cases, class Operand>
__global__ void sweep(Column* columns, Word* values, const Operand* operands, int inputs) {
  Recorder record{columns, values, int(blockIdx.x * blockDim.x + threadIdx.x), inputs, 0};
  if (record.input < inputs) Cases::run(record, operands + 3 * record.input);
}

template <class Element>
Element* upload(const std::vector<Element>& elements) {
  Element* copy = nullptr;
  cudaMalloc(&copy, elements.size() * sizeof(Element));
  cudaMemcpy(copy, elements.data(), elements.size() * sizeof(Element), cudaMemcpyHostToDevice);
  return copy;
}

template <class Element>
void download(std::vector<Element>& elements, Element* copy) {
  if (cudaMemcpy(elements.data(), copy, elements.size() * sizeof(Element), cudaMemcpyDeviceToHost))
    std::exit(1);
  cudaFree(copy);
}

template <class Cases, class Operand>
Table on_device(const std::vector<Operand>& operands) {
  Table table{int(operands.size() / 3)};
  Column* columns = upload(table.columns);
  Word* values = upload(table.values);
  Operand* copy = upload(operands);
  sweep<Cases><<<(table.inputs + 63) / 64, 64>>>(columns, values, copy, table.inputs);
  download(table.columns, columns);
  download(table.values, values);
  cudaFree(copy);
  return table;
}

template <class Cases, class Operand>
Table on_host(const std::vector<Operand>& operands) {
  Table table{int(operands.size() / 3)};
  for (int input = 0; input < table.inputs; ++input) {
    Recorder record{table.columns.data(), table.values.data(), input, table.inputs, 0};
    Cases::run(record, &operands[3 * input]);
  }
  return table;
}

// Prints the device's results, and the host's where they are others.
template <class Cases, class Operand>
void print_both_sides(const char* title, const std::vector<Operand>& operands, bool every_value) {
  const Table device = on_device<Cases>(operands), host = on_host<Cases>(operands);
  device.print(title, every_value);
  Table differing{host.inputs, {}, {}};
  for (int c = 0; host.columns[c].bytes; ++c) {
    const Word* column = &host.values[c * host.inputs];
    if (!memcmp(column, &device.values[c * host.inputs], host.inputs * sizeof(Word)) &&
        !memcmp(&host.columns[c], &device.columns[c], sizeof(Column))) {
      continue;
    }
    differing.columns.push_back(host.columns[c]);
    differing.values.insert(differing.values.end(), column, column + host.inputs);
  }
  differing.columns.emplace_back();
  differing.print("where the host differs", every_value);
}

inline Word random_word() {
  static Word state = 0x2545f4914f6cdd1d;
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

// Every pair of `edges`, each with a third; then `extra` triples from `generate`.
template <class Operand, class Generator>
std::vector<Operand> triples(const std::vector<Operand>& edges, int extra, Generator generate) {
  std::vector<Operand> operands;
  for (const Operand& a : edges) {
    for (const Operand& b : edges)
      operands.insert(operands.end(), {a, b, edges[random_word() % edges.size()]});
  }
  for (int i = 0; i < 3 * extra; ++i) operands.push_back(generate());
  return operands;
}

// Zeros, ties, the ends of the type's range, and those of every integer type.
template <class Real>
std::vector<Real> real_edges() {
  using Limits = std::numeric_limits<Real>;
  std::vector<Real> edges{Limits::quiet_NaN()};
  for (const Real x :
       std::vector<Real>{0, Limits::denorm_min(), Limits::min(), Limits::epsilon() / 2, Real(1) / 3, 0.5, 1,
                         1 + Limits::epsilon(), 1.5, 2.5, 255.5, 32767.5, 65520, 0x1p31, 0x1p32, 0x1p63,
                         0x1p64, Limits::max(), Limits::infinity()}) {
    edges.insert(edges.end(), {x, -x});
  }
  return edges;
}

// Any number, with an exponent within `spread` of zero and often with few digits, so that ties occur.
template <class Real>
Real random_real(int spread) {
  const int dropped = random_word() % 2 ? 0 : random_word() % 52;
  const double fraction = 1 + double(random_word() >> 12 >> dropped << dropped) * 0x1p-52;
  const int exponent = int(random_word() % (2 * spread + 1)) - spread;
  return Real(std::ldexp(random_word() % 2 ? fraction : -fraction, exponent));
}

// The ends of each integer type's range, and values that lie halfway between two floating-point numbers.
inline std::vector<Word> integer_edges() {
  return {0,
          1,
          2,
          31,
          32,
          33,
          257,
          2049,
          65519,
          65520,
          0x800000,
          0x1000001,
          0x1010001,
          0x7f7f7f7f,
          0x7fff8000,
          0x7fffffff,
          0x80000000,
          0x80808080,
          0x8000ff7f,
          0xffffffff,
          0x100000000,
          0x20000000000001,
          0x7fffffffffffffff,
          0x8000000000000000,
          Word(-2049),
          Word(-2),
          Word(-1)};
}

inline Word random_integer() {
  const Word bits = random_word();
  const int dropped = random_word() % 2 ? 0 : random_word() % 64;
  return Word(static_cast<long long>(bits) >> dropped);
}
