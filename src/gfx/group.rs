//! Stamps that stand still together, so that they need not even be listed.

use super::Overlay;

/// A run of stamps on the overlay that follow from a `Look` alone.
pub(crate) struct Group<Look> {
    /// How the overlay knows it, or 0.
    number: i32,
    shown: Option<Look>,
}

impl<Look> Default for Group<Look> {
    fn default() -> Self {
        Self { number: 0, shown: None }
    }
}

impl<Look: PartialEq> Group<Look> {
    /// What it was last drawn with. Drawing it so again holds it still for a frame.
    pub const fn look(&self) -> Option<&Look> {
        self.shown.as_ref()
    }

    /// Calls `list` unless the last frame had this group with the same `look`.
    #[inline(always)]
    pub fn draw(&mut self, overlay: &mut Overlay, look: Look, list: impl FnOnce(&mut Overlay)) {
        let is_same = self.shown.as_ref() == Some(&look);
        if let Some(head) = overlay.open_group(&mut self.number, is_same) {
            self.shown = Some(look);
            list(overlay);
            overlay.close_group(head);
        }
    }
}
