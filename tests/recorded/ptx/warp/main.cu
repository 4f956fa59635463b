// Special registers, and the instructions that a warp or a block runs together.
#include "../recorder.cuh"

__global__ void lanes(Recorder out) {
  const u32 a = random_bits(0), b = random_bits(1), lane = threadIdx.x % 32;
  u32 r, x, y;

  asm("mov.u32 %0, %%laneid; mov.u32 %1, %%tid.x; mov.u32 %2, %%ntid.x;" : "=r"(r), "=r"(x), "=r"(y));
  out.put("laneid tid ntid", r << 20 | x << 10 | y);
  asm("mov.u32 %0, %ctaid.x; mov.u32 %1, %nctaid.x; mov.u32 %2, %ntid.z;" : "=r"(r), "=r"(x), "=r"(y));
  out.put("ctaid nctaid", r << 20 | x << 10 | y);
  asm("mov.u32 %0, %%lanemask_eq; mov.u32 %1, %%lanemask_le;" : "=r"(x), "=r"(y));
  out.put("lanemask_eq le", (u64)x << 32 | y);
  asm("mov.u32 %0, %%lanemask_ge; mov.u32 %1, %%lanemask_gt;" : "=r"(x), "=r"(y));
  out.put("lanemask_ge gt", (u64)x << 32 | y);
  asm volatile("mov.u32 %0, %%smid; mov.u32 %1, %%nsmid;" : "=r"(x), "=r"(y));
  out.put("smid below nsmid", x < y);
  u64 before, after;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(before));
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(after));
  out.put("globaltimer", before <= after);

  // Any operand, limit and segment mask, different in each lane.
  asm volatile("{ .reg .pred p; shfl.sync.up.b32 %0|p, %2, %3, %4, -1; selp.u32 %1, 1, 0, p; }"
               : "=r"(r), "=r"(x)
               : "r"(a), "r"(b), "r"(b >> 8));
  out.put("shfl.up", (u64)x << 32 | r);
  asm volatile("{ .reg .pred p; shfl.sync.down.b32 %0|p, %2, %3, %4, -1; selp.u32 %1, 1, 0, p; }"
               : "=r"(r), "=r"(x)
               : "r"(a), "r"(b), "r"(b >> 8));
  out.put("shfl.down", (u64)x << 32 | r);
  asm volatile("{ .reg .pred p; shfl.sync.bfly.b32 %0|p, %2, %3, %4, -1; selp.u32 %1, 1, 0, p; }"
               : "=r"(r), "=r"(x)
               : "r"(a), "r"(b), "r"(b >> 8));
  out.put("shfl.bfly", (u64)x << 32 | r);
  asm volatile("{ .reg .pred p; shfl.sync.idx.b32 %0|p, %2, %3, %4, -1; selp.u32 %1, 1, 0, p; }"
               : "=r"(r), "=r"(x)
               : "r"(a), "r"(b), "r"(b >> 8));
  out.put("shfl.idx", (u64)x << 32 | r);
  float sum = a % 100;
  for (int step = 1; step < 32; step *= 2) {
    asm volatile(
        "{ .reg .f32 r0; .reg .pred p; shfl.sync.up.b32 r0|p, %0, %1, 0, 0xffffffff; @p add.f32 %0, r0, %0; }"
        : "+f"(sum)
        : "r"(step));
  }
  out.put("scan", (u64)sum);

  const u32 half = lane < 12 ? 0xfff : ~0xfffu;
  asm volatile("{ .reg .pred p; setp.lt.s32 p, %1, 0; vote.sync.ballot.b32 %0, !p, -1; }" : "=r"(r) : "r"(a));
  out.put("vote.ballot", r);
  asm volatile(
      "{ .reg .pred p, q; setp.lt.u32 p, %1, 44; vote.sync.all.pred q, p, %2; selp.u32 %0, 1, 0, q;"
      "vote.sync.any.pred q, p, %2; @q add.u32 %0, %0, 2; vote.sync.uni.pred q, p, -1; @q add.u32 %0, %0, 4; "
      "}"
      : "=r"(r)
      : "r"(threadIdx.x), "r"(half));
  out.put("vote.all any uni", r);
  asm volatile("match.any.sync.b64 %0, %1, -1;" : "=r"(r) : "l"((u64)(a % 3) << 40));
  out.put("match.any", r);
  asm volatile("{ .reg .pred p; match.all.sync.b32 %0|p, %2, -1; selp.u32 %1, 1, 0, p; }"
               : "=r"(r), "=r"(x)
               : "r"(threadIdx.x / 40));
  out.put("match.all", (u64)x << 32 | r);
  asm volatile("redux.sync.min.s32 %0, %2, %3; redux.sync.max.u32 %1, %2, %3;"
               : "=r"(x), "=r"(y)
               : "r"(a), "r"(half));
  out.put("redux.min max", (u64)x << 32 | y);
  asm volatile("redux.sync.add.s32 %0, %2, -1; redux.sync.xor.b32 %1, %2, -1;" : "=r"(x), "=r"(y) : "r"(a));
  out.put("redux.add xor", (u64)x << 32 | y);
  asm volatile("bar.warp.sync -1;" ::: "memory");
  asm volatile(
      "{ .reg .pred p, q; setp.lt.s32 p, %1, 0; bar.red.popc.u32 %0, 0, p; bar.red.and.pred q, 0, p; @q "
      "add.u32 %0, %0, 1000;"
      "bar.red.or.pred q, 0, !p; @q add.u32 %0, %0, 2000; }"
      : "=r"(r)
      : "r"(a)
      : "memory");
  out.put("bar.red", r);
}

// Small whole numbers, so that sums are exact in any order.
__device__ float small(int n) { return (int)(random_bits(n) % 9) - 4; }

__device__ u64 mix(u32 a, u32 b, u32 c, u32 d) { return ((u64)a << 32 | b) + 3 * ((u64)c << 32 | d); }

__global__ void matrices(Recorder out) {
  __shared__ __align__(16) u32 rows[96][4];
  for (int i = 0; i < 4; ++i) rows[threadIdx.x][i] = random_bits(i);
  __syncthreads();
  const u32 row = __cvta_generic_to_shared(rows[threadIdx.x * 7 % 96]);
  u32 d[4], h[6], b[6], t[6], n[6];

  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(d[0]), "=r"(d[1]), "=r"(d[2]), "=r"(d[3])
               : "r"(row));
  out.put("ldmatrix.x4", mix(d[0], d[1], d[2], d[3]));
  asm volatile("ldmatrix.sync.aligned.x2.trans.m8n8.shared.b16 {%0, %1}, [%2];"
               : "=r"(d[0]), "=r"(d[1])
               : "r"(row));
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];" : "=r"(d[2]) : "l"(rows[95 - threadIdx.x]));
  asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(d[3]));
  out.put("ldmatrix.x2.trans x1 movmatrix", mix(d[0], d[1], d[2], d[3]));

  for (int i = 0; i < 6; ++i) {
    asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(h[i]) : "f"(small(i)), "f"(small(i + 6)));
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(b[i]) : "f"(small(i)), "f"(small(i + 12)));
    t[i] = bits_as<u32>(small(i) + 5) | 0x1fff;
    n[i] = random_bits(i);
  }
  for (int i = 0; i < 4; ++i) d[i] = bits_as<u32>(small(20 + i));
  asm volatile(
      "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3])
      : "r"(h[0]), "r"(h[1]), "r"(h[2]), "r"(h[3]), "r"(h[4]), "r"(h[5]));
  out.put("mma.m16n8k16.f32.f16.f16.f32", mix(d[0], d[1], d[2], d[3]));
  asm volatile(
      "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 "
      "{%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
      : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3])
      : "r"(h[0]), "r"(h[1]), "r"(h[2]));
  out.put("mma.m16n8k8.f32.f16.f16.f32", mix(d[0], d[1], d[2], d[3]));
  asm volatile(
      "mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 "
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3])
      : "r"(b[0]), "r"(b[1]), "r"(b[2]), "r"(b[3]), "r"(b[4]), "r"(b[5]));
  out.put("mma.m16n8k16.f32.bf16.bf16.f32", mix(d[0], d[1], d[2], d[3]));
  asm volatile(
      "mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 "
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3])
      : "r"(t[0]), "r"(t[1]), "r"(t[2]), "r"(t[3]), "r"(t[4]), "r"(t[5]));
  out.put("mma.m16n8k8.f32.tf32.tf32.f32", mix(d[0], d[1], d[2], d[3]));
  asm volatile(
      "mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 "
      "{%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
      : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3])
      : "r"(t[0]), "r"(t[1]), "r"(t[2]));
  out.put("mma.m16n8k4.f32.tf32.tf32.f32", mix(d[0], d[1], d[2], d[3]));
  asm volatile(
      "mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 "
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3])
      : "r"(n[0]), "r"(n[1]), "r"(n[2]), "r"(n[3]), "r"(n[4]), "r"(n[5]));
  out.put("mma.m16n8k32.s32.s8.u8.s32", mix(d[0], d[1], d[2], d[3]));
  asm volatile(
      "mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32 "
      "{%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
      : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3])
      : "r"(n[0]), "r"(n[1]), "r"(n[2]));
  out.put("mma.m16n8k16.s32.s8.s8.s32", mix(d[0], d[1], d[2], d[3]));
  d[0] = h[1], d[1] = h[4];
  asm volatile(
      "mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16 "
      "{%0, %1}, {%2, %3, %4, %5}, {%6, %7}, {%0, %1};"
      : "+r"(d[0]), "+r"(d[1])
      : "r"(h[0]), "r"(h[1]), "r"(h[2]), "r"(h[3]), "r"(h[4]), "r"(h[5]));
  out.put("mma.m16n8k16.f16.f16.f16.f16", mix(d[0], d[1], d[2], d[3]));
}

int main(int argc, char**) {
  return record(lanes, 3, 96, argc > 1) && record(matrices, 1, 96, argc > 1) ? 0 : 1;
}
