//! The parts of the screen that must be sent to the VGA again.

use arrayvec::ArrayVec;

use super::Rect;

pub(super) const MAX_RECTS: usize = 64;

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
    #[inline(always)]
    pub fn add(&mut self, area: &Rect) {
        if !area.is_empty() {
            self.insert(area);
        }
    }

    /// There are seldom more than a few.
    pub fn sort_from_the_top(&mut self) {
        let rects = &mut self.0[..];
        for unsorted in 1..rects.len() {
            let (area, mut place) = (rects[unsorted], unsorted);
            while place > 0 && rects[place - 1].top > area.top {
                rects[place] = rects[place - 1];
                place -= 1;
            }
            rects[place] = area;
        }
    }

    #[inline(never)]
    fn insert(&mut self, area: &Rect) {
        let mut area = Rect { left: area.left & !3, right: (area.right + 3) & !3, ..*area };
        if !Rect::SCREEN.holds(&area) {
            area = area.intersection(Rect::SCREEN);
            if area.is_empty() {
                return;
            }
        }
        while let Some(index) = partner(&self.0, &area) {
            area.include(&self.0[index]);
            // Like `swap_remove`, in a third of the instructions.
            self.0[index] = self.0[self.0.len() - 1];
            self.0.pop();
        }
        // A full list has just merged one away.
        let _ = self.0.try_push(area);
    }
}

/// One that `area` should merge with. The last one added is the likeliest.
#[inline(always)]
fn partner(rects: &[Rect], area: &Rect) -> Option<usize> {
    let reach = area.inset(-MERGE_REACH);
    for (index, other) in rects.iter().enumerate().rev() {
        if other.overlaps(&reach) && merging_cost(area, other) <= 0 {
            return Some(index);
        }
    }
    (rects.len() == MAX_RECTS).then(|| cheapest_partner(rects, area))
}

#[cold]
fn cheapest_partner(rects: &[Rect], area: &Rect) -> usize {
    (0..rects.len()).min_by_key(|&index| merging_cost(area, &rects[index])).unwrap_or(0)
}

#[inline(never)]
fn merging_cost(one: &Rect, other: &Rect) -> i32 {
    cost(&one.union(*other)) - cost(one) - cost(other) - COST_PER_RECT
}

#[inline(always)]
fn cost(area: &Rect) -> i32 {
    area.height() * (COST_PER_ROW + area.width() * COST_PER_PIXEL)
}
