// The calls in the style of CUDA's driver API, each in terms of its twin in the runtime API.
#include "array.hpp"

namespace {

struct DriverFormat {
  hipArray_Format format;
  hipChannelFormatKind kind;
  int bits;
};

constexpr DriverFormat driver_formats[] = {
    {HIP_AD_FORMAT_UNSIGNED_INT8, hipChannelFormatKindUnsigned, 8},
    {HIP_AD_FORMAT_UNSIGNED_INT16, hipChannelFormatKindUnsigned, 16},
    {HIP_AD_FORMAT_UNSIGNED_INT32, hipChannelFormatKindUnsigned, 32},
    {HIP_AD_FORMAT_SIGNED_INT8, hipChannelFormatKindSigned, 8},
    {HIP_AD_FORMAT_SIGNED_INT16, hipChannelFormatKindSigned, 16},
    {HIP_AD_FORMAT_SIGNED_INT32, hipChannelFormatKindSigned, 32},
    {HIP_AD_FORMAT_HALF, hipChannelFormatKindFloat, 16},
    {HIP_AD_FORMAT_FLOAT, hipChannelFormatKindFloat, 32},
};

hipChannelFormatDesc channel_format(hipArray_Format format, unsigned channels) {
  require(channels >= 1 && channels <= 4);
  for (const DriverFormat& known : driver_formats) {
    const auto bits = [&](unsigned channel) { return channel < channels ? known.bits : 0; };
    if (known.format == format) return {bits(0), bits(1), bits(2), bits(3), known.kind};
  }
  fail(hipErrorInvalidValue);
}

hipResourceDesc resource_of(const HIP_RESOURCE_DESC& given) {
  hipResourceDesc resource{static_cast<hipResourceType>(given.resType), {}};
  const auto& line = given.res.linear;
  const auto& rows = given.res.pitch2D;
  if (resource.resType == hipResourceTypeLinear) {
    resource.res.linear = {line.devPtr, channel_format(line.format, line.numChannels), line.sizeInBytes};
  } else if (resource.resType == hipResourceTypePitch2D) {
    resource.res.pitch2D = {rows.devPtr, channel_format(rows.format, rows.numChannels), rows.width,
                            rows.height, rows.pitchInBytes};
  } else {
    resource.res.array.array = given.res.array.hArray;
  }
  return resource;
}

hipTextureDesc sampling_of(const HIP_TEXTURE_DESC& given) {
  hipTextureDesc sampling{};
  for (int axis = 0; axis < 3; ++axis)
    sampling.addressMode[axis] = static_cast<hipTextureAddressMode>(given.addressMode[axis]);
  sampling.filterMode = static_cast<hipTextureFilterMode>(given.filterMode);
  sampling.readMode =
      (given.flags & HIP_TRSF_READ_AS_INTEGER) != 0 ? hipReadModeElementType : hipReadModeNormalizedFloat;
  sampling.normalizedCoords = static_cast<int>(given.flags & HIP_TRSF_NORMALIZED_COORDINATES);
  sampling.sRGB = static_cast<int>(given.flags & HIP_TRSF_SRGB);
  return sampling;
}

/// One end of a copy, of which the memory type picks a member.
struct End {
  hipMemoryType type;
  const void* host;
  hipDeviceptr_t device;
  hipArray_t array;
  std::size_t pitch;

  [[nodiscard]] Rows rows(hipPos corner, std::size_t height, hipExtent size) const {
    if (type == hipMemoryTypeArray) return array_rows(array, corner, size);
    const void* start = type == hipMemoryTypeHost ? host : device;
    require(start != nullptr);
    Rows found(start, pitch != 0 ? pitch : size.width, height != 0 ? height : size.height);
    found.start = found.row(corner.y, corner.z) + corner.x;
    return found;
  }
};

template <class Copy>
End source_of(const Copy& copy) {
  return {copy.srcMemoryType, copy.srcHost, copy.srcDevice, copy.srcArray, copy.srcPitch};
}

template <class Copy>
End target_of(const Copy& copy) {
  return {copy.dstMemoryType, copy.dstHost, copy.dstDevice, copy.dstArray, copy.dstPitch};
}

Work plane_copy(const hip_Memcpy2D& copy) {
  const hipExtent size{copy.WidthInBytes, copy.Height, 1};
  return copy_work(target_of(copy).rows({copy.dstXInBytes, copy.dstY, 0}, 0, size),
                   source_of(copy).rows({copy.srcXInBytes, copy.srcY, 0}, 0, size), size, hipMemcpyDefault);
}

Work box_copy(const HIP_MEMCPY3D& copy) {
  const hipExtent size{copy.WidthInBytes, copy.Height, copy.Depth};
  return copy_work(target_of(copy).rows({copy.dstXInBytes, copy.dstY, copy.dstZ}, copy.dstHeight, size),
                   source_of(copy).rows({copy.srcXInBytes, copy.srcY, copy.srcZ}, copy.srcHeight, size), size,
                   hipMemcpyDefault);
}

char* array_line(hipArray_t array, std::size_t offset, std::size_t size) {
  return array_rows(array, {offset, 0, 0}, {size, 1, 1}).start;
}

int function_attribute(const hipFuncAttributes& all, hipFunction_attribute attribute) {
  switch (attribute) {
    case HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK:
      return all.maxThreadsPerBlock;
    case HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES:
      return static_cast<int>(all.sharedSizeBytes);
    case HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES:
      return all.maxDynamicSharedSizeBytes;
    case HIP_FUNC_ATTRIBUTE_NUM_REGS:
      return all.numRegs;
    case HIP_FUNC_ATTRIBUTE_PTX_VERSION:
    case HIP_FUNC_ATTRIBUTE_BINARY_VERSION:
      return all.binaryVersion;
    default:
      require(attribute < HIP_FUNC_ATTRIBUTE_MAX);
      return 0;
  }
}

}  // namespace

CW_DEFINE_TRANSFER(hipMemcpyParam2D, plane_copy(required(copy)), const hip_Memcpy2D* copy)
CW_DEFINE_TRANSFER(hipDrvMemcpy3D, box_copy(required(copy)), const HIP_MEMCPY3D* copy)
CW_DEFINE_TRANSFER(hipMemcpyHtoA, copy_work(array_line(to, offset, size), from, size, hipMemcpyHostToDevice),
                   hipArray_t to, size_t offset, const void* from, size_t size)
CW_DEFINE_TRANSFER(hipMemcpyAtoH, copy_work(to, array_line(from, offset, size), size, hipMemcpyDeviceToHost),
                   void* to, hipArray_t from, size_t offset, size_t size)

hipError_t hipDrvMemcpy2DUnaligned(const hip_Memcpy2D* copy) { return hipMemcpyParam2D(copy); }

hipError_t hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* shape) {
  return api([&] {
    const hipChannelFormatDesc format = channel_format(required(shape).Format, required(shape).NumChannels);
    require_success(
        hipMalloc3DArray(array, &format, {shape->Width, shape->Height, shape->Depth}, shape->Flags));
  });
}

hipError_t hipArrayCreate(hipArray_t* array, const HIP_ARRAY_DESCRIPTOR* shape) {
  return api([&] {
    const HIP_ARRAY3D_DESCRIPTOR box{required(shape).Width, shape->Height,      0,
                                     shape->Format,         shape->NumChannels, 0};
    require_success(hipArray3DCreate(array, &box));
  });
}

hipError_t hipArrayDestroy(hipArray_t array) { return hipFreeArray(array); }

hipError_t hipTexObjectCreate(hipTextureObject_t* texture, const HIP_RESOURCE_DESC* given_resource,
                              const HIP_TEXTURE_DESC* given_sampling, const HIP_RESOURCE_VIEW_DESC* view) {
  return api([&] {
    const hipResourceDesc resource = resource_of(required(given_resource));
    const hipTextureDesc sampling = sampling_of(required(given_sampling));
    require_success(hipCreateTextureObject(texture, &resource, &sampling,
                                           reinterpret_cast<const hipResourceViewDesc*>(view)));
  });
}

hipError_t hipTexObjectDestroy(hipTextureObject_t texture) { return hipDestroyTextureObject(texture); }

hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attribute, hipFunction_t function) {
  return api([&] {
    hipFuncAttributes all{};
    require_success(hipFuncGetAttributes(&all, function));
    required(value) = function_attribute(all, attribute);
  });
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                                 unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_bytes,
                                 hipStream_t stream, void** arguments, void** extra) {
  if (extra != nullptr) fatal("hipModuleLaunchKernel's buffer of arguments is not modelled");
  return hipLaunchKernel(function, {grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, arguments,
                         shared_bytes, stream);
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, hipFunction_t function,
                                                              int threads, size_t shared_bytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, static_cast<const void*>(function), threads,
                                                      shared_bytes);
}

hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* blocks, int* threads, hipFunction_t function,
                                                   size_t shared_bytes, int limit) {
  return hipOccupancyMaxPotentialBlockSize(blocks, threads, static_cast<const void*>(function), shared_bytes,
                                           limit);
}
