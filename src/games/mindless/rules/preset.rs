//! Boards with a look, specials and rounds to suit their size.

use super::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Small,
    Classic,
    Large,
    Huge,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Small, Self::Classic, Self::Large, Self::Huge];

    pub const fn name(self) -> &'static str {
        ["Small", "Classic", "Large", "Huge"][self as usize]
    }

    pub fn settings(self) -> Settings {
        let (width, height) = [(6, 6), (10, 6), (15, 8), (25, 12)][self as usize];
        Settings::default().scaled_to(width, height)
    }

    /// The preset whose board, look, specials and rounds these settings have.
    pub fn of(settings: &Settings) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.applied_to(settings) == *settings)
    }

    pub fn applied_to(self, settings: &Settings) -> Settings {
        let Settings { width, height, .. } = self.settings();
        settings.scaled_to(width, height)
    }

    /// The solo challenge on this board.
    pub fn challenge(self) -> Settings {
        let par = [30, 30, 30, 30][self as usize];
        Settings { solo: true, head_start: [0, par], ..self.settings() }
    }
}

impl Settings {
    /// These settings on another board, with the look, specials and rounds that suit it.
    pub fn scaled_to(&self, width: u8, height: u8) -> Self {
        let (look_time, [good_hunters, bad_hunters, shufflers], rounds) =
            match u32::from(width) * u32::from(height) {
                ..48 => (3, [1, 1, 0], 6),
                48..80 => (3, [1, 1, 1], 8),
                80..200 => (6, [1, 2, 1], 10),
                _ => (12, [1, 2, 2], 15),
            };
        let round_limit = Some(rounds);
        Self { width, height, look_time, good_hunters, bad_hunters, shufflers, round_limit, ..*self }
    }
}
