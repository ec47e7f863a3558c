//! What each event sounds like.

use crate::audio::{Audio, Effect};
use crate::games::grunion::rules::{Call, Event, Verdict};

/// A combo climbs the major scale as its chain grows, in semitones.
const COMBO_PITCHES: [i8; 11] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17];

pub fn play(event: Event, audio: &mut Audio) {
    let effect = match event {
        Event::Shifted => Effect::PieceMove,
        Event::Turned { kicked: false } => Effect::PieceTurn,
        Event::Turned { kicked: true } => Effect::PieceKick,
        Event::Locked { slammed: false } => Effect::PieceLand,
        Event::Locked { slammed: true } => Effect::HardDrop,
        Event::Burnt { .. } => Effect::Fire,
        Event::Tide { rose: true } => Effect::TideIn,
        Event::TookBack => Effect::TakeBack,
        Event::Booched { .. } | Event::Lost(_) => Effect::Booch,
        Event::Picked | Event::Unpinned => Effect::PatternPick,
        Event::Refused(_) | Event::Stuck | Event::Judged(Verdict::Failed) => Effect::Mismatch,
        Event::Pinned(_) => Effect::Pin,
        Event::Signalled(signal) if signal.call == Call::Wait => Effect::SignalWait,
        Event::Signalled(_) => Effect::SignalGo,
        Event::Judged(Verdict::Passed) => Effect::RoundWon,
        Event::Cleared { clear, .. } => {
            if clear.diamonds > 0 {
                audio.play(Effect::Diamond);
            }
            match COMBO_PITCHES.get(usize::from(clear.chain).wrapping_sub(2)) {
                Some(&semitones) => return audio.play_shifted(Effect::Combo, semitones),
                None => Effect::Clear,
            }
        }
        _ => return,
    };
    audio.play(effect);
}
