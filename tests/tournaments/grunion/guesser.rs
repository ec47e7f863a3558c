//! A builder who keeps the cards in order but never looks at the board: it lays the next card on
//! one place after another, in a snake from the floor up.

use twoup::engine::{Buttons, Controls};
use twoup::games::grunion::rules::{COLUMNS, Cell, Placement, Site, Spot};

const ROWS_SWEPT: u32 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// Clicks every cell, whether or not the hand is resting.
    Heedless,
    /// Waits out each rest, and tries each place once in a sweep.
    Patient,
    /// The same, with a press for each step and each lay.
    Keys,
}

/// The next press. `guesses` counts the lays so far.
pub fn guess(manner: Manner, site: &Site, guesses: &mut u32) -> Controls {
    let Some(held) = site.held() else { return Controls::IDLE };
    let next = site.offers.iter().flatten().find(|card| card.stage() == site.built);
    if let Some(slot) = next.and_then(|&card| site.slot_of(card)).filter(|&it| it != site.slot) {
        return Controls::IDLE.aiming(Spot::Key(slot).into());
    }
    let click = |cell| Controls::holding(Buttons::A).aiming(Spot::Cell(cell).into());
    let at = snake(*guesses, COLUMNS + 1 - held.pattern.shape().width);
    let place = Placement::near(held.pattern, at);
    let lay = match manner {
        Manner::Heedless => click(snake(*guesses, COLUMNS)),
        Manner::Keys if held != place => return Controls::holding(step(held.at, place.at)),
        _ if site.strain.is_resting() => return Controls::IDLE,
        Manner::Keys => Controls::holding(Buttons::A),
        Manner::Patient => click(place.centre()),
    };
    *guesses += 1;
    lay
}

fn snake(index: u32, width: u8) -> Cell {
    let width = u32::from(width);
    let (row, along) = (index / width % ROWS_SWEPT, index % width);
    Cell::new(if row % 2 == 0 { along } else { width - 1 - along } as u8, row as u8)
}

const fn step(from: Cell, to: Cell) -> Buttons {
    match () {
        _ if from.column < to.column => Buttons::RIGHT,
        _ if from.column > to.column => Buttons::LEFT,
        _ if from.row < to.row => Buttons::UP,
        _ => Buttons::DOWN,
    }
}
