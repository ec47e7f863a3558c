//! What moves: a list of stamps that is written afresh for every frame.

use alloc::boxed::Box;

use arrayvec::ArrayVec;

use super::dirty::DirtyRects;
use super::{Rect, Stamp, Surface};

const MAX_STAMPS: usize = 256;
/// How far the comparison looks ahead for a stamp that only moved along the list.
const LOOK_AHEAD: usize = 4;
/// A stamp whose edges move no further than this is taken for the same thing.
const STEP: i32 = 3;
/// Stamps that step one over another are joined until they are this wide or tall.
const FIGURE_SIZE: i32 = 32;

/// Later stamps lie on top. One that is the same as in the last frame costs no drawing, so a view
/// may list everything each time. Stamps beyond the 256th are dropped.
pub struct Overlay {
    pub(super) next: Box<ArrayVec<Stamp, MAX_STAMPS>>,
    pub(super) shown: Box<ArrayVec<Stamp, MAX_STAMPS>>,
    /// How many of the last frame's stamps were the scene's own.
    pub(super) scene_length: usize,
}

impl Overlay {
    pub(super) fn new() -> Self {
        Self { next: Box::default(), shown: Box::default(), scene_length: 0 }
    }

    /// What is listed after this, such as the mouse pointer, is never repeated or flattened.
    pub fn end_scene(&mut self) {
        self.scene_length = self.next.len();
    }

    /// Marks what differs from the last frame, and makes the new list the shown one.
    ///
    /// Any order-preserving match between the lists is right, because a pixel outside the
    /// unmatched stamps is drawn by the same stamps in the same order. A poor match only costs time.
    #[inline(never)]
    pub(super) fn flip(&mut self, dirty: &mut DirtyRects) {
        let mut figure = Rect::default();
        let (mut old, mut new) = (&self.shown[..], &self.next[..]);
        loop {
            let matched = count_matched(old, new, &mut figure, dirty);
            (old, new) = (&old[matched..], &new[matched..]);
            if old.is_empty() || new.is_empty() {
                break;
            }
            let (gone, come) = mark_mismatch(old, new, dirty);
            (old, new) = (&old[gone..], &new[come..]);
        }
        mark_all(old, dirty);
        mark_all(new, dirty);
        dirty.add(&figure);
        core::mem::swap(&mut self.shown, &mut self.next);
        self.next.clear();
    }
}

/// How many stamps at the front of both lists are the same, or have only taken a step.
#[inline(never)]
fn count_matched(old: &[Stamp], new: &[Stamp], figure: &mut Rect, dirty: &mut DirtyRects) -> usize {
    let mut count = 0;
    for (was, is) in old.iter().zip(new) {
        if !(*was == *is || mark_if_a_step(&was.area, &is.area, figure, dirty)) {
            break;
        }
        count += 1;
    }
    count
}

/// Marks stamps at the front of both lists as gone and come, and says how many of each.
#[inline(never)]
fn mark_mismatch(old: &[Stamp], new: &[Stamp], dirty: &mut DirtyRects) -> (usize, usize) {
    let (gone, come) = match distance_to(&new[0], old, new.len()) {
        Some(gone) => (gone, 0),
        None => distance_to(&old[0], new, old.len()).map_or((1, 1), |come| (0, come)),
    };
    mark_all(&old[..gone], dirty);
    mark_all(&new[..come], dirty);
    (gone, come)
}

/// How far along `list` the same stamp stands. It looks further by as much as `list` is longer than
/// the other one, to get past a run of stamps that only `list` has.
#[inline(never)]
fn distance_to(stamp: &Stamp, list: &[Stamp], other_length: usize) -> Option<usize> {
    let reach = LOOK_AHEAD + list.len().saturating_sub(other_length);
    let mut distance = 1;
    while distance < reach.min(list.len()) {
        if list[distance] == *stamp {
            return Some(distance);
        }
        distance += 1;
    }
    None
}

/// The parts of one figure step together, so they are gathered in `figure` and marked as one.
#[inline(never)]
fn mark_if_a_step(was: &Rect, is: &Rect, figure: &mut Rect, dirty: &mut DirtyRects) -> bool {
    let is_near = |one: i32, other: i32| (one - other + STEP) as u32 <= 2 * STEP as u32;
    if !(is_near(is.left, was.left)
        && is_near(is.top, was.top)
        && is_near(is.right, was.right)
        && is_near(is.bottom, was.bottom))
    {
        return false;
    }
    if figure.overlaps(is) && figure.width() <= FIGURE_SIZE && figure.height() <= FIGURE_SIZE {
        figure.include(is);
    } else {
        dirty.add(figure);
        *figure = *is;
    }
    figure.include(was);
    true
}

#[inline(always)]
fn mark_all(stamps: &[Stamp], dirty: &mut DirtyRects) {
    for stamp in stamps {
        dirty.add(&stamp.area);
    }
}

impl Surface for Overlay {
    #[inline(always)]
    fn stamp(&mut self, stamp: Stamp) {
        if !stamp.area.is_empty() {
            let _ = self.next.try_push(stamp);
        }
    }
}
