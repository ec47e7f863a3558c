//! The parts of the screen that must be sent to the VGA again.

use arrayvec::ArrayVec;

use super::Rect;

const MAX_RECTS: usize = 64;

// What redrawing costs on a 386 with an ISA card, in instructions.
const COST_PER_RECT: i32 = 360;
const COST_PER_ROW: i32 = 6;
const COST_PER_PIXEL: i32 = 3;
/// Rectangles further apart than this are never worth merging.
const MERGE_REACH: i32 = 4;

/// On-screen rectangles with edges on dword boundaries. They may overlap.
#[derive(Clone, Default)]
pub(super) struct DirtyRects(pub ArrayVec<Rect, MAX_RECTS>);

impl DirtyRects {
    pub fn add(&mut self, area: &Rect) {
        if area.is_empty() {
            return;
        }
        let mut area = Rect { left: area.left & !3, right: (area.right + 3) & !3, ..*area }
            .intersection(Rect::SCREEN);
        if area.is_empty() {
            return;
        }
        while let Some(index) = self.partner(&area).or_else(|| self.forced_partner(&area)) {
            area = area.union(self.take(index));
        }
        // A full list has just merged one away.
        let _ = self.0.try_push(area);
    }

    /// Like `swap_remove`, in a third of the instructions.
    #[inline(always)]
    pub fn take(&mut self, index: usize) -> Rect {
        let taken = self.0[index];
        self.0[index] = self.0[self.0.len() - 1];
        self.0.pop();
        taken
    }

    /// From the end, since the last one added is the likeliest neighbour.
    #[inline(always)]
    fn partner(&self, area: &Rect) -> Option<usize> {
        let (reach, mut end) = (area.inset(-MERGE_REACH), self.0.len());
        loop {
            end = last_overlapping(&self.0[..end], &reach)?;
            if merging_cost(area, &self.0[end]) <= 0 {
                return Some(end);
            }
        }
    }

    #[inline(always)]
    fn forced_partner(&self, area: &Rect) -> Option<usize> {
        if !self.0.is_full() {
            return None;
        }
        (0..MAX_RECTS).min_by_key(|&index| merging_cost(area, &self.0[index]))
    }
}

#[inline(never)]
fn last_overlapping(rects: &[Rect], area: &Rect) -> Option<usize> {
    rects.iter().rposition(|other| other.overlaps(area))
}

fn merging_cost(one: &Rect, other: &Rect) -> i32 {
    cost(&one.union(*other)) - cost(one) - cost(other) - COST_PER_RECT
}

#[inline(always)]
fn cost(area: &Rect) -> i32 {
    area.height() * (COST_PER_ROW + area.width() * COST_PER_PIXEL)
}
