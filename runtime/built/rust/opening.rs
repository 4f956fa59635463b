//! Kernels from crosswarp's builder. The host starts one with `NAME::launch`.
//!
//! This is the root of a crate that depends on the crate `crosswarp`. In C++, `write_rust_package` writes both.

// Names are the builder's, and a kernel may have arms that never run.
#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals)]
#![allow(arithmetic_overflow, unconditional_panic)]
#![allow(unused_assignments, unused_comparisons)]
