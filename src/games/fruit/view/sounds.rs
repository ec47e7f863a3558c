//! The sound of each event.

use crate::audio::{Audio, Effect};
use crate::games::fruit::rules::{Event, Fruit, Loss, Phase, Sight};
use crate::session::{Cast, Outcome, Verdict};

/// Grapes pop a fifth above tomatoes, so the ear can tell who scored.
const GRAPE_PITCH: i8 = 7;

pub fn play(event: &Event, sight: &Sight, cast: &Cast, audio: &mut Audio) {
    let effect = match *event {
        Event::Popped { fruit: Fruit::Grape, .. } => {
            return audio.play_shifted(Effect::Pop, GRAPE_PITCH);
        }
        Event::Sprouted { .. } if sight.phase == Phase::Countdown => return,
        Event::MatchOver { .. }
        | Event::Conjured { .. }
        | Event::Doubled { .. }
        | Event::Squirted { .. } => return,
        Event::ParcelComing => Effect::Parcel,
        Event::PickedUp { .. } | Event::Snatched { .. } => Effect::PickUp,
        Event::Shielded { .. } => Effect::Shield,
        Event::Robbed { .. } => Effect::Rob,
        Event::Burrowed { .. } => Effect::Burrow,
        Event::GatesMoved => Effect::Gate,
        Event::Frenzy => Effect::Frenzy,
        Event::Pointed { .. } => Effect::MenuMove,
        Event::Chose { .. } => Effect::MenuConfirm,
        Event::Countdown(_) => Effect::Countdown,
        Event::Go => Effect::Go,
        Event::SecondsLeft(_) => Effect::ClockTick,
        Event::SuddenDeath => Effect::SuddenDeath,
        Event::RoundOver { winner: None } => Effect::TimeUp,
        Event::RoundOver { winner: Some(seat) } => match Outcome::Won(seat).verdict(cast) {
            Verdict::Lose => Effect::RoundLost,
            _ => Effect::RoundWon,
        },
        Event::Sprouted { .. } => Effect::Sprout,
        Event::Ripened { golden: true, .. } => Effect::GoldenRipen,
        Event::Ripened { .. } => Effect::Ripen,
        Event::Stabbed { .. } => Effect::Stab,
        Event::Popped { .. } => Effect::Pop,
        Event::Jackpot { .. } => Effect::GoldenPop,
        Event::Exploded { .. } => Effect::Splash,
        Event::Splashed { .. } => Effect::Slowed,
        Event::Lost { cause, .. } => match cause {
            Loss::Rotted => Effect::Rot,
            Loss::Withered => Effect::Wither,
            Loss::Uprooted => Effect::Trample,
            Loss::Stolen => Effect::Steal,
            Loss::Eaten => Effect::Munch,
        },
        Event::Pricked { .. } => Effect::Prick,
        Event::FlyArrived => Effect::Fly,
        Event::Swatted { .. } => Effect::Swat,
        Event::SwarmComing => Effect::Notice,
        Event::SwarmArrived => Effect::Swarm,
    };
    audio.play(effect);
}
