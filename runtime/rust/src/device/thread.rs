//! A thread's place in its launch, and how the threads of a block wait for each other. Threads that have
//! returned do not hold a barrier up.

pub use super::backend::thread::{
    block_dim, block_idx, clock, fail_assertion, fence_block, fence_device, fence_system, grid_dim,
    sync_threads, sync_threads_count, thread_idx, trap,
};
