//! What the status line says.

use super::hud::{NAME_WIDTH, PROMPT};
use super::seat_ramp;
use crate::engine::{Buttons, Seat, Ticks};
use crate::games::mindless::rules::{Deal, Face, Look, Phase, Table};
use crate::gfx::palette::WHITE;
use crate::gfx::{Colour, Font, Label};
use crate::input::Input;
use crate::label;
use crate::session::{Cast, Role};

/// Ticks for which each half of a prompt shows, when the line is too short for both.
const HALF_PROMPT: u32 = 210;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Choose {
        seat: Seat,
        half: usize,
    },
    Remember {
        seconds: u32,
    },
    /// The words that go before and after a player's name.
    About(Seat, &'static str, &'static str),
    Text(&'static str),
}

/// Who is playing, in words.
pub struct Captions {
    pub names: [Label; 2],
    /// What to say while each seat has to choose.
    prompts: [[Label; 2]; 2],
    may_share_mouse: bool,
}

impl Captions {
    pub fn new(cast: &Cast, input: &Input) -> Self {
        let names = cast.names.map(|name| Font::SMALL.fitted(&name, NAME_WIDTH));
        let prompts = Seat::BOTH.map(|seat| choosing_prompts(cast, seat, &names[seat], input));
        Self { names, prompts, may_share_mouse: cast.people() == 2 }
    }

    pub fn prompt(&self, table: &Table, choosing_for: u32) -> Prompt {
        let seat = table.turn;
        Prompt::Text(match table.phase {
            Phase::Dealing(Deal::First) if table.leg > 1 => {
                return Prompt::About(seat, "Second leg: ", " starts");
            }
            Phase::Dealing(Deal::First) | Phase::Uncovering(Look::Opening) => "Watch closely…",
            Phase::Looking(Look::Opening) => {
                let unit = u32::from(table.settings.tuning.look);
                let left = unit * (u32::from(table.looks_left) + 1) - u32::from(table.elapsed);
                return Prompt::Remember { seconds: Ticks(left).seconds_rounded_up() };
            }
            Phase::Covering if table.images.is_none() => "Remember them!",
            Phase::Uncovering(Look::Peek) | Phase::Looking(Look::Peek) | Phase::Covering => {
                if table.players[seat].owes_turn && table.tries_left > 0 {
                    "SneakAPeek! It costs the next turn"
                } else {
                    "SneakAPeek!"
                }
            }
            Phase::Drawing { both: true } if table.settings.solo => "New images!",
            Phase::Drawing { both: true } => return Prompt::About(seat, "New images for ", "!"),
            Phase::Drawing { both: false } => "A new bad image!",
            Phase::Showing(_, Face::Hunter(omen)) | Phase::Hunting { omen, .. } => {
                ["The good hunter!", "The bad hunter!"][omen as usize]
            }
            Phase::Uncovering(Look::Last) | Phase::Looking(Look::Last) | Phase::Over => {
                if table.is_last_leg() { "The end" } else { "Interval. The scores carry over" }
            }
            Phase::Gathering if table.images.is_none() => "Interval. The scores carry over",
            Phase::Showing(_, Face::Shuffler) | Phase::Gathering | Phase::Dealing(_) => {
                "The shuffler!"
            }
            Phase::Handover if table.is_turn_missed => {
                return Prompt::About(seat, "", " misses a turn");
            }
            _ if self.may_share_mouse && table.mouse_holder() != seat => {
                return Prompt::About(seat, "Over to ", "…");
            }
            _ => return Prompt::Choose { seat, half: (choosing_for / HALF_PROMPT % 2) as usize },
        })
    }

    pub fn wording(&self, prompt: Prompt) -> (Label, Colour) {
        match prompt {
            Prompt::Choose { seat, half } => (self.prompts[seat][half], seat_ramp(seat).shade(6)),
            Prompt::About(seat, before, after) => {
                (label!("{before}{}{after}", &*self.names[seat]), seat_ramp(seat).shade(6))
            }
            Prompt::Remember { seconds } => (label!("Remember them!  {seconds}"), WHITE),
            Prompt::Text(text) => (label!("{text}"), WHITE),
        }
    }
}

fn choosing_prompts(cast: &Cast, seat: Seat, name: &str, input: &Input) -> [Label; 2] {
    let [a, b] = [Buttons::A, Buttons::B].map(|button| input.legend(cast.keys_of(seat), button));
    let to_play = label!("{name} to play");
    // The whole prompt, then the halves that stand in for it if it is too long.
    let [whole, first, second] = match (cast.roles[seat], cast.people()) {
        (Role::Person, _) => [
            label!("{name} · {a}: turn · {b}: peek"),
            label!("{name} · {a}: turn"),
            label!("{name} · {b}: peek"),
        ],
        (Role::Computer, 1) => {
            [label!("{name} to play · {a}: hurry"), label!("{name} · {a}: hurry"), to_play]
        }
        _ if cast.roles == [Role::Computer; 2] => [label!("{name} · any key: menu"); 3],
        _ => [to_play; 3],
    };
    let fits = Font::SMALL.width(&whole) <= PROMPT.width();
    let halves = if fits { [whole; 2] } else { [first, second] };
    halves.map(|text| Font::SMALL.fitted(&text, PROMPT.width()))
}
