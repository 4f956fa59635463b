// A C program that frees what its shared library has allocated.
#include <hip/hip_runtime_api.h>

int* answer_on_device(void);

int main(void) {
  int* on_device = answer_on_device();
  int answer = 0;
  if (hipMemcpy(&answer, on_device, sizeof answer, hipMemcpyDeviceToHost) != hipSuccess) return 1;
  return answer == 42 && hipFree(on_device) == hipSuccess ? 0 : 1;
}
