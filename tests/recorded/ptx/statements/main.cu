// Operands of awkward types, statements of several instructions, and memory.
#include "../recorder.cuh"

enum class Colour : int { red = -3, green = 9 };

struct Fields {
  unsigned low : 5;
  int high : 11;
};

#define ADD_TO(target, hi) asm("add.u32 %0, %0, %1;" : "+r"(target) : "r"(hi))
#define BUMP_LOW(fields) asm("add.u32 %0, %0, 3;" : "+r"((fields).low))
#define INVERT(target, rz) asm("not.b32 %0, %1;" : "=r"(target) : "r"(rz))

__device__ u32 count_set(u32 bits) {
  u32 count;
  asm("{\n"
      "  .reg .pred done;  // a comment\n"
      "  .reg .b32 t<2>;\n"
      "  mov.b32 t0, %1;\n"
      "  mov.u32 %0, 0;\n"
      "AGAIN:\n"
      "  setp.eq.u32 done, t0, 0;\n"
      "  @done bra END;\n"
      "  sub.u32 t1, t0, 1; /* another */ and.b32 t0, t0, t1;\n"
      "  add.u32 %0, %0, 1;\n"
      "  bra.uni AGAIN;\n"
      "END:\n"
      "}"
      : "=r"(count)
      : "r"(bits));
  return count;
}

__device__ u32 add_cc(u32 a, u32 b) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

__device__ u32 addc(u32 a, u32 b) {
  asm volatile("addc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

__global__ void operands(Recorder out) {
  u32 a = random_bits(0), b = random_bits(1), r;
  u64 l;
  float f;

  Colour colour = a % 2 ? Colour::red : Colour::green;
  asm("neg.s32 %0, %0;" : "+r"(colour));
  out.put("enum", (int)colour);
  Fields fields = {a % 32, -7};
  asm("add.s32 %0, %0, %1;" : "+r"(fields.high) : "r"(fields.low));
  BUMP_LOW(fields);
  out.put("bit-fields", fields.high * 100 + fields.low);
  volatile int changing = a;
  asm("mad.lo.s32 %0, %0, %0, %0;" : "+r"(changing));
  out.put("volatile", changing);
  uint2 halves;
  asm("mov.b64 {%0, %1}, %2;" : "=r"(halves.y), "=r"(halves.x) : "d"(a * 0.37));
  asm("mov.b64 %0, {%1, %2};" : "=l"(l) : "r"(halves.x), "r"(halves.y));
  out.put("double through a vector", l);
  asm("xor.b32 %0, %1, 0x80000000;" : "=f"(f) : "f"((float)a));
  out.put("float through b32", bits_as<u32>(f));
  asm("add.f32 %0, %1, 0f3FC00000;" : "=r"(r) : "r"(0x40000000 | a >> 9));
  out.put("f32 through r", r);
  asm("mul.f32 %0, %1, -2.5e-1;" : "=f"(f) : "f"((float)b));
  out.put("decimal constant", bits_as<u32>(f));
  asm("and.b64 %0, %1, -(1 << 4) ^ 010;" : "=l"(l) : "l"(random_bits(2)));
  out.put("constant expression", l);
  asm("add.s64 %0, %1, %2;" : "=l"(l) : "l"((u64)a), "n"(-5));
  out.put("negative constant operand", l);
  short narrow;
  asm("{ .reg .b8 x, y; mov.b32 {x, _, _, y}, %1; mov.b16 %0, {y, x}; }" : "=h"(narrow) : "r"(a));
  out.put("bytes", narrow);

  u32 list[4] = {1, 2, 3, 4}, at = 0, *pointer;
  ADD_TO(list[at++], a);
  asm("mul.lo.u32 %0, %1, %1;" : "=r"(list[3]) : "r"(++at));
  INVERT(list[1 + a % 2], b);
  out.put("side effects", list[0] + 3 * list[1] + 5 * list[2] + 7 * list[3] + 11 * at);
  at = 0;
  asm("sub.u32 %0, %2, %1;" : "=r"(list[at]) : "r"(list[at++]), "r"(list[at + 1]));
  out.put("order of evaluation", (u64)list[0] << 32 | list[1]);
  asm("add.u64 %0, %1, 8;" : "=l"(pointer) : "l"(list));
  out.put("pointer", *pointer);
  asm("mov.b32 %0, %2; mov.b32 %1, %3;" : "=r"(a), "=r"(b) : "r"(b), "r"(a));
  out.put("swap", (u64)a << 32 | b);
  asm("sub.u32 %0, %1, WARP_SZ;" : "=r"(r) : "r"((at++, b)));
  out.put("comma", r + at);

  out.put("loop", count_set(a) * 100 + count_set(b));
  asm("{ .reg .pred p, q, s; .reg .u32 t; setp.lt.s32 s, %1, 0; setp.gt.xor.u32 p|q, %1, %2, !s;"
      "  mov.u32 t, 1; { .reg .u32 t; mov.u32 t, 2; @p add.u32 t, t, 4; mov.u32 %0, t; }"
      "  or.pred q, q, s; not.pred q, q; @!q add.u32 %0, %0, t; }"
      : "=r"(r)
      : "r"(a), "r"(b));
  out.put("scopes and predicates", r);
  const u32 low = add_cc(a, b);
  out.put("carry between statements", (u64)addc(b, 5) << 32 | low);
  asm volatile("" : "+r"(r)::"memory");
  out.put("empty", r);
}

__device__ __align__(32) u32 table[96 * 8];
__device__ u64 totals[8];
__device__ float float_total;
__constant__ u32 constants[4] = {5, 6, 7, 8};

__global__ void memory(Recorder out) {
  __shared__ __align__(16) u32 tile[96 * 4];
  __shared__ u32 counters[8];
  u32* own = &table[threadIdx.x * 8];
  const u32 a = random_bits(0), b = random_bits(1);
  u32 r, x, y, z;
  u64 l, m;
  float f, g;

  asm volatile("st.global.v4.u32 [%0], {%1, %2, 0x8081f2f3, %1};" ::"l"(own), "r"(a), "r"(b) : "memory");
  asm volatile("st.volatile.v2.b64 [%0+16], {%1, %2};" ::"l"(own), "l"(random_bits(2)), "l"(random_bits(3))
               : "memory");
  asm volatile("st.release.gpu.global.u8 [%0+%2], %1;" ::"l"(own), "r"(b), "n"(13) : "memory");
  asm volatile("st.cg.v2.u16 [%0+-4], {%1, 7};" ::"l"(own + 8), "h"((u16)a) : "memory");
  asm volatile("fence.acq_rel.gpu; membar.cta; fence.sc.sys; prefetch.global.L2 [%0];" ::"l"(own) : "memory");
  asm volatile("ld.global.s8 %0, [%1+9];" : "=r"(r) : "l"(own));
  out.put("ld.s8", r);
  asm volatile("ld.acquire.sys.s16 %0, [%1+10];" : "=l"(l) : "l"(own));
  out.put("ld.acquire.s16", l);
  asm volatile("ld.global.cv.v4.u8 {%0, %1, _, %2}, [%3+12];" : "=r"(x), "=r"(y), "=r"(z) : "l"(own));
  out.put("ld.v4.u8", x + 1000 * y + 1000000 * z);
  asm volatile("ld.relaxed.cta.global.v2.u64 {%0, %1}, [%2+16];" : "=l"(l), "=l"(m) : "l"(own));
  out.put("ld.v2.u64", l + 3 * m);
  asm volatile("ld.global.L1::no_allocate.L2::128B.v2.f32 {%0, %1}, [%2];" : "=f"(f), "=f"(g) : "l"(own));
  out.put("ld.v2.f32", (u64)bits_as<u32>(f) << 32 | bits_as<u32>(g));
  asm("ld.const.u32 %0, [%1];" : "=r"(r) : "l"(__cvta_generic_to_constant(&constants[a % 4])));
  out.put("ld.const", r);
  x = y = 9;
  asm volatile("{ .reg .pred p; setp.ne.b32 p, %3, 0; @p ld.v2.u32 {%0, %1}, [%2]; }"
               : "+r"(x), "+r"(y)
               : "l"(a % 2 ? own : nullptr), "r"(a % 2));
  out.put("guarded load", (u64)x << 32 | y);

  const u32 slot = __cvta_generic_to_shared(&tile[threadIdx.x * 4]);
  const u32 next = __cvta_generic_to_shared(tile) + (threadIdx.x + 1) % 96 * 16;
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(slot), "l"(own), "r"(a % 17) : "memory");
  asm volatile("cp.async.commit_group; cp.async.wait_group 0; bar.sync 0;" ::: "memory");
  asm volatile("ld.shared.v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(r), "=r"(x), "=r"(y), "=r"(z) : "r"(next));
  out.put("cp.async", r + 3ull * x + 5ull * y + 7ull * z);
  asm volatile("barrier.sync 1;" ::: "memory");
  asm volatile(
      "{ .reg .u64 wide; .reg .u32 at; cvta.to.shared.u64 wide, %0; cvt.u32.u64 at, wide; st.shared.u32 "
      "[at+4], %1; }" ::"l"(&tile[threadIdx.x * 4]),
      "r"(b)
      : "memory");
  out.put("cvta", static_cast<u32*>(__cvta_shared_to_generic(slot))[1]);
  const u32* either = a % 2 ? tile : own;
  asm("{ .reg .pred p; isspacep.shared p, %1; selp.u32 %0, 4, 0, p; }" : "=r"(r) : "l"(either));
  out.put("address spaces", r + 2 * __isShared(either) + __isGlobal(either));

  asm volatile("atom.global.exch.b32 %0, [%1], %2;" : "=r"(r) : "l"(own), "r"(b % 7) : "memory");
  asm volatile("atom.inc.u32 %0, [%1], 4;" : "=r"(x) : "l"(own) : "memory");
  asm volatile("atom.dec.u32 %0, [%1], 2;" : "=r"(y) : "l"(own) : "memory");
  asm volatile("atom.acq_rel.gpu.cas.b32 %0, [%1], 2, 77;" : "=r"(z) : "l"(own) : "memory");
  out.put("exch inc dec cas", (u64)r << 32 | x << 24 | y << 16 | z << 8 | own[0]);
  own[0] = tile[threadIdx.x * 4] = 5;
  asm volatile("red.global.add.f32 [%0], 0f00000003; red.shared.add.f32 [%1], 0f00000003;" ::"l"(own),
               "r"(slot)
               : "memory");
  out.put("subnormal sums", own[0] << 8 | tile[threadIdx.x * 4]);
  own[0] = 0x3c004000;
  asm volatile("atom.add.noftz.f16x2 %0, [%1], %2;" : "=r"(r) : "l"(own), "r"(a & 0xbfffbfff) : "memory");
  asm volatile("red.add.noftz.bf16 [%0+2], %1;" ::"l"(own), "h"((u16)(b & 0xbfff)) : "memory");
  out.put("half sums", (u64)r << 32 | own[0]);

  if (threadIdx.x < 8) counters[threadIdx.x] = 0;
  __syncthreads();
  asm volatile(
      "red.shared.xor.b32 [%0], %1; red.shared.min.s32 [%0+4], %1; red.shared.max.u32 [%0+8], %1;"
      "red.global.add.u64 [%2], %3; red.min.s64 [%2+8], %3; red.or.b64 [%2+16], 6; red.add.f32 [%4], 0.5;" ::
          "r"((u32)__cvta_generic_to_shared(counters)),
      "r"(a), "l"(totals), "l"(random_bits(4)), "l"(&float_total)
      : "memory");
  asm volatile("nanosleep.u32 10;");
  __syncthreads();
  out.put("reductions", counters[threadIdx.x % 8] + totals[threadIdx.x % 8] + (u64)float_total);
}

int main(int argc, char**) {
  return record(operands, 2, 96, argc > 1) && record(memory, 1, 96, argc > 1) ? 0 : 1;
}
