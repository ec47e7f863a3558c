//! Where the tiles lie on the screen in one known match. The emulator tests use it too.

use twoup::engine::{Controls, Events, Rules};
use twoup::games::mindless::rules::{Cell, Face, Mindless, Omen, Phase, Settings};
use twoup::games::mindless::view::layout::Layout;
use twoup::gfx::Point;

pub const ARGUMENTS: &str = "MINDLESS /SEED:1";
/// Points that make scores which appear nowhere else on the screen.
pub const INI: &str = "[mindless]\ngood_points = 40\nbad_points = 3\npeek_points = 11\n";
pub const PROMPT: &str = "Space: turn";

/// The match at its first choice.
pub struct Opening(Mindless);

impl Opening {
    pub fn new() -> Self {
        let mut game = Mindless::new(&Settings::default(), 1);
        while game.table().phase != Phase::Choosing {
            game.tick([Controls::IDLE; 2], &mut Events::default());
        }
        Self(game)
    }

    fn cells(&self, omen: Option<Omen>) -> impl Iterator<Item = Cell> {
        self.0.table().tiles.iter().filter(move |&cell| {
            let face = self.0.faces().at(cell);
            matches!(face, Face::Icon(_)) && self.0.table().omen_of(face) == omen
        })
    }

    /// The middle of each good, bad or (with `None`) other icon.
    pub fn points(&self, omen: Option<Omen>) -> Vec<Point> {
        let layout = Layout::new(&self.0.table().settings);
        self.cells(omen).map(|cell| layout.tile(cell).centre()).collect()
    }

    /// The directions to press to reach a good image, a bad one and another icon, in turn.
    pub fn routes(&self) -> [Vec<&'static str>; 3] {
        let Settings { width, height, .. } = self.0.table().settings;
        let mut from = Cell::new(width / 2, height / 2);
        [Some(Omen::Good), Some(Omen::Bad), None].map(|omen| {
            let to = self.cells(omen).min_by_key(|cell| cell.distance(from)).expect("it is dealt");
            let leg = |from: u8, to: u8, back, on| {
                vec![if to < from { back } else { on }; from.abs_diff(to).into()]
            };
            let across = leg(from.column, to.column, "Left", "Right");
            let route = [across, leg(from.row, to.row, "Up", "Down")].concat();
            from = to;
            route
        })
    }
}
