//! Shares a launch's blocks out among the cores.

use super::{block::Runner, Failure};
use crate::{Dim3, Kernel, Launch};
use std::ffi::c_void;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{LazyLock, OnceLock};

/// A worker may map a stack for each of 1024 threads, and a process has only so many mappings.
const MOST_WORKERS: u64 = 16;
/// For fewer, a worker takes longer to start than to finish.
const LEAST_THREADS_PER_WORKER: u64 = 4096;

static CORES: LazyLock<u64> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64));

struct Grid<'a> {
    launch: &'a Launch,
    run_thread: unsafe fn(&[*mut c_void]),
    arguments: &'a [*mut c_void],
    next_block: AtomicU64,
    failure: OnceLock<Failure>,
}

// The arguments are only read.
unsafe impl Sync for Grid<'_> {}

/// Runs the kernel to its end. The launch must be one that CUDA accepts.
pub unsafe fn run(
    kernel: &Kernel,
    launch: &Launch,
    arguments: &[*mut c_void],
) -> Result<(), Failure> {
    let grid = Grid {
        launch,
        run_thread: kernel
            .run_thread
            .expect("kernels run on the CPU only with the `cpu` feature"),
        arguments,
        next_block: AtomicU64::new(0),
        failure: OnceLock::new(),
    };
    let threads = launch.grid.volume().saturating_mul(launch.block.volume());
    let workers = (threads / LEAST_THREADS_PER_WORKER)
        .min(*CORES)
        .min(MOST_WORKERS);
    std::thread::scope(|scope| {
        for _ in 1..workers {
            scope.spawn(|| grid.work());
        }
        grid.work();
    });
    grid.failure.into_inner().map_or(Ok(()), Err)
}

impl Grid<'_> {
    /// Blocks start in order, so one may wait for those before it.
    fn work(&self) {
        let body = || unsafe { (self.run_thread)(self.arguments) };
        Runner::with(self.launch, &body, |runner| loop {
            let block = self.next_block.fetch_add(1, Relaxed);
            if block >= self.launch.grid.volume() {
                return;
            }
            if let Err(failure) = runner.run(position(block, self.launch.grid), &self.failure) {
                self.failure.get_or_init(|| failure);
                return;
            }
        });
    }
}

/// The position with this index, where `x` counts fastest.
pub(super) fn position(index: u64, extent: Dim3) -> Dim3 {
    let (width, height) = (u64::from(extent.x), u64::from(extent.y));
    Dim3::new(
        (index % width) as u32,
        (index / width % height) as u32,
        (index / width / height) as u32,
    )
}
