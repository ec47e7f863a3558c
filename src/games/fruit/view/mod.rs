//! The match on screen. Garden, plants, stains and status bar live on the backdrop and are
//! repainted a little at a time; everything that moves is listed on the overlay.

pub(super) mod banner;
mod choice;
mod curtains;
pub(super) mod effects;
mod field;
pub(super) mod figure;
pub(super) mod looks;
mod marks;
mod pests;
pub(super) mod portrait;
mod soil;
mod sounds;
mod status;
pub(super) mod terrain;
#[cfg(test)]
mod tests;

use banner::{Lines, News};
use choice::Choice;
use effects::Effects;
use field::Field;
use figure::Figure;
use marks::Aim;
use pests::Pests;
use status::StatusBar;

use super::THEME;
use super::rules::{
    Counted, Event, FruitPopper, Phase, Sight, Spot, TILE_SIZE, WARNING_SECONDS, target_of_tile,
};
use crate::audio::{Audio, Tune};
use crate::engine::{Rules, Seat, Target, Ticks};
use crate::gfx::palette::WATER;
use crate::gfx::{Canvas, Overlay, Point, Screen, WIDTH};
use crate::session::{Cast, Role, View};
use crate::shell::Shell;

// A chore is a tile, a part of the status bar or the next picture of an effect. A frame does this
// many, and the rest wait.
const CHORES_UNDER_STRAIN: usize = 1;
const CHORES_IN_PLAY: usize = 2;
const CHORES_IN_A_COUNTDOWN: usize = 3;

/// By theme.
const TUNES: [Tune; 4] = [Tune::Fruit, Tune::FruitDesert, Tune::FruitFrost, Tune::FruitNight];

pub struct GardenView {
    cast: Cast,
    characters: [u8; 2],
    field: Field,
    choice: Choice,
    status: StatusBar,
    effects: Effects,
    pests: Pests,
    news: News,
    lines: Lines,
    /// For animation that the state does not time.
    time: u32,
    is_odd_frame: bool,
}

impl GardenView {
    fn draw_players(&self, sight: &Sight, overlay: &mut Overlay) {
        let mut aims = [None, None];
        for seat in Seat::BOTH {
            if self.cast.roles[seat] == Role::Person && sight.phase.is_live() {
                marks::draw_destination(sight, seat, overlay);
                aims[seat] = Aim::of(sight, seat);
            }
        }
        aims.iter().flatten().for_each(|aim| aim.draw(false, overlay));
        let [one, two] = sight.players;
        let furthest = if one.at.y <= two.at.y { Seat::One } else { Seat::Two };
        for seat in [furthest, furthest.other()] {
            let at = sight.players[seat].at;
            let is_hidden =
                sight.phase == Phase::Countdown && !self.field.curtains().show(at.x, TILE_SIZE / 2);
            if at.tile().is_some() && !is_hidden {
                let figure = Figure::in_play(sight, seat, self.characters[seat], self.time);
                self.field.draw_figure(&figure, point(at), overlay);
            }
        }
        aims.iter().flatten().for_each(|aim| aim.draw(true, overlay));
    }

    fn do_chores(&mut self, game: &FruitPopper, sight: &Sight, screen: &mut Screen) {
        let (is_strained, canvas) = (screen.is_strained(), &mut screen.backdrop);
        let mut chores = match sight.swarm {
            Some(swarm) if swarm.warning.is_zero() => CHORES_UNDER_STRAIN,
            _ if sight.phase == Phase::Countdown => CHORES_IN_A_COUNTDOWN,
            _ if is_strained => CHORES_UNDER_STRAIN,
            _ => CHORES_IN_PLAY,
        };
        // Decoration never takes every frame from the plants, and the bar is looked at in the others.
        self.is_odd_frame = !self.is_odd_frame;
        if chores > 1 || !self.is_odd_frame {
            chores -= usize::from(self.effects.advance());
        }
        if !self.is_odd_frame && sight.gates().exist() {
            self.field.watch_gates(sight);
        }
        if chores > 0 {
            chores -= usize::from(self.is_odd_frame && self.status.update(game, canvas));
            self.field.update(sight.crop, chores, canvas);
        }
    }
}

impl View<FruitPopper> for GardenView {
    fn new(game: &FruitPopper, cast: &Cast, shell: &mut Shell) -> Self {
        shell.audio.play_tune(TUNES[game.garden().theme as usize]);
        let mut choice = Choice::new(game, cast, &shell.input);
        let canvas = &mut shell.screen.backdrop;
        let field = Field::new(game.garden(), &game.sight(), canvas);
        if choice::belongs_in(game.sight().phase) {
            choice.open(canvas);
            terrain::refresh_art(game.garden(), canvas);
        }
        let mut view = Self {
            cast: *cast,
            characters: game.characters(),
            field,
            choice,
            status: StatusBar::new(game, cast, canvas),
            effects: Effects::default(),
            pests: Pests::default(),
            news: News::default(),
            lines: Lines::default(),
            time: 0,
            is_odd_frame: false,
        };
        view.effects.hides_scores =
            game.trial().is_some_and(|it| matches!(it.counted, Counted::Spoiled | Counted::Pricks));
        view
    }

    fn react(&mut self, game: &FruitPopper, events: &[Event], audio: &mut Audio) {
        let sight = game.sight();
        self.time = self.time.wrapping_add(1);
        self.field.tick(self.time);
        self.effects.tick();
        self.news.tick();
        for event in events {
            self.field.react(event);
            self.effects.react(event, sight.figures);
            self.news.react(event);
            sounds::play(event, &sight, &self.cast, audio);
        }
        let is_late =
            sight.timer <= Ticks::from_seconds(WARNING_SECONDS) || sight.frenzy().is_some();
        audio.set_hurry(sight.phase == Phase::SuddenDeath || sight.phase.is_live() && is_late);
    }

    fn draw(&mut self, game: &FruitPopper, screen: &mut Screen) {
        let sight = game.sight();
        screen.cycle(WATER, terrain::ripple(self.time));
        match (self.choice.is_open(), choice::belongs_in(sight.phase)) {
            (false, false) if screen.is_rushed() => {}
            // The ribbon alone is too much for such a PC, and play has stopped.
            (false, false) if screen.is_strained() && banner::is_verdict_unrolling(&sight) => {}
            (false, false) => self.do_chores(game, &sight, screen),
            (true, false) => self.field.expose(self.choice.close()),
            (is_open, true) => {
                // Only a rollback opens it again.
                if !is_open {
                    self.field = Field::new(game.garden(), &sight, &mut screen.backdrop);
                    self.choice.open(&mut screen.backdrop);
                }
                self.status.update(game, &mut screen.backdrop);
                return self.choice.draw(&sight, self.time, &mut screen.overlay);
            }
        }
        let (is_strained, overlay) = (screen.is_strained(), &mut screen.overlay);
        self.lines.is_hasty = is_strained;
        self.pests.draw_warning(&sight, overlay);
        marks::draw_parcel(&sight, overlay);
        self.draw_players(&sight, overlay);
        self.pests.draw(&sight, self.time, is_strained, overlay);
        self.effects.draw(overlay);
        if sight.phase == Phase::Countdown {
            // Nothing is drawn over what is left of the stall.
            let curtains = self.field.curtains();
            if curtains.are_open() {
                marks::point_out_people(&sight, &self.cast, self.time, overlay);
            } else if !curtains.show(WIDTH / 2, banner::countdown_reach(game)) {
                return;
            }
        }
        banner::draw(game, &self.cast, &self.news, &mut self.lines, overlay);
    }

    fn follow_jump(&mut self, game: &FruitPopper, canvas: &mut Canvas) -> bool {
        if !self.field.shows(game.garden()) {
            return false;
        }
        if self.choice.is_open() {
            self.field.expose(self.choice.close());
        }
        self.field.follow_jump(&game.sight(), canvas);
        self.status = StatusBar::new(game, &self.cast, canvas);
        let hides_scores = core::mem::take(&mut self.effects).hides_scores;
        self.effects.hides_scores = hides_scores;
        (self.pests, self.news, self.time) = (Pests::default(), News::default(), 0);
        if choice::belongs_in(game.sight().phase) {
            self.choice.open(canvas);
        }
        true
    }

    fn target_at(&self, game: &FruitPopper, point: Point) -> Option<Target> {
        match game.sight().phase {
            Phase::Choosing => choice::fruit_at(point).map(|fruit| fruit.target()),
            _ => Spot { x: point.x, y: point.y }.tile().map(target_of_tile),
        }
    }
}

/// The garden's corner is the screen's, and a unit of the rules is a pixel.
const fn point(spot: Spot) -> Point {
    Point::new(spot.x, spot.y)
}
