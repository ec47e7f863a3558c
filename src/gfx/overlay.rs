//! What moves: a list of stamps that is written afresh for every frame.

use alloc::boxed::Box;

use arrayvec::ArrayVec;

use super::dirty::DirtyRects;
use super::{Rect, Stamp, Surface};

const MAX_STAMPS: usize = 256;
/// How far the comparison looks ahead for a stamp that only moved along the list.
const LOOK_AHEAD: usize = 4;
/// A stamp that moves no further than this is taken for the same thing.
const STEP: i32 = 2;
/// Stamps that move together are joined until they are this wide or tall.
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
    pub(super) fn flip(&mut self, dirty: &mut DirtyRects) {
        let mut changes = Changes { dirty, figure: Rect::default(), step: (0, 0) };
        let (mut old, mut new) = (&self.shown[..], &self.next[..]);
        loop {
            let same = count_same(old, new);
            (old, new) = (&old[same..], &new[same..]);
            let ([was, ..], [is, ..]) = (old, new) else { break };
            if changes.mark_if_a_step(&was.area, &is.area) {
                (old, new) = (&old[1..], &new[1..]);
                continue;
            }
            let (gone, come) = match distance_to(is, old, new.len()) {
                Some(gone) => (gone, 0),
                None => distance_to(was, new, old.len()).map_or((1, 1), |come| (0, come)),
            };
            changes.mark_all(&old[..gone]);
            changes.mark_all(&new[..come]);
            (old, new) = (&old[gone..], &new[come..]);
        }
        changes.mark_all(old);
        changes.mark_all(new);
        changes.mark_figure();
        core::mem::swap(&mut self.shown, &mut self.next);
        self.next.clear();
    }
}

#[inline(never)]
fn count_same(mut old: &[Stamp], mut new: &[Stamp]) -> usize {
    let length = old.len();
    while let ([was, later_old @ ..], [is, later_new @ ..]) = (old, new)
        && *was == *is
    {
        (old, new) = (later_old, later_new);
    }
    length - old.len()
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

struct Changes<'a> {
    dirty: &'a mut DirtyRects,
    /// The parts of one figure step together, and are marked as one.
    figure: Rect,
    step: (i32, i32),
}

impl Changes<'_> {
    #[inline(never)]
    fn mark_if_a_step(&mut self, was: &Rect, is: &Rect) -> bool {
        let (dx, dy) = (is.left - was.left, is.top - was.top);
        let is_near = |distance: i32| (distance + STEP) as u32 <= 2 * STEP as u32;
        if !(is_near(dx)
            && is_near(dy)
            && is.right - was.right == dx
            && is.bottom - was.bottom == dy)
        {
            return false;
        }
        if self.step != (dx, dy)
            || !self.figure.overlaps(is)
            || self.figure.width() > FIGURE_SIZE
            || self.figure.height() > FIGURE_SIZE
        {
            self.mark_figure();
            (self.figure, self.step) = (*is, (dx, dy));
        } else {
            self.figure.include(is);
        }
        true
    }

    fn mark_figure(&mut self) {
        self.figure.include(&self.figure.offset(-self.step.0, -self.step.1));
        self.dirty.add(&self.figure);
    }

    fn mark_all(&mut self, stamps: &[Stamp]) {
        stamps.iter().for_each(|stamp| self.dirty.add(&stamp.area));
    }
}

impl Surface for Overlay {
    fn stamp(&mut self, stamp: Stamp) {
        if !stamp.area.is_empty() {
            let _ = self.next.try_push(stamp);
        }
    }
}
