// The sanitizers' settings. They are in the programs, so that a test behaves alike with and without CTest.
extern "C" {

// LLVM's libraries are not instrumented, so what its inline functions poison, the rest of it would not clear.
// A short quarantine and short traces keep the tests quick.
[[gnu::visibility("default")]] const char* __asan_default_options() {
  return "allow_user_poisoning=0:detect_stack_use_after_return=0:quarantine_size_mb=64:malloc_context_size=8";
}

[[gnu::visibility("default")]] const char* __ubsan_default_options() { return "print_stacktrace=1"; }
}
