//! Runs the threads of a block in turns, on one core.

use super::meetings::{State, Warp, WARP_SIZE};
use super::{grid::position, Failure};
use crate::layout::Align1024;
use crate::{Dim3, Launch};
use corosensei::{stack::DefaultStack, Coroutine, CoroutineResult, Yielder};
use std::cell::{Cell, UnsafeCell};
use std::mem::MaybeUninit;
use std::ptr::null;
use std::sync::{Mutex, OnceLock};

/// CUDA allows a thread 512 KiB of local memory. Only the pages that are used cost anything.
pub(super) const STACK_BYTES: usize = 1 << 20;
/// After this many atomic or volatile accesses, a thread may be waiting for another, and gives way.
const POLLS_PER_TURN: u32 = 256;

type Thread = Coroutine<(), State, ()>;

/// What the thread that is running can see.
pub(super) struct Block {
    pub launch: Launch,
    pub index: Cell<Dim3>,
    pub thread: Cell<usize>,
    pub positions: Vec<Dim3>,
    pub warps: Vec<Warp>,
    /// How many threads brought `true` to the last barrier.
    pub votes: Cell<i32>,
    pub dynamic_shared: Box<[MaybeUninit<UnsafeCell<Align1024<u8>>>]>,
    yielder: Cell<*const Yielder<(), State>>,
    polls: Cell<u32>,
}

thread_local! {
    static CURRENT: Cell<*const Block> = const { Cell::new(null()) };
}

static SPARE_STACKS: Mutex<Vec<DefaultStack>> = Mutex::new(Vec::new());

/// The block that is running. It outlives every call that its threads make.
#[inline]
pub(super) fn current<'a>() -> &'a Block {
    unsafe { CURRENT.get().as_ref() }.expect("only a kernel's threads can call this function")
}

pub(super) fn is_in_kernel() -> bool {
    !CURRENT.get().is_null()
}

#[inline]
pub fn poll() {
    if let Some(block) = unsafe { CURRENT.get().as_ref() } {
        if block.polls.replace(block.polls.get() + 1) == POLLS_PER_TURN {
            block.wait(State::Polling);
        }
    }
}

impl Block {
    /// Where the running thread's stack starts. It grows down from there.
    pub fn stack_top(&self) -> usize {
        self.yielder.get().addr()
    }

    /// Suspends the running thread until what it waits for has come about.
    pub fn wait(&self, state: State) {
        let yielder = self.yielder.get();
        unsafe { (*yielder).suspend(state) };
        self.yielder.set(yielder);
    }
}

pub(super) struct Runner<'a> {
    block: &'a Block,
    body: &'a dyn Fn(),
    threads: Vec<Option<Thread>>,
    stacks: Vec<DefaultStack>,
}

impl<'a> Runner<'a> {
    /// Calls `work` with a runner for the launch's blocks, each of whose threads runs `body`.
    pub fn with(launch: &Launch, body: &dyn Fn(), work: impl FnOnce(&mut Runner)) {
        let size = launch.block.volume();
        let block = Block {
            launch: *launch,
            index: Cell::new(Dim3::new(0, 0, 0)),
            thread: Cell::new(0),
            positions: (0..size)
                .map(|thread| position(thread, launch.block))
                .collect(),
            warps: (0..size.div_ceil(WARP_SIZE as u64))
                .map(|_| Warp::default())
                .collect(),
            votes: Cell::new(0),
            // Kernels that overrun it a little do no harm on a GPU.
            dynamic_shared: Box::new_uninit_slice(
                launch.shared_bytes as usize / size_of::<Align1024<u8>>() + 2,
            ),
            yielder: Cell::new(null()),
            polls: Cell::new(0),
        };
        CURRENT.set(&block);
        work(&mut Runner {
            block: &block,
            body,
            threads: (0..size).map(|_| None).collect(),
            stacks: Vec::new(),
        });
    }

    /// Runs one block, unless another has failed.
    pub fn run(&mut self, index: Dim3, failure: &OnceLock<Failure>) -> Result<(), Failure> {
        let block = self.block;
        block.index.set(index);
        for (number, warp) in block.warps.iter().enumerate() {
            warp.start(self.threads.len() - number * WARP_SIZE);
        }
        loop {
            if let Some(&failure) = failure.get() {
                return Err(failure);
            }
            let mut is_polling = false;
            for number in 0..block.warps.len() {
                is_polling |= self.run_warp(number)?;
            }
            if is_polling {
                continue;
            }
            match block
                .warps
                .iter()
                .filter_map(Warp::pass_barrier)
                .reduce(|sum, votes| sum + votes)
            {
                Some(votes) => block.votes.set(votes),
                None => return Ok(()),
            }
        }
    }

    /// Runs the warp until its lanes have returned or reached the barrier, or until some poll. Returns
    /// whether it has more to do before the barrier.
    fn run_warp(&mut self, number: usize) -> Result<bool, Failure> {
        let warp = &self.block.warps[number];
        loop {
            let mut is_polling = false;
            for (lane, state) in warp.states.iter().enumerate() {
                if matches!(state.get(), State::Ready | State::Polling) {
                    state.set(self.resume(number * WARP_SIZE + lane));
                }
                match state.get() {
                    State::Failed(failure) => return Err(failure),
                    State::Polling => is_polling = true,
                    _ => {}
                }
            }
            if !warp.hold_meetings(is_polling) || is_polling {
                return Ok(is_polling);
            }
        }
    }

    fn resume(&mut self, number: usize) -> State {
        self.block.thread.set(number);
        self.block.polls.set(0);
        let mut thread = self.threads[number].take().unwrap_or_else(|| self.start());
        match thread.resume(()) {
            CoroutineResult::Yield(state) => {
                self.threads[number] = Some(thread);
                state
            }
            CoroutineResult::Return(()) => {
                self.stacks.push(thread.into_stack());
                State::Returned
            }
        }
    }

    fn start(&mut self) -> Thread {
        let stack = self
            .stacks
            .pop()
            .or_else(|| SPARE_STACKS.lock().ok()?.pop());
        let stack = stack.unwrap_or_else(|| {
            DefaultStack::new(STACK_BYTES).expect("no memory for a thread's stack")
        });
        let (block, body) = (self.block, self.body);
        let entry = move |yielder: &Yielder<(), State>, ()| {
            block.yielder.set(yielder);
            body();
        };
        // No thread outlives the runner, and so what it borrows.
        unsafe { Coroutine::with_stack_unchecked(stack, entry) }
    }
}

impl Drop for Runner<'_> {
    fn drop(&mut self) {
        CURRENT.set(null());
        for mut thread in self.threads.drain(..).flatten() {
            // After a failure. A kernel's variables have no destructors.
            unsafe { thread.force_reset() };
        }
        if let Ok(mut spare) = SPARE_STACKS.lock() {
            spare.append(&mut self.stacks);
        }
    }
}
