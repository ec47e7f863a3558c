//! What moves: a list of stamps that a view writes afresh for every frame.
//!
//! Each stamp keeps its slot from frame to frame. Listing one compares it with the slot that comes
//! next, so a stamp that has not changed is neither stored nor drawn again.
//!
//! Any match between the old and the new list that keeps their order is right, because a pixel
//! outside the unmatched stamps is drawn by the same stamps in the same order. A poor match only
//! costs time.

use alloc::boxed::Box;
use alloc::vec;

use super::dirty::DirtyRects;
use super::{Ink, Point, Rect, Sprite, Stamp, Surface};

const SLOTS: usize = 1 << u8::BITS;
// These slots hold no stamp. The list is a ring through the first two.
const HEAD: u8 = 0;
const SCENE_END: u8 = 1;
/// Heads the list of free slots, which ends at [`HEAD`].
const FREE: u8 = 2;

/// How far along the old list a stamp is looked for, and how far once a search has failed.
const LONG_SEARCH: u8 = 48;
const SHORT_SEARCH: u8 = 3;
/// A stamp whose upper corners move no further than this is taken for the same thing.
const STEP: i32 = 16;
/// Stamps that change one over another are joined until they are this wide or tall.
const FIGURE_SIZE: i32 = 32;

/// Later stamps lie on top. One that is the same as in the last frame costs no drawing, so a view
/// may list everything each time. Stamps beyond the 253rd are dropped.
pub struct Overlay {
    stamps: Box<[Stamp; SLOTS]>,
    /// For each slot, the one that follows it.
    after: [u8; SLOTS],
    /// The slots up to this one have been listed in this frame. The rest are the last frame's.
    last: u8,
    has_scene_ended: bool,
    search: u8,
    groups_seen: i32,
    /// The parts of one figure change together, so they are gathered here and marked as one.
    figure: Rect,
    pub(super) dirty: Box<DirtyRects>,
}

impl Overlay {
    pub(super) fn new() -> Self {
        let mut after: [u8; SLOTS] = core::array::from_fn(|slot| (slot + 1) as u8);
        after[usize::from(SCENE_END)] = HEAD;
        Self {
            // Through a vector, so that they never pass over the stack.
            stamps: vec![Stamp::NOWHERE; SLOTS].try_into().unwrap_or_else(|_| unreachable!()),
            after,
            last: HEAD,
            has_scene_ended: false,
            search: LONG_SEARCH,
            groups_seen: 0,
            figure: Rect::default(),
            dirty: Box::default(),
        }
    }

    /// What is listed after this, such as the mouse pointer, is never repeated or flattened.
    pub fn end_scene(&mut self) {
        if !self.has_scene_ended {
            self.drop_until(SCENE_END);
            (self.last, self.has_scene_ended) = (SCENE_END, true);
        }
    }

    /// Takes the scene's stamps away.
    pub(super) fn clear(&mut self) {
        self.rewind();
        self.drop_until(SCENE_END);
    }

    /// Counts all of the scene's stamps as listed.
    pub(super) fn repeat(&mut self) {
        self.rewind();
        while self.upcoming() != SCENE_END {
            self.last = self.upcoming();
        }
    }

    /// Drops what has not been listed again. `dirty` is then complete.
    pub(super) fn end_frame(&mut self) {
        self.end_scene();
        self.drop_until(HEAD);
        self.dirty.add(&self.figure);
        self.figure = Rect::default();
        self.rewind();
    }

    /// From the bottom to the top. One that covers nothing parts the scene from the rest.
    #[inline(always)]
    pub(super) fn stamps(&self) -> impl Iterator<Item = &Stamp> {
        self.stamps_until(HEAD)
    }

    pub(super) fn scene(&self) -> impl Iterator<Item = &Stamp> {
        self.stamps_until(SCENE_END).filter(|stamp| stamp.group_end == 0)
    }

    /// Shows `visit` each stamp that reaches one of `areas`, and the first such area. They must be
    /// sorted from the top.
    #[inline(always)]
    pub(super) fn each_reaching(&self, areas: &[Rect], mut visit: impl FnMut(&Stamp, &Rect)) {
        let mut slot = self.following(HEAD);
        while slot != HEAD {
            let stamp = self.stamp_in(slot);
            match (first_reached(&stamp.area, areas), stamp.group_end) {
                (Some(area), 0) => visit(stamp, area),
                (None, end @ 1..) => slot = end,
                _ => {}
            }
            slot = self.following(slot);
        }
    }

    /// Passes over the group if it `is_same` and still there. Otherwise it returns the slot of its
    /// head, or [`HEAD`] if there is no room for one, and its stamps must be listed.
    #[inline(never)]
    pub(super) fn open_group(&mut self, number: &mut i32, is_same: bool) -> Option<u8> {
        if *number == 0 {
            self.groups_seen = self.groups_seen.wrapping_add(1);
            *number = self.groups_seen;
        }
        let mut slot = self.upcoming();
        while slot > SCENE_END {
            let Stamp { corner, group_end, .. } = *self.stamp_in(slot);
            if group_end != 0 && corner.y == *number {
                // Stamps are replaced and dropped in order, so all behind the head are as they were.
                self.drop_until(slot);
                self.last = if is_same { group_end } else { slot };
                return (!is_same).then_some(slot);
            }
            slot = self.following(slot);
        }
        let head = self.following(FREE);
        if head != HEAD {
            self.move_after(self.last, FREE);
            self.last = head;
            let corner = Point { y: *number, ..Stamp::NOWHERE.corner };
            self.stamps[usize::from(head)] = Stamp { corner, group_end: head, ..Stamp::NOWHERE };
        }
        Some(head)
    }

    #[inline(never)]
    pub(super) fn close_group(&mut self, head: u8) {
        if head == HEAD {
            return;
        }
        let (mut area, mut slot) = (Stamp::NOWHERE.area, head);
        while slot != self.last {
            slot = self.following(slot);
            area.include(&self.stamp_in(slot).area);
        }
        let head = &mut self.stamps[usize::from(head)];
        (head.area, head.group_end) = (area, slot);
    }

    #[inline(always)]
    fn stamps_until(&self, end: u8) -> impl Iterator<Item = &Stamp> {
        let mut slot = HEAD;
        core::iter::from_fn(move || {
            slot = self.following(slot);
            (slot != end).then(|| self.stamp_in(slot))
        })
    }

    fn rewind(&mut self) {
        (self.last, self.has_scene_ended, self.search) = (HEAD, false, LONG_SEARCH);
    }

    #[inline(always)]
    fn following(&self, slot: u8) -> u8 {
        self.after[usize::from(slot)]
    }

    #[inline(always)]
    fn upcoming(&self) -> u8 {
        self.following(self.last)
    }

    #[inline(always)]
    fn stamp_in(&self, slot: u8) -> &Stamp {
        &self.stamps[usize::from(slot)]
    }

    /// Lists a stamp that differs from the upcoming one.
    #[inline(never)]
    fn change(&mut self, stamp: &Stamp) {
        if stamp.area.is_empty() {
            return;
        }
        if !is_a_step(self.stamp_in(self.upcoming()), stamp) && !self.make_way(stamp) {
            return;
        }
        self.last = self.upcoming();
        let slot = &mut self.stamps[usize::from(self.last)];
        let figure = &mut self.figure;
        if figure.overlaps(&stamp.area)
            && figure.width() <= FIGURE_SIZE
            && figure.height() <= FIGURE_SIZE
        {
            figure.include(&stamp.area);
        } else {
            self.dirty.add(figure);
            *figure = stamp.area;
        }
        figure.include(&slot.area);
        *slot = *stamp;
    }

    /// Finds the stamp further on, or else makes the upcoming slot one that it may take. Returns
    /// whether it has yet to be stored there.
    #[inline(never)]
    fn make_way(&mut self, stamp: &Stamp) -> bool {
        let mut slot = self.upcoming();
        for distance in 0..self.search {
            if slot <= SCENE_END {
                break;
            }
            let old = self.stamp_in(slot);
            if old == stamp {
                self.drop_until(slot);
                (self.last, self.search) = (slot, LONG_SEARCH);
                return false;
            }
            if distance == 1 && is_a_step(old, stamp) {
                self.drop_until(slot);
                return true;
            }
            slot = self.following(slot);
        }
        self.search = SHORT_SEARCH;
        if self.following(FREE) == HEAD && self.upcoming() > SCENE_END {
            self.drop_until(self.following(self.upcoming()));
        }
        let new = self.following(FREE);
        if new == HEAD {
            return false;
        }
        self.move_after(self.last, FREE);
        self.stamps[usize::from(new)].area = stamp.area;
        true
    }

    /// Drops the last frame's stamps from the upcoming one to just before `kept`.
    #[inline(never)]
    fn drop_until(&mut self, kept: u8) {
        while self.upcoming() != kept {
            let stamp = &self.stamps[usize::from(self.upcoming())];
            if stamp.group_end == 0 {
                self.dirty.add(&stamp.area);
            }
            self.move_after(FREE, self.last);
        }
    }

    /// The slot that follows `from` comes to follow `to`.
    #[inline(always)]
    fn move_after(&mut self, to: u8, from: u8) {
        let slot = self.following(from);
        self.after[usize::from(from)] = self.following(slot);
        self.after[usize::from(slot)] = self.following(to);
        self.after[usize::from(to)] = slot;
    }
}

#[inline(always)]
fn is_a_step(was: &Stamp, is: &Stamp) -> bool {
    let is_near =
        |one: i32, other: i32| one.wrapping_sub(other).wrapping_add(STEP) as u32 <= 2 * STEP as u32;
    is_near(is.area.left, was.area.left)
        && is_near(is.area.top, was.area.top)
        && is_near(is.area.right, was.area.right)
        && was.group_end == 0
}

#[inline(always)]
fn first_reached<'a>(stamp: &Rect, areas: &'a [Rect]) -> Option<&'a Rect> {
    for area in areas {
        if area.top >= stamp.bottom {
            break;
        }
        if stamp.top < area.bottom && stamp.left < area.right && area.left < stamp.right {
            return Some(area);
        }
    }
    None
}

impl Surface for Overlay {
    #[inline(always)]
    fn stamp(&mut self, stamp: Stamp) {
        let slot = self.upcoming();
        if *self.stamp_in(slot) == stamp {
            self.last = slot;
        } else {
            self.change(&stamp);
        }
    }

    /// Most stamps are whole sprites, whose areas need not be worked out to compare them.
    #[inline(never)]
    fn inked(&mut self, sprite: &'static Sprite, corner: Point, ink: Ink) {
        let slot = self.upcoming();
        if self.stamp_in(slot).is_all_of(sprite, corner, ink) {
            self.last = slot;
        } else {
            self.change(&Stamp::of(sprite, corner, ink));
        }
    }
}
