// What printed code computes is tested by running it: tests/recorded and
// tests/property. These tests are about how it reads, and about what is said of
// it.
#include "emit/rust/rust.hpp"

#include "emit/rust/formats.hpp"
#include "ir/make.hpp"
#include "lowered.hpp"

namespace crosswarp::emit::rust {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

std::string module_text(const std::string& cuda) {
  ir::Module module = testing::lowered(cuda);
  const Program program = emit(module);
  EXPECT_THAT(program.diagnostics, IsEmpty());
  return program.modules.at("kernels");
}

std::string kernel_with(const std::string& body) {
  return module_text("__global__ void k(int* p, int n, unsigned u) {\n" + body + "\n}");
}

std::optional<std::string> format_for(const std::string& text, const ir::Expr& argument) {
  const std::optional<Format> format = translate_format(ir::make::list(ir::make::string(text), argument));
  return format ? std::optional(format->text) : std::nullopt;
}

TEST(Rust, ReadsLikeTheSource) {
  EXPECT_EQ(module_text(R"(#define STEPS 4
struct Range { float low, high; };

/* Keeps values in range. */
__device__ float limit(float x, Range range) {
  if (x < range.low) return range.low;
  return fminf(x, range.high);  // too large
}

__global__ void scale(float* __restrict__ data, Range range, int n) {
  __shared__ float tile[8][32];
  int i = blockIdx.x * blockDim.x + threadIdx.x, step;
  float sum = 0;

#pragma unroll
  for (step = 0; step < STEPS; ++step) sum += tile[step][i % 32];
  if (i < n) data[i++] = limit(sum, range);
})"),
            R"(use crosswarp::prelude::*;

pub const STEPS: i32 = 4;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Range {
    pub low: f32,
    pub high: f32,
}
assert_layout!(Range, size = 8, align = 4);

/// Keeps values in range.
pub fn limit(x: f32, range: Range) -> f32 {
    if x < range.low {
        return range.low;
    }
    x.min(range.high) // too large
}

#[kernel]
pub unsafe fn scale(data: *mut f32, range: Range, n: i32) {
    restrict!(data);
    let tile = shared!([[f32; 32]; 8]);
    let mut i = (block_idx().x * block_dim().x + thread_idx().x) as i32;
    let mut sum: f32 = 0.0;

    for step in 0..STEPS {
        unroll!();
        sum += *tile.row(step).at(i % 32);
    }
    if i < n {
        *data.at(i) = limit(sum, range);
        i += 1;
    }
}
)");
}

TEST(Rust, CountedLoopsAreRanges) {
  EXPECT_THAT(kernel_with("for (int i = n - 1; i >= 0; --i) p[i] = 0;"),
              HasSubstr("for i in (0..n).rev() {"));
  EXPECT_THAT(kernel_with("for (int i = 1; i < n; i += blockDim.x) p[i] = 0;"),
              HasSubstr("for i in (1..n).stride(block_dim().x as i32) {"));
  EXPECT_THAT(kernel_with("for (int i = 0; i < n; ++i) ++*p;"), HasSubstr("for _i in 0..n {"));
}

TEST(Rust, LoopsWhoseCounterOrLimitMayChangeAreNot) {
  for (const char* loop :
       {"for (int i = 0; i < n; ++i) p[i++] = 0;", "for (int i = 0; i < n; ++i) p[--n] = i;",
        "for (int i = 0; i < *p; ++i) p[i] = 0;", "for (int i = 0; i < u; ++i) if (p[i]) break;",
        "int i; for (i = 0; i < n; ++i) p[i] = 0; *p = i;"})
    EXPECT_THAT(kernel_with(loop), AllOf(HasSubstr("while "), Not(HasSubstr("for ")))) << loop;
}

TEST(Rust, HashesWrapByNameAndIndicesUseOperators) {
  EXPECT_THAT(kernel_with("unsigned h = *p; h = h * 31 + u; p[u * 4 + threadIdx.x] = h;"),
              AllOf(HasSubstr("h = h.wrapping_mul(31).wrapping_add(u);"),
                    HasSubstr("*p.at(u * 4 + thread_idx().x)")));
}

TEST(Rust, ASwitchIsAMatch) {
  EXPECT_THAT(kernel_with("switch (n) { case 1: case 2: ++*p; case 3: p[1] = 0; break; }"), HasSubstr(R"(
    match n {
        1 | 2 => {
            *p += 1;
            *p.at(1) = 0;
        }
        3 => {
            *p.at(1) = 0;
        }
        _ => {}
    }
)"));
}

TEST(Rust, CommentsBecomeUtf8) {
  EXPECT_THAT(kernel_with("/** caf\xe9, caf\xc3\xa9 */\n*p = 0;"),
              HasSubstr("    // caf\xc3\xa9, caf\xc3\xa9\n"));
}

TEST(Rust, FormatsAreTranslatedOnlyWhereTheyPrintTheSame) {
  const ir::Expr integer = ir::make::integer(ir::i32(), 1);
  const ir::Expr real = ir::make::floating(ir::f64(), 1);
  EXPECT_EQ(format_for("{%08x} 5%%", integer), "{{{:08x}}} 5%");
  EXPECT_EQ(format_for("%-9f", real), "{:<9.6}");
  for (const char* text : {"%g", "%e", "%08f", "%d", "%*f", "%f %f", "%"})
    EXPECT_EQ(format_for(text, real), std::nullopt) << text;
  for (const char* text : {"%#x", "%.3d", "% d", "%ld", "%hd", "%c", "%s"})
    EXPECT_EQ(format_for(text, integer), std::nullopt) << text;
}

TEST(Rust, ALayoutThatRustLacksIsAnError) {
  ir::Module module = testing::lowered(
      R"(struct Odd { int first; char tag; int __attribute__((packed)) second; };
__global__ void k(Odd* odd) { odd->second = 1; })");
  EXPECT_THAT(emit(module).diagnostics,
              ElementsAre(Field(&Diagnostic::message, HasSubstr("cannot lay 'Odd' out"))));
}

TEST(Rust, KeepsLocalsAliveAsNvccDoes) {
  EXPECT_THAT(kernel_with("while (n > 0) { int last; if (n % 4 == 0) last = p[n]; p[n--] = last; }"),
              HasSubstr("let mut last = 0;\n    while n > 0"));
  EXPECT_THAT(kernel_with("int* q = p; if (n > 0) { int own = n; q = &own; } *p = *q;"),
              HasSubstr("    own = n;"));
}

}  // namespace
}  // namespace crosswarp::emit::rust
