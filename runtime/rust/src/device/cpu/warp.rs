use super::block::current;
use super::meetings::{lanes_in, Meeting, State, Warp, WARP_SIZE};
use crate::device::warp::Source;
use std::panic::Location;

#[inline]
pub fn lane() -> u32 {
    (current().thread.get() % WARP_SIZE) as u32
}

/// Waits for the meeting. Returns the warp, which holds the words that were brought, and who was there.
fn meet<'a>(meeting: Meeting, word: u32) -> (&'a Warp, u32) {
    let block = current();
    block.wait(State::InWarp(meeting, word));
    let warp = &block.warps[block.thread.get() / WARP_SIZE];
    (warp, warp.company[lane() as usize].get())
}

/// The lanes that have come to this call together.
#[track_caller]
pub fn active_mask() -> u32 {
    meet(Meeting::At(Location::caller()), 0).1
}

/// Waits for the lanes that a GPU would run in step with this one.
#[track_caller]
pub fn step() {
    active_mask();
}

pub fn sync(mask: u32) {
    meet(Meeting::Masked(mask), 0);
}

pub fn ballot(mask: u32, predicate: bool) -> u32 {
    let (warp, present) = meet(Meeting::Masked(mask), predicate.into());
    lanes_in(present & mask).fold(0, |votes, lane| {
        votes | u32::from(warp.words[lane].get() != 0) << lane
    })
}

/// As on NVIDIA's hardware, only the operand's low five bits count, and a lane whose source is past the edge
/// of its segment keeps its own word.
pub fn shuffle(source: Source, mask: u32, word: u32, operand: u32, width: u32) -> u32 {
    let (warp, present) = meet(Meeting::Masked(mask), word);
    let (lane, operand) = (lane(), operand & 31);
    let within = !32u32.wrapping_sub(width) & 31;
    let (first, last) = (lane & !within, lane | within);
    let from = match source {
        Source::Index => Some(first | operand & within),
        Source::Up => lane.checked_sub(operand).filter(|&from| from >= first),
        Source::Down => Some(lane + operand).filter(|&from| from <= last),
        Source::Xor => Some(lane ^ operand).filter(|&from| from <= last),
    };
    match from {
        Some(from) if present >> from & 1 != 0 => warp.words[from as usize].get(),
        Some(_) => 0,
        None => word,
    }
}
