# shellcheck shell=bash
# For tests that are scripts: each function ends the test unless its toolchain is there. 77 means skipped.

# In CI only a missing GPU is a reason to skip.
lack() {
  echo "$1; ./dev test installs it"
  [ -n "${CI:-}" ] || exit 77
  exit 1
}

require_rocm() { [ -e "${ROCM_PATH:-}/$1" ] || lack "ROCM_PATH has no $1"; }
require_opencl() { grep -q -s intelocl "${OCL_ICD_VENDORS:-/etc/OpenCL/vendors}"/*.icd || lack "no Intel CPU runtime"; }
require_sycl() { command -v icpx >/dev/null || lack "no icpx on PATH"; }
require_rust() { command -v cargo >/dev/null || lack "no cargo on PATH"; }
