//! How a match looks and sounds: a card table in a conjuror's parlour.

pub(super) mod cards;
pub(super) mod hud;
pub mod layout;
pub(super) mod portraits;
pub(super) mod props;
pub(super) mod scenery;
mod status;
mod tiles;

use cards::Cards;
use hud::Hud;
use layout::Layout;
use portraits::Gallery;
use props::{Prize, Props};
use status::Captions;
use tiles::Tiles;

use super::rules::{Event, Face, Look, Mindless, Omen, Phase, Spot};
use crate::audio::{Audio, Effect, Tune};
use crate::engine::{Seat, Target};
use crate::gfx::palette::{ORANGE, SKY};
use crate::gfx::{Point, Ramp, Screen};
use crate::session::{Cast, Role, View};
use crate::shell::Shell;

/// A hunter's finds climb a semitone each, up to this many.
const HIGHEST_HAUL_NOTE: i8 = 12;

pub(super) const fn seat_ramp(seat: Seat) -> Ramp {
    [SKY, ORANGE][seat as usize]
}

pub struct Parlour {
    layout: Layout,
    tiles: Tiles,
    hud: Hud,
    props: Props,
    gallery: Gallery,
    roles: [Role; 2],
    clock: u32,
    /// How long the present choice has taken.
    choosing_for: u32,
    /// Where each cursor was on the tick before.
    spots: [Spot; 2],
    /// Images that the hunter now in the air has gathered.
    haul: Option<i8>,
    /// The latest tick had events.
    is_busy: bool,
}

impl View<Mindless> for Parlour {
    fn new(game: &Mindless, cast: &Cast, shell: &mut Shell) -> Self {
        let (table, canvas) = (game.table(), &mut shell.screen.backdrop);
        let layout = Layout::new(&table.settings);
        scenery::paint_table(canvas, &layout, &table.settings);
        shell.audio.play_tune(Tune::Mindless);
        Self {
            layout,
            tiles: Tiles::paint(canvas, layout, game),
            hud: Hud::paint(canvas, table, Captions::new(cast, &shell.input)),
            gallery: Gallery::paint(shell, &layout, cast, table.settings.solo),
            props: Props::new(layout),
            roles: cast.roles,
            clock: 0,
            choosing_for: 0,
            spots: table.players.map(|player| player.cursor.spot()),
            haul: None,
            is_busy: false,
        }
    }

    fn react(&mut self, game: &Mindless, events: &[Event], audio: &mut Audio) {
        let table = game.table();
        self.clock = self.clock.wrapping_add(1);
        self.props.tick(table);
        let spot = table.players[table.turn].cursor.spot();
        let has_moved = core::mem::replace(&mut self.spots[table.turn], spot) != spot;
        self.gallery.tick();
        self.choosing_for = if table.phase == Phase::Choosing { self.choosing_for + 1 } else { 0 };
        self.is_busy = !events.is_empty();
        if has_moved && table.phase == Phase::Choosing {
            audio.play(Effect::Cursor);
        }
        for &event in events {
            match event {
                Event::Began(phase) => self.begin(phase, audio),
                Event::Found { seat, cell, omen, points } => {
                    let cards = Cards::SMALL.with_icons(table.settings.icons);
                    let (icon, from) =
                        (cards.icon(game.faces().at(cell)), self.layout.tile(cell).centre());
                    self.gallery.favour(if omen == Omen::Good { seat } else { seat.other() });
                    let has_sparks = self.haul.is_none();
                    self.props.award(Prize {
                        from,
                        seat,
                        icon: Some(icon),
                        points,
                        omen,
                        has_sparks,
                    });
                    self.sound_find(omen, audio);
                }
                Event::Peeked { seat, points } => {
                    let from = layout::PEEK_BUTTON.centre().offset(0, -8);
                    self.props.award(Prize {
                        from,
                        seat,
                        icon: None,
                        points,
                        omen: Omen::Bad,
                        has_sparks: false,
                    });
                }
                Event::Refused => audio.play(Effect::MenuRefuse),
            }
        }
    }

    fn draw(&mut self, game: &Mindless, screen: &mut Screen) {
        let table = game.table();
        let has_flipped = self.tiles.update(&mut screen.backdrop, game);
        // The bars can wait a frame, so as not to share one with other dear work.
        if !core::mem::take(&mut self.is_busy) && !has_flipped && !screen.is_rushed() {
            self.hud.update(&mut screen.backdrop, table, self.choosing_for);
        }
        for foot in scenery::candelabra(&self.layout) {
            scenery::show_flames(&mut screen.overlay, foot, self.clock);
        }
        self.gallery.show(&mut screen.overlay);
        let turned = self.tiles.turned().map(|cell| self.layout.tile(cell));
        let is_look = matches!(table.phase, Phase::Uncovering(_) | Phase::Looking(_));
        screen.keep_clear = if is_look { Some(self.layout.board) } else { turned };
        let gloved = self.roles[table.turn] != Role::Person;
        self.props.show(&mut screen.overlay, table, gloved, turned.unwrap_or(props::NOWHERE));
    }

    fn target_at(&self, _game: &Mindless, point: Point) -> Option<Target> {
        Some(self.layout.spot_at(point).map_or(Spot::NOWHERE, Spot::target))
    }
}

impl Parlour {
    fn begin(&mut self, phase: Phase, audio: &mut Audio) {
        self.haul = matches!(phase, Phase::Hunting { .. }).then(|| self.haul.unwrap_or(0));
        audio.play(match phase {
            Phase::Uncovering(Look::Peek) => Effect::Peek,
            Phase::Uncovering(_) | Phase::Covering | Phase::Gathering | Phase::Dealing(_) => {
                Effect::Shuffle
            }
            Phase::Drawing { .. } => Effect::NewImages,
            Phase::Handover => Effect::TurnChange,
            Phase::TurningUp(..) => Effect::Flip,
            Phase::TurningDown(..) => Effect::Cover,
            Phase::Showing(_, Face::Hunter(Omen::Good)) => Effect::GoodHunter,
            Phase::Showing(_, Face::Hunter(Omen::Bad)) => Effect::BadHunter,
            _ => return,
        });
    }

    fn sound_find(&mut self, omen: Omen, audio: &mut Audio) {
        match (&mut self.haul, omen) {
            (None, Omen::Good) => audio.play(Effect::Good),
            (None, Omen::Bad) => audio.play(Effect::Bad),
            (Some(haul), _) => {
                audio.play_shifted(Effect::Gather, if omen == Omen::Good { *haul } else { -*haul });
                *haul = HIGHEST_HAUL_NOTE.min(*haul + 1);
            }
        }
    }
}
