// What src/cxx.rs exports. The functions that can fail take the device's number first.
#pragma once

#include "host/backend.h"

extern "C" {

struct RustKernel;
struct RustVariable;

cwError_t crosswarp_device_count(int* count);
int crosswarp_attribute(int device, unsigned attribute);
/// Returns the size of its memory.
size_t crosswarp_describe(int device, char (*name)[256], cwUUID_t* uuid);
bool crosswarp_is_cpu();

cwError_t crosswarp_open(int device);
cwError_t crosswarp_reset(int device);
cwError_t crosswarp_set_limit(int device, unsigned limit, size_t value);

cwError_t crosswarp_allocate(int device, cw::backend::Memory kind, size_t size, void** start);
cwError_t crosswarp_release(int device, cw::backend::Memory kind, void* start);
cwError_t crosswarp_attach(int device, void* start, size_t size);
cwError_t crosswarp_detach(int device, void* start);
cwError_t crosswarp_copy(int device, void* stream, void* to, const void* from, size_t size);
cwError_t crosswarp_copy_rows(int device, void* stream, const cw::backend::Rows* rows);
cwError_t crosswarp_fill(int device, void* stream, void* start, unsigned char byte, size_t size);

cwError_t crosswarp_create_stream(int device, unsigned flags, int priority, void** stream);
cwError_t crosswarp_destroy_stream(int device, void* stream);
cwError_t crosswarp_wait_for_stream(int device, void* stream);
cwError_t crosswarp_order_after(int device, void* stream, void* event);
cwError_t crosswarp_call(int device, void* stream, void (*function)(void*), void* data);
cwError_t crosswarp_create_event(int device, unsigned flags, void** event);
cwError_t crosswarp_destroy_event(int device, void* event);
cwError_t crosswarp_record(int device, void* event, void* stream);
cwError_t crosswarp_wait_for_event(int device, void* event);
cwError_t crosswarp_query_event(int device, void* event);
cwError_t crosswarp_milliseconds_between(int device, void* start, void* end, float* time);

const RustKernel* crosswarp_find_kernel(const char* name);
bool crosswarp_has_parameters(const RustKernel* kernel, const size_t* sizes, size_t count);
cwError_t crosswarp_most_threads(int device, const RustKernel* kernel, unsigned* most);
cwError_t crosswarp_launch(int device, const RustKernel* kernel, const cw::Configuration* launch,
                           void** arguments);

const RustVariable* crosswarp_find_variable(const char* name);
cwError_t crosswarp_variable_address(int device, const RustVariable* variable, void** address);
cwError_t crosswarp_bind_managed(int device, const RustVariable* variable, void* address);
}
