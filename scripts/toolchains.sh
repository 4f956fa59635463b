# shellcheck shell=bash
# Installs what crosswarp and its ports are built with. Sourced by ./dev; every step is skipped once done.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/crosswarp
ROCM=$CACHE/rocm-6.4
INTEL=$CACHE/intel-2025.3
RUST=$CACHE/rust-1.96
CUDA=$CACHE/cuda-13.0

BUILD_PACKAGES=(
  g++ make cmake ninja-build ccache clang-19 clang-tools-19 lld-19 llvm-19-dev libclang-19-dev
  libclang-cpp19-dev libclang-rt-19-dev libzstd-dev libedit-dev libcurl4-openssl-dev zlib1g-dev
  libcli11-dev libfmt-dev nlohmann-json3-dev libboost-context-dev debian-archive-keyring ocl-icd-libopencl1
)
TEST_PACKAGES=(libgtest-dev libgmock-dev libomp-19-dev perl chromium time)
LINT_PACKAGES=(clang-format-19 clang-tidy-19 shellcheck git)

# Debian 12's own HIP is too old, so these are unpacked from its newer suites, never installed. Each entry is
# NAME=VERSION_PREFIX: those suites drop a package's revision when the next one arrives.
HIP_PACKAGES=(libamdhip64-dev=6.4.)
LIBRARY_PACKAGES=(
  libhipcub-dev=6.4. librocprim-dev=6.4. librocthrust-dev=6.4. libhipblas-dev=6.4. libhipblas2=6.4.
  libhipblas-common-dev=7. libhipblaslt-dev=7. libhipblaslt1=7. libhiprand-dev=6.4. libhiprand1=6.4.
  librocrand-dev=6.4. libhipfft-dev=6.4. libhipfft0=6.4. libhipsparse-dev=6.4. libhipsparse1=6.4.
  libhipsolver-dev=6.4. libhipsolver0=6.4. libroctx-dev=6.4. libroctx64-4=6.4. hipify-perl=7.0.
)

# From conda-forge.
ROCM_RUNTIME_PACKAGES=(rocm-device-libs=6.4.3 hip-runtime-amd=6.3.3)
OPENCL_RUNTIME_PACKAGE=intel-opencl-rt=2025.3.2
SYCL_PACKAGE=dpcpp_linux-64=2025.3.2
RUST_PACKAGES=(rust=1.96.0 rust-src=1.96.0)
# Of the toolkit, a Rust port's GPU build needs libdevice and the driver's stub, the executor NVRTC, and the tests nvcc.
CUDA_PACKAGES=(
  cuda-nvcc-impl=13.0.88 cuda-nvvm-impl=13.0.88 cuda-nvrtc=13.0.88 cuda-driver-dev=13.0.96 cuda-cudart-dev=13.0.96
)

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }

fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 2
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_system_packages() {
  command -v apt-get >/dev/null || fail "this script needs Debian 12; docs/contributing.md lists what to install elsewhere"
  local package missing=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing ${missing[*]}"
  as_root apt-get update -qq >&2 || true # one unreachable source must not stop the others
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

debian_mirror() {
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1
}

# unpack_packages STAMP SUITES NAME=VERSION_PREFIX...: unpacks packages into $ROCM, laid out as ROCm is.
unpack_packages() {
  local stamp=$ROCM/.$1 suites=$2
  shift 2
  [ "$(cat "$stamp" 2>/dev/null)" != "$*" ] || return 0
  say "Unpacking ROCm packages into $ROCM"
  local work=$CACHE/apt mirror suite package version deb
  [ -n "$(debian_mirror)" ] || as_root apt-get update -qq >&2 || true
  mirror=$(debian_mirror)
  [ -n "$mirror" ] || fail "no Debian mirror among this system's apt sources"
  rm -rf "$work"
  mkdir -p "$work"/{lists/partial,cache/archives/partial,debs,root/usr} "$ROCM/lib"
  for suite in $suites; do
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
  done >"$work/sources.list"
  local options=(
    -oDir::Etc::SourceList="$work/sources.list" -oDir::Etc::SourceParts=/nonexistent
    -oDir::State::Lists="$work/lists" -oDir::State::status=/dev/null -oDir::Cache="$work/cache"
    -oAPT::Sandbox::User="$(id -un)" -oAcquire::Languages=none -oAcquire::Retries=3
    -oAcquire::IndexTargets::deb::DEP-11::DefaultEnabled=false
  )
  apt-get -qq "${options[@]}" update >&2
  local wanted=()
  for package in "$@"; do
    version=$(apt-cache "${options[@]}" madison "${package%=*}" |
      awk -v prefix="${package#*=}" 'index($3, prefix) == 1 && !seen++ { print $3 }')
    [ -n "$version" ] || fail "Debian no longer has $package*; install ROCm 6.4 or newer and set ROCM_PATH"
    wanted+=("${package%=*}=$version")
  done
  (cd "$work/debs" && apt-get -qq "${options[@]}" download "${wanted[@]}" >&2)
  for deb in "$work"/debs/*.deb; do
    # hipBLASLt ships gigabytes of GPU kernels, which linking does not need.
    dpkg-deb --fsys-tarfile "$deb" | tar -x -C "$work/root" --exclude='*/hipblaslt/*/*' --exclude='./usr/share/doc'
  done
  find "$work/root/usr" -path '*/lib/*-linux-gnu/*.so*' ! -xtype l \
    -exec cp -a -t "$ROCM/lib" {} +
  rm -rf "$work/root/usr/lib"
  cp -a "$work/root/usr/." "$ROCM/"
  rm -rf "$work"
  echo "$*" >"$stamp"
}

# install_from_conda PREFIX NAME=VERSION...: says why, and fails, if it cannot.
install_from_conda() {
  local prefix=$1 package missing=() conda verb=install
  shift
  for package in "$@"; do
    compgen -G "$prefix/conda-meta/${package/=/-}-*.json" >/dev/null || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
    say "No micromamba, mamba or conda here to install ${missing[*]}"
    return 1
  fi
  say "Installing ${missing[*]} from conda-forge into $prefix"
  if [ ! -d "$prefix/conda-meta" ]; then
    rm -rf "$prefix"
    verb=create
  fi
  "$conda" "$verb" -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2
}

# A ROCm that the user installed is preferred to ours.
installed_rocm() {
  local path=${ROCM_PATH:-/opt/rocm}
  [ "$path" != "$ROCM" ] && [ -f "$path/include/hip/hip_runtime.h" ] && echo "$path"
}

# The headers are all that the simulator needs.
install_hip_headers() {
  installed_rocm >/dev/null || unpack_packages hip forky "${HIP_PACKAGES[@]}"
}

# What compiling and linking for an AMD GPU needs.
install_rocm() {
  install_hip_headers
  if installed_rocm >/dev/null; then return 0; fi
  unpack_packages libraries "forky sid" "${LIBRARY_PACKAGES[@]}"
  if ! install_from_conda "$ROCM/conda" "${ROCM_RUNTIME_PACKAGES[@]}"; then
    say "HIP ports can be simulated, but not built for AMD GPUs"
    return 0
  fi
  ln -sfn conda/lib/amdgcn "$ROCM/amdgcn"
  ln -sf ../conda/lib/libamdhip64.so ../conda/lib/libhiprtc.so "$ROCM/lib/"
}

# Intel's CPU runtime is the one that gets warp operations right.
install_opencl_runtime() {
  install_from_conda "$INTEL" "$OPENCL_RUNTIME_PACKAGE" || say "OpenCL ports will need a device of this machine's own"
}

install_sycl() {
  install_from_conda "$INTEL" "$OPENCL_RUNTIME_PACKAGE" "$SYCL_PACKAGE" || say "SYCL ports will need an icpx on PATH"
}

install_rust() {
  install_from_conda "$RUST" "${RUST_PACKAGES[@]}" || say "Rust ports will need a cargo on PATH"
  install_from_conda "$CUDA" "${CUDA_PACKAGES[@]}" || say "Rust ports will need a CUDA toolkit to be built for GPUs"
}

# link_into FOLDER FILE...: links those of the files that exist.
link_into() {
  local folder=$1 file
  shift
  mkdir -p "$folder"
  find "$folder" -xtype l -delete
  for file in "$@"; do
    [ ! -e "$file" ] || [ -e "$folder/${file##*/}" ] || ln -sf "$file" "$folder/"
  done
}

enter_environment() {
  ROCM_PATH=$(installed_rocm || echo "$ROCM")
  export ROCM_PATH
  # Intel's folder comes last, as it also holds programs that the system has.
  export PATH=$ROOT/build/bin:$ROCM_PATH/bin:$RUST/bin:$PATH:$INTEL/bin
  if [ -z "${CUDA_PATH:-}" ] && [ ! -d /usr/local/cuda ] && [ -d "$CUDA" ]; then
    export CUDA_PATH=$CUDA CUDA_LIBRARY_PATH=$CUDA PATH=$PATH:$CUDA/bin
  fi
  # OpenCL's loader reads one folder, so ours lists the system's drivers too.
  link_into "$CACHE/opencl-vendors" /etc/OpenCL/vendors/*.icd "$INTEL"/etc/OpenCL/vendors/*.icd
  export OCL_ICD_VENDORS=${OCL_ICD_VENDORS:-$CACHE/opencl-vendors}
}
