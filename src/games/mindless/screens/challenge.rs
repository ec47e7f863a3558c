//! The solo challenge: every turn is the player's, and the score to reach is the board's par.

use super::settings::{PREVIEW, Preview};
use super::{medals, results, stage};
use crate::engine::Seat;
use crate::games::mindless::Mindless;
use crate::games::mindless::computer::Level;
use crate::games::mindless::honours;
use crate::games::mindless::options::Options;
use crate::games::mindless::rules::Preset;
use crate::gfx::palette::WHITE;
use crate::gfx::{Canvas, Pen, Point, Rect, Surface};
use crate::label;
use crate::players::{self, Player};
use crate::session::{self, Game, Lineup};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Item, Menu, Pick};

const SHELF: Rect = Rect::new(4, 112, 205, 69);

pub fn run(shell: &mut Shell, options: &Options) -> Flow<()> {
    let mut menu = Menu::at(Point::new(SHELF.left, 2), SHELF.width(), Mindless::THEME)
        .titled("Solo challenge")
        .with_help_lines(2);
    loop {
        if menu.is_stale(shell) {
            stage::begin(shell)?;
            for area in [SHELF, PREVIEW] {
                ui::panel(&mut shell.screen.backdrop, area, Mindless::THEME);
            }
        }
        let (player, preset) =
            (players::seated(shell, Seat::One).clone(), Preset::ALL[menu.cursor]);
        let (canvas, settings) = (&mut shell.screen.backdrop, options.furnish(preset.challenge()));
        Preview::of(&settings).paint(canvas, &settings);
        paint_shelf(canvas, &player, preset);
        match menu.run(shell, &Preset::ALL.map(|preset| row(&player, preset)))? {
            Pick::Choose(preset) => play(shell, preset, options)?,
            Pick::Back => return Ok(()),
            _ => {}
        }
    }
}

fn row(player: &Player, preset: Preset) -> Item<Preset> {
    let par = label!("Par {}", preset.par());
    let standing = match honours::solo_metal(player, preset) {
        Some(metal) => label!("★ {} · {}", metal.name(), &*par),
        None => par,
    };
    Item::detail(preset, preset.name(), &standing)
        .help("Every turn is yours, for two legs.\nScore the par to win a medal.")
}

fn paint_shelf(canvas: &mut Canvas, player: &Player, preset: Preset) {
    let best = match honours::solo_best(player, preset) {
        Some(best) => label!("{}'s best: {best}", player.name),
        None => label!("{} has no score here yet", player.name),
    };
    canvas.within(SHELF.inset(4), |canvas| {
        canvas.fill(SHELF, Mindless::THEME.paper());
        let middle = Point::new(SHELF.centre().x, SHELF.top);
        canvas.text(&best, middle.offset(0, 10), Pen::small(WHITE).centred());
        let task = |lead| label!("{}", i32::from(preset.par()) + lead);
        medals::paint_row(canvas, middle.offset(0, 36), honours::solo_metal(player, preset), &task);
    });
}

fn play(shell: &mut Shell, preset: Preset, options: &Options) -> Flow<()> {
    let (name, settings) = (players::seated(shell, Seat::One).name, preset.challenge());
    // The second seat never has a turn. A computer in it leaves all the keys to the player.
    let lineup = Lineup::<Mindless>::new(
        options.furnish(settings),
        [&name, "Par"],
        [None, Some(Level::Rabbit)],
    );
    while let Some(played) = session::play(shell, &lineup)? {
        let metal = honours::enter_challenge(shell, preset, played.stage.game().table());
        let extra = &mut |shell: &mut Shell, age| results::draw_metal(shell, age, metal);
        if !played.results(shell, "Try again", extra)? {
            break;
        }
    }
    Ok(())
}
