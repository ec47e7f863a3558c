//! All that two PCs, or a replay and its player, need to begin the same match.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use super::Rules;

/// A game's number in replays and on the wire, which is never given to another game. What a number
/// stands for is known only to `app::catalogue`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameId {
    Fruit,
    Grunion,
    Mindless,
    /// Free, as are those that follow.
    Fourth,
    Fifth,
    Sixth,
}

pub type Name = ArrayString<24>;

/// Cut short if it is longer than a [`Name`] can be.
pub fn name(text: &str) -> Name {
    Name::from(&text[..text.floor_char_boundary(Name::new().capacity())]).unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub game: GameId,
    pub rules_version: u8,
    /// The game's own settings, in `postcard` encoding.
    pub settings: Vec<u8>,
    pub seed: u32,
    pub names: [Name; 2],
}

/// In `postcard` encoding, as settings and offers travel.
pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    // Only a sequence of unknown length can fail, and that is a fault of the type.
    postcard::to_allocvec(value).expect("the type can be encoded")
}

impl Setup {
    /// The settings under any version of the rules up to the present one, or why they are no good.
    /// `title` names the game in that message.
    pub(crate) fn settings_for<R: Rules>(&self, title: &str) -> Result<R::Settings, String> {
        let (theirs, ours) = (self.rules_version, R::VERSION);
        if !(1..=ours).contains(&theirs) {
            return Err(format!("it needs {title} rules version {theirs}; this Two Up has {ours}"));
        }
        let settings = if theirs == ours {
            postcard::from_bytes(&self.settings).ok()
        } else {
            R::older_settings(theirs, &self.settings)
        };
        let settings = settings.ok_or("its settings are damaged")?;
        R::check(&settings).map_err(|cause| format!("its settings are impossible: {cause}"))?;
        Ok(settings)
    }
}
