// Prints one labelled line for each thing tested.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <vector>

// A failed call ends the program, and names itself.
#define CHECK(call)                                                   \
  do {                                                                \
    const int call_status = static_cast<int>(call);                   \
    if (call_status != 0) {                                           \
      std::printf("line %d failed with %d\n", __LINE__, call_status); \
      std::exit(1);                                                   \
    }                                                                 \
  } while (false)

inline void report(const char* label, std::initializer_list<long long> values) {
  std::printf("%s:", label);
  for (const long long value : values) std::printf(" %lld", value);
  std::printf("\n");
}

// The first words of a device buffer, and a hash of them all.
inline void report_words(const char* label, const void* on_device, size_t count) {
  std::vector<unsigned> words(count);
  CHECK(cudaDeviceSynchronize());
  CHECK(cudaMemcpy(words.data(), on_device, count * sizeof(unsigned), cudaMemcpyDefault));
  unsigned hash = 2166136261U;
  for (const unsigned word : words) hash = (hash ^ word) * 16777619U + (hash >> 15);
  std::printf("%s:", label);
  for (size_t i = 0; i < count && i < 6; ++i) std::printf(" %08x", words[i]);
  std::printf(" hash %08x\n", hash);
}
