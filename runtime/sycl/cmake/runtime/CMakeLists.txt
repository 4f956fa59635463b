# crosswarp_sycl: the runtime API and its SYCL back end. They hold no kernel, so they are plain C++.

_crosswarp_runtime_settings(17)

add_library(crosswarp_sycl STATIC)
# It spends its time in the SYCL runtime, so optimising it would only slow the build.
_crosswarp_add_unit(crosswarp_sycl host -O0 host/core/*.cpp ${CROSSWARP_HOST_HEADERS})
_crosswarp_add_unit(crosswarp_sycl backend -O0 backend.cpp backend.h backend_probe.h)
target_compile_options(crosswarp_sycl PRIVATE "-idirafter${CROSSWARP_DPCPP}/include")
target_compile_definitions(crosswarp_sycl PRIVATE SYCL_DISABLE_FSYCL_SYCLHPP_WARNING)
if(EXISTS "${CROSSWARP_DPCPP}/etc/OpenCL/vendors")
  target_compile_definitions(crosswarp_sycl PRIVATE "CW_OPENCL_VENDORS=\"${CROSSWARP_DPCPP}/etc/OpenCL/vendors\"")
endif()
target_link_libraries(crosswarp_sycl PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
