// nvcc's --default-stream per-thread: in a unit that is built with it, stream 0 is the calling thread's own.
// Other units of the program keep the legacy stream.
#pragma once

#include "types.h"

/// Between these two, the thread's calls take stream 0 for cwStreamPerThread. The second returns its
/// argument.
CW_EXTERN void cwEnterThreadStream(void);
CW_EXTERN cwError_t cwLeaveThreadStream(cwError_t result);

#ifndef CUDA_API_PER_THREAD_DEFAULT_STREAM
/// What a launch takes stream 0 for.
#define CW_DEFAULT_STREAM ((cwStream_t)0)
#else
#define CW_DEFAULT_STREAM cwStreamPerThread
#define CW_IN_THREAD_STREAM(...) cwLeaveThreadStream((cwEnterThreadStream(), __VA_ARGS__))

#define cwMemcpy(...) CW_IN_THREAD_STREAM(cwMemcpy(__VA_ARGS__))
#define cwMemcpy2D(...) CW_IN_THREAD_STREAM(cwMemcpy2D(__VA_ARGS__))
#define cwMemcpy3D(...) CW_IN_THREAD_STREAM(cwMemcpy3D(__VA_ARGS__))
#define cwMemcpyPeer(...) CW_IN_THREAD_STREAM(cwMemcpyPeer(__VA_ARGS__))
#define cwMemcpy3DPeer(...) CW_IN_THREAD_STREAM(cwMemcpy3DPeer(__VA_ARGS__))
#define cwMemcpyToSymbol(...) CW_IN_THREAD_STREAM(cwMemcpyToSymbol(__VA_ARGS__))
#define cwMemcpyFromSymbol(...) CW_IN_THREAD_STREAM(cwMemcpyFromSymbol(__VA_ARGS__))
#define cwMemset(...) CW_IN_THREAD_STREAM(cwMemset(__VA_ARGS__))
#define cwMemset2D(...) CW_IN_THREAD_STREAM(cwMemset2D(__VA_ARGS__))
#define cwMemset3D(...) CW_IN_THREAD_STREAM(cwMemset3D(__VA_ARGS__))

#define cwMemcpyAsync(...) CW_IN_THREAD_STREAM(cwMemcpyAsync(__VA_ARGS__))
#define cwMemcpy2DAsync(...) CW_IN_THREAD_STREAM(cwMemcpy2DAsync(__VA_ARGS__))
#define cwMemcpy3DAsync(...) CW_IN_THREAD_STREAM(cwMemcpy3DAsync(__VA_ARGS__))
#define cwMemcpyPeerAsync(...) CW_IN_THREAD_STREAM(cwMemcpyPeerAsync(__VA_ARGS__))
#define cwMemcpy3DPeerAsync(...) CW_IN_THREAD_STREAM(cwMemcpy3DPeerAsync(__VA_ARGS__))
#define cwMemcpyToSymbolAsync(...) CW_IN_THREAD_STREAM(cwMemcpyToSymbolAsync(__VA_ARGS__))
#define cwMemcpyFromSymbolAsync(...) CW_IN_THREAD_STREAM(cwMemcpyFromSymbolAsync(__VA_ARGS__))
#define cwMemsetAsync(...) CW_IN_THREAD_STREAM(cwMemsetAsync(__VA_ARGS__))
#define cwMemset2DAsync(...) CW_IN_THREAD_STREAM(cwMemset2DAsync(__VA_ARGS__))
#define cwMemset3DAsync(...) CW_IN_THREAD_STREAM(cwMemset3DAsync(__VA_ARGS__))

#define cwMallocAsync(...) CW_IN_THREAD_STREAM(cwMallocAsync(__VA_ARGS__))
#define cwMallocFromPoolAsync(...) CW_IN_THREAD_STREAM(cwMallocFromPoolAsync(__VA_ARGS__))
#define cwFreeAsync(...) CW_IN_THREAD_STREAM(cwFreeAsync(__VA_ARGS__))
#define cwMemPrefetchAsync(...) CW_IN_THREAD_STREAM(cwMemPrefetchAsync(__VA_ARGS__))
#define cwStreamAttachMemAsync(...) CW_IN_THREAD_STREAM(cwStreamAttachMemAsync(__VA_ARGS__))

#define cwStreamSynchronize(...) CW_IN_THREAD_STREAM(cwStreamSynchronize(__VA_ARGS__))
#define cwStreamQuery(...) CW_IN_THREAD_STREAM(cwStreamQuery(__VA_ARGS__))
#define cwStreamWaitEvent(...) CW_IN_THREAD_STREAM(cwStreamWaitEvent(__VA_ARGS__))
#define cwStreamAddCallback(...) CW_IN_THREAD_STREAM(cwStreamAddCallback(__VA_ARGS__))
#define cwStreamGetFlags(...) CW_IN_THREAD_STREAM(cwStreamGetFlags(__VA_ARGS__))
#define cwStreamGetPriority(...) CW_IN_THREAD_STREAM(cwStreamGetPriority(__VA_ARGS__))
#define cwStreamGetId(...) CW_IN_THREAD_STREAM(cwStreamGetId(__VA_ARGS__))
#define cwStreamGetAttribute(...) CW_IN_THREAD_STREAM(cwStreamGetAttribute(__VA_ARGS__))
#define cwStreamSetAttribute(...) CW_IN_THREAD_STREAM(cwStreamSetAttribute(__VA_ARGS__))
#define cwStreamCopyAttributes(...) CW_IN_THREAD_STREAM(cwStreamCopyAttributes(__VA_ARGS__))
#define cwEventRecord(...) CW_IN_THREAD_STREAM(cwEventRecord(__VA_ARGS__))
#define cwEventRecordWithFlags(...) CW_IN_THREAD_STREAM(cwEventRecordWithFlags(__VA_ARGS__))

#define cwLaunchHostFunc(...) CW_IN_THREAD_STREAM(cwLaunchHostFunc(__VA_ARGS__))
#define cwLaunchKernel(...) CW_IN_THREAD_STREAM(cwLaunchKernel(__VA_ARGS__))
#define cwLaunchKernelEx(...) CW_IN_THREAD_STREAM(cwLaunchKernelEx(__VA_ARGS__))
#define cwLaunchKernelExC(...) CW_IN_THREAD_STREAM(cwLaunchKernelExC(__VA_ARGS__))
#endif
