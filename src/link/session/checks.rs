//! Compares the two PCs' checksums, whichever comes first.

use crate::link::packet::Check;

#[derive(Default)]
pub struct Checks {
    /// The newest first. The other PC may be a check or two behind.
    ours: [Option<Check>; 3],
    theirs: Option<Check>,
    differ: bool,
}

impl Checks {
    pub fn latest(&self) -> Option<Check> {
        self.ours[0]
    }

    pub fn add_ours(&mut self, check: Check) {
        self.ours = [Some(check), self.ours[0], self.ours[1]];
        self.compare();
    }

    pub fn add_theirs(&mut self, check: Check) {
        self.theirs = Some(check);
        self.compare();
    }

    pub fn agree_on(&self, check: Check) -> bool {
        self.theirs == Some(check) && !self.differ
    }

    pub fn differ(&self) -> bool {
        self.differ
    }

    fn compare(&mut self) {
        let Some(theirs) = self.theirs else { return };
        let mut ours = self.ours.iter().flatten();
        self.differ |= ours.any(|ours| ours.tick == theirs.tick && ours.sum != theirs.sum);
    }
}
