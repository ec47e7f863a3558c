//! What a finished match does to the players' records, the running score, and the offer of a
//! handicap.

use alloc::format;

use super::{Cast, Match, Outcome, RESULTS_BAR, Role};
use crate::engine::{Name, Seat, Ticks};
use crate::gfx::palette::{GOLD, INK};
use crate::gfx::{Canvas, Font, Label, Pen, Point, Rect, Surface, WIDTH};
use crate::players::{self, Contest, Players, Rivalry, Side};
use crate::shell::{Flow, Shell};
use crate::ui;

pub const MAX_HANDICAP: u8 = 3;
/// So many wins in a row bring the offer of a handicap, or of a larger one.
const LOPSIDED_RUN: u8 = 3;
/// So many wins in a row with a handicap bring the offer to end it.
const RECOVERY: u8 = 2;
/// News of medals covers the top of the results, so it waits until that has been read.
const NEWS_AGE: Ticks = Ticks::from_seconds(3);

/// Who has each seat. `None` unless one of them is a person at this PC.
pub(crate) fn sides(list: &Players, cast: &Cast) -> Option<[Side; 2]> {
    let side = |seat: Seat| {
        let (name, rival) = (cast.names[seat], cast.roles[seat.other()]);
        let player = match (cast.roles[seat], rival) {
            (Role::Computer, _) => return Side::Computer(name),
            (Role::Elsewhere, _) => return Side::linked(name),
            (Role::Person, Role::Elsewhere) => list.at_link(),
            (Role::Person, Role::Computer) => list.find(&name).unwrap_or(list.in_seat(Seat::One)),
            (Role::Person, Role::Person) => list.find(&name).unwrap_or(list.in_seat(seat)),
        };
        Side::Player(player.id)
    };
    Some(Seat::BOTH.map(side)).filter(|[one, two]| cast.people() > 0 && one != two)
}

/// The record of the two in a duel.
fn rivalry(shell: &mut Shell, game: &dyn Match) -> Option<Rivalry> {
    let list = players::list(shell);
    let sides = sides(list, game.cast()).filter(|_| !matches!(game.outcome(), Outcome::Shared(_)));
    sides.map(|sides| list.rivalry(sides))
}

/// Once for each finished match. It is saved with whatever else the match changes, at the latest by
/// the results screen.
pub(super) fn enter(shell: &mut Shell, game: &dyn Match) {
    if game.cast().people() == 0 || game.was_handed_over() {
        return;
    }
    if let Some(Rivalry { sides, .. }) = rivalry(shell, game) {
        let contest = Contest::Game(game.setup().game);
        players::edit(shell).rivalry_mut(sides).enter(contest, game.outcome().winner());
    }
    let sides = sides(players::list(shell), game.cast());
    for (seat, side) in Seat::BOTH.into_iter().zip(sides.into_iter().flatten()) {
        if let Some(id) = side.player() {
            players::honour(shell, id, &mut |honours| game.honours(seat, honours));
        }
    }
}

/// One frame of the results screen's part in this.
pub(super) fn draw(shell: &mut Shell, game: &dyn Match, age: Ticks) {
    if age == NEWS_AGE {
        players::announce(shell);
    }
    if !age.is_zero() {
        return;
    }
    players::save(shell);
    if let Some(Rivalry { score, .. }) = rivalry(shell, game) {
        let centre = Point::new(WIDTH / 2, RESULTS_BAR.top - 6);
        let seats = [game.left_seat(), game.left_seat().other()];
        let names = seats.map(|seat| game.cast().names[seat]);
        paint_running_score(&mut shell.screen.backdrop, centre, &names, seats.map(|it| score[it]));
    }
}

/// Such as "Ada 3 - 2 Bo", on a plate 13 pixels tall.
pub(crate) fn paint_running_score(
    canvas: &mut Canvas,
    centre: Point,
    names: &[Name; 2],
    score: [u16; 2],
) {
    let text = players::score_line(names, score);
    let plate = Rect::around(centre, Font::SMALL.width(&text) + 14, 13);
    canvas.fill(plate, INK.shade(2));
    canvas.bevel(plate, GOLD.shade(4), GOLD.shade(2));
    canvas.text(&text, plate.corner().offset(7, 3), Pen::small(GOLD.shade(6)));
}

/// The handicap that two have agreed on during a series of rematches.
#[derive(Clone, Copy, Default)]
pub struct Handicap(Option<(Seat, u8)>);

impl Handicap {
    /// Before a rematch, offers a change if the run of results calls for one. `describe` is
    /// `Game::handicap` on a copy of the settings. Returns its arguments if the offer is taken.
    pub fn review(
        &mut self,
        shell: &mut Shell,
        game: &dyn Match,
        describe: &dyn Fn(Seat, u8) -> Option<Label>,
    ) -> Flow<Option<(Seat, u8)>> {
        let (Some(rivalry), Some(winner)) = (rivalry(shell, game), game.outcome().winner()) else {
            return Ok(None);
        };
        let (run, loser, cast) = (rivalry.streak[winner], winner.other(), game.cast());
        let facts = format!("{} has won {run} in a row.", cast.names[winner]);
        let steps = self.0.map_or(0, |(_, steps)| steps);
        let (offer, title, text, yes) = if self.0.is_some_and(|(helped, _)| helped == winner) {
            if !run.is_multiple_of(RECOVERY) {
                return Ok(None);
            }
            ((winner, 0), "Level again?", format!("{facts}\nPlay on with no handicap?"), "End it")
        } else {
            let is_due = run.is_multiple_of(LOPSIDED_RUN)
                && steps < MAX_HANDICAP
                && cast.roles[loser] != Role::Computer;
            let Some(help) = describe(loser, steps + 1).filter(|_| is_due) else { return Ok(None) };
            let text = format!("{facts}\nFor {}: {}", cast.names[loser], &*help);
            ((loser, steps + 1), "A handicap?", text, "Give it")
        };
        let is_taken = ui::confirm(shell, game.theme(), title, &text, [yes, "No thanks"])?;
        if is_taken {
            self.0 = Some(offer).filter(|&(_, steps)| steps > 0);
        }
        Ok(is_taken.then_some(offer))
    }
}
