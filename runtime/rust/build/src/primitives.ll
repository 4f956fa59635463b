; The device operations that Rust has no words for. crosswarp::device::nvptx declares them.

@__crosswarp_launch_memory = external addrspace(3) global [0 x i8], align 16

define ptr @__crosswarp_dynamic_shared() alwaysinline {
  ret ptr addrspacecast (ptr addrspace(3) @__crosswarp_launch_memory to ptr)
}

define zeroext i1 @__crosswarp_is_shared(ptr %address) alwaysinline {
  %answer = call i1 @llvm.nvvm.isspacep.shared(ptr %address)
  ret i1 %answer
}

define zeroext i1 @__crosswarp_is_local(ptr %address) alwaysinline {
  %answer = call i1 @llvm.nvvm.isspacep.local(ptr %address)
  ret i1 %answer
}

; An invariant load from global memory is ld.global.nc.

define zeroext i8 @__crosswarp_load_8(ptr %address) alwaysinline {
  %global = addrspacecast ptr %address to ptr addrspace(1)
  %value = load i8, ptr addrspace(1) %global, !invariant.load !{}
  ret i8 %value
}

define zeroext i16 @__crosswarp_load_16(ptr %address) alwaysinline {
  %global = addrspacecast ptr %address to ptr addrspace(1)
  %value = load i16, ptr addrspace(1) %global, !invariant.load !{}
  ret i16 %value
}

define i32 @__crosswarp_load_32(ptr %address) alwaysinline {
  %global = addrspacecast ptr %address to ptr addrspace(1)
  %value = load i32, ptr addrspace(1) %global, !invariant.load !{}
  ret i32 %value
}

define i64 @__crosswarp_load_64(ptr %address) alwaysinline {
  %global = addrspacecast ptr %address to ptr addrspace(1)
  %value = load i64, ptr addrspace(1) %global, !invariant.load !{}
  ret i64 %value
}

define void @__crosswarp_copy_128(ptr %destination, ptr %address) alwaysinline {
  %global = addrspacecast ptr %address to ptr addrspace(1)
  %value = load <4 x i32>, ptr addrspace(1) %global, !invariant.load !{}
  store <4 x i32> %value, ptr %destination
  ret void
}

define void @__crosswarp_barrier() alwaysinline convergent {
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  ret void
}

; LLVM upgrades this intrinsic's name in the releases that changed it.
define i32 @__crosswarp_barrier_count(i1 zeroext %predicate) alwaysinline convergent {
  %word = zext i1 %predicate to i32
  %count = call i32 @llvm.nvvm.barrier0.popc(i32 %word)
  ret i32 %count
}
declare i32 @llvm.nvvm.barrier0.popc(i32)

define i32 @__crosswarp_ballot(i32 %mask, i1 zeroext %predicate) alwaysinline convergent {
  %votes = call i32 @llvm.nvvm.vote.ballot.sync(i32 %mask, i1 %predicate)
  ret i32 %votes
}

define void @__crosswarp_trap() alwaysinline {
  call void @llvm.trap()
  unreachable
}

define float @__crosswarp_atomic_add_f32(ptr %address, float %value) alwaysinline {
  %old = atomicrmw fadd ptr %address, float %value monotonic
  ret float %old
}

define double @__crosswarp_atomic_add_f64(ptr %address, double %value) alwaysinline {
  %old = atomicrmw fadd ptr %address, double %value monotonic
  ret double %old
}

define i32 @__crosswarp_atomic_increment(ptr %address, i32 %last) alwaysinline {
  %old = atomicrmw uinc_wrap ptr %address, i32 %last monotonic
  ret i32 %old
}

define i32 @__crosswarp_atomic_decrement(ptr %address, i32 %last) alwaysinline {
  %old = atomicrmw udec_wrap ptr %address, i32 %last monotonic
  ret i32 %old
}

; Instructions that LLVM does not fold keep the GPU's own NaN, and each names its rounding.

define float @__crosswarp_half_to_f32(i16 zeroext %bits) alwaysinline {
  %value = call float asm "cvt.f32.f16 $0, $1;", "=f,h"(i16 %bits) nounwind willreturn memory(none)
  ret float %value
}

define zeroext i16 @__crosswarp_half_from_f32(float %value) alwaysinline {
  %bits = call i16 asm "cvt.rn.f16.f32 $0, $1;", "=h,f"(float %value) nounwind willreturn memory(none)
  ret i16 %bits
}

define i32 @__crosswarp_half_add2(i32 %x, i32 %y) alwaysinline {
  %sum = call i32 asm "add.rn.f16x2 $0, $1, $2;", "=r,r,r"(i32 %x, i32 %y) nounwind willreturn memory(none)
  ret i32 %sum
}

define i32 @__crosswarp_half_multiply2(i32 %x, i32 %y) alwaysinline {
  %product = call i32 asm "mul.rn.f16x2 $0, $1, $2;", "=r,r,r"(i32 %x, i32 %y) nounwind willreturn memory(none)
  ret i32 %product
}

define i32 @__crosswarp_half_fma2(i32 %x, i32 %y, i32 %z) alwaysinline {
  %sum = call i32 asm "fma.rn.f16x2 $0, $1, $2, $3;", "=r,r,r,r"(i32 %x, i32 %y, i32 %z) nounwind willreturn memory(none)
  ret i32 %sum
}
