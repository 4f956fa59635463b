//! When the lanes of a warp that wait for each other may go on.
//!
//! Lanes with a mask meet once all that it names, and that have not returned, wait with that mask. Lanes
//! without one meet once no other lane can run: those at the same place in the source, the earliest first.

use super::Failure;
use std::cell::Cell;
use std::panic::Location;

pub const WARP_SIZE: usize = 32;
/// After this many turns, a lane that polls may be waiting for the very lanes that wait for it.
const PATIENCE: u32 = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Meeting {
    Masked(u32),
    At(&'static Location<'static>),
}

#[derive(Clone, Copy, Default)]
pub enum State {
    Ready,
    Polling,
    /// With the word that the lane brings.
    InWarp(Meeting, u32),
    /// With the thread's vote.
    AtBarrier(bool),
    Failed(Failure),
    #[default]
    Returned,
}

#[derive(Default)]
pub struct Warp {
    pub states: [Cell<State>; WARP_SIZE],
    /// For each lane, the word that it brought to its last meeting, and the lanes that were there.
    pub words: [Cell<u32>; WARP_SIZE],
    pub company: [Cell<u32>; WARP_SIZE],
    turns_polled: Cell<u32>,
}

pub fn lanes_in(mask: u32) -> impl Iterator<Item = usize> {
    (0..WARP_SIZE).filter(move |lane| mask >> lane & 1 != 0)
}

impl Warp {
    pub fn start(&self, threads: usize) {
        for state in self.states.iter().take(threads) {
            state.set(State::Ready);
        }
    }

    /// Lets the lanes at the barrier go on, and counts their votes. Nothing if all have returned.
    pub fn pass_barrier(&self) -> Option<i32> {
        let mut votes = None;
        for state in &self.states {
            if let State::AtBarrier(vote) = state.get() {
                *votes.get_or_insert(0) += i32::from(vote);
                state.set(State::Ready);
            }
        }
        votes
    }

    /// Called when each lane has had its turn. Returns whether any may go on.
    pub fn hold_meetings(&self, is_polling: bool) -> bool {
        let mut waiting = self.lanes(|state| matches!(state, State::InWarp(..)));
        if waiting == 0 {
            return false;
        }
        let living = self.lanes(|state| !matches!(state, State::Returned));
        let mut has_met = false;
        let mut earliest: Option<(&Location, u32)> = None;
        let mut incomplete = None;
        for lane in 0..WARP_SIZE {
            let State::InWarp(meeting, _) = self.states[lane].get() else {
                continue;
            };
            if waiting >> lane & 1 == 0 {
                continue;
            }
            let present =
                self.lanes(|state| matches!(state, State::InWarp(other, _) if other == meeting));
            waiting &= !present;
            match meeting {
                Meeting::Masked(mask) if mask & living & !present == 0 => {
                    self.release(present);
                    has_met = true;
                }
                Meeting::Masked(_) => incomplete = incomplete.or(Some(present)),
                Meeting::At(place) if earliest.is_none_or(|(first, _)| place < first) => {
                    earliest = Some((place, present))
                }
                Meeting::At(_) => {}
            }
        }
        self.turns_polled.set(if is_polling && !has_met {
            self.turns_polled.get() + 1
        } else {
            0
        });
        if has_met || (is_polling && self.turns_polled.get() < PATIENCE) {
            return has_met;
        }
        // CUDA leaves open what a mask does that names lanes which never come. Those that came go on.
        let next = earliest
            .map(|(_, present)| present)
            .or(incomplete.filter(|_| !is_polling));
        next.map(|present| self.release(present)).is_some()
    }

    fn lanes(&self, test: impl Fn(State) -> bool) -> u32 {
        self.states
            .iter()
            .rev()
            .fold(0, |mask, state| mask << 1 | u32::from(test(state.get())))
    }

    fn release(&self, present: u32) {
        for lane in lanes_in(present) {
            if let State::InWarp(_, word) = self.states[lane].replace(State::Ready) {
                self.words[lane].set(word);
                self.company[lane].set(present);
            }
        }
    }
}
