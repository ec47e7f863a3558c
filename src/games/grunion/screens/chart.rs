//! The voyage's chart: twelve harbours, their medals, and what the chosen one asks.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::THEME;
use super::picker::Picker;
use crate::art::grunion as art;
use crate::audio::{Effect, Tune};
use crate::engine::Rng;
use crate::games::grunion::progress::Progress;
use crate::games::grunion::rules::{Award, HARBOURS, Harbour, Tuning};
use crate::games::grunion::view::{harbour, tower};
use crate::gfx::palette::{CREAM, CYAN, GOLD, GREY, INK, WATER, WHITE};
use crate::gfx::{Canvas, Pen, Point, Rect, Sprite, Surface, curves};
use crate::label;
use crate::shell::{Flow, Shell};
use crate::ui::{self, Pick};

const SEA: Rect = Rect::new(0, 0, 264, 121);
/// Looks on to the quay, where the chosen harbour's building stands.
const WINDOW: Rect = Rect::new(264, 0, 56, 187);
const BRIEF: Rect = Rect::new(0, SEA.bottom, SEA.right, 66);
/// The middle of each isle. The course winds down the chart.
const ISLES: [(i32, i32); HARBOURS.len()] = [
    (38, 22),
    (100, 17),
    (162, 24),
    (226, 19),
    (228, 57),
    (166, 60),
    (103, 54),
    (40, 59),
    (36, 95),
    (99, 91),
    (160, 96),
    (224, 93),
];

fn isle(index: u8) -> Point {
    let (x, y) = ISLES[usize::from(index)];
    Point::new(x, y)
}

pub fn medal(award: Option<Award>) -> &'static Sprite {
    &art::MEDALS[award.map_or(0, |award| 1 + award as usize)]
}

/// What earns each medal.
pub fn task(award: Award, gold: u16) -> String {
    match award {
        Award::Bronze => "Finish".into(),
        Award::Silver => "All in order".into(),
        Award::Gold => format!("In order, {gold} points"),
    }
}

/// Without a `cursor` it starts at the first harbour that has no medal.
pub fn choose(shell: &mut Shell, progress: &Progress, cursor: Option<u8>) -> Flow<Option<u8>> {
    let open = progress.open_harbours() as u8;
    let unfinished = progress.awards.iter().position(Option::is_none).unwrap_or(0) as u8;
    let mut picker = Picker {
        cursor: cursor.unwrap_or(unfinished).min(open - 1),
        count: HARBOURS.len() as u8,
        area_of: |index| Rect::around(isle(index), 60, 34),
    };
    shell.new_scene()?;
    shell.audio.play_tune(Tune::GrunionVoyage);
    paint_sea(&mut shell.screen.backdrop, progress);
    let keys = [("← → ↑ ↓", "Select"), ("Enter", "Go ashore"), ("Esc", "Back")];
    ui::hints(&mut shell.screen.backdrop, &keys);
    let (mut sloop, mut shown) = (isle(picker.cursor), None);
    loop {
        let (index, canvas) = (picker.cursor, &mut shell.screen.backdrop);
        let harbour = &HARBOURS[usize::from(index)];
        paint_brief(canvas, index, progress);
        if shown.replace(harbour.terms.building) != Some(harbour.terms.building) {
            paint_window(canvas, harbour);
        }
        let pick = picker.run(shell, &mut |shell| {
            let way = isle(index) - sloop;
            sloop = sloop.offset(way.x.clamp(-4, 4), way.y.clamp(-3, 3));
            let bob = curves::sine(shell.time as i32 * 3, 1);
            shell.screen.overlay.sprite_centred(&art::SLOOP, sloop.offset(-22, bob - 4));
        })?;
        match pick {
            Pick::Choose(index) if index < open => {
                shell.audio.play(Effect::MenuConfirm);
                return Ok(Some(index));
            }
            Pick::Choose(_) => shell.audio.play(Effect::MenuRefuse),
            Pick::Back => return Ok(None),
            _ => {}
        }
    }
}

fn paint_sea(canvas: &mut Canvas, progress: &Progress) {
    canvas.within(SEA, |canvas| {
        canvas.gradient(SEA, WATER, 3, 1);
        let mut rng = Rng::new(3);
        for _ in 0..40 {
            let [x, y] = [SEA.right, SEA.bottom].map(|bound| rng.below(bound as u32) as i32);
            canvas.silhouette(&art::WAVE, Point::new(x, y), WATER.shade(4 - 2 * y / SEA.bottom));
        }
        let open = progress.open_harbours();
        for index in 1..HARBOURS.len() as u8 {
            let colour = if usize::from(index) < open { CREAM.shade(6) } else { WATER.shade(0) };
            let (from, way) = (isle(index - 1), isle(index) - isle(index - 1));
            let dots = way.x.abs().max(way.y.abs()) / 5;
            // A leg that runs down the chart starts below the harbour's name.
            let first = if way.y > way.x.abs() { 4 } else { 1 };
            for dot in first..dots {
                let at = from.offset(way.x * dot / dots, way.y * dot / dots);
                canvas.fill(Rect::at(at, 2, 1), colour);
            }
        }
        for (index, harbour) in HARBOURS.iter().enumerate() {
            let (centre, land) = (isle(index as u8), &art::ISLES[index % art::ISLES.len()]);
            let ink = if index < open {
                canvas.sprite_centred(land, centre);
                canvas.sprite_centred(medal(progress.awards[index]), centre.offset(19, -5));
                WHITE
            } else {
                canvas.silhouette(land, land.centred_on(centre), WATER.shade(0));
                WATER.shade(6)
            };
            canvas.text(harbour.name, centre.offset(0, 8), Pen::small(ink).shadowed().centred());
        }
        canvas.border(SEA, INK.shade(1));
        canvas.bevel(SEA.inset(1), THEME.frame.shade(5), THEME.frame.shade(3));
    });
}

fn paint_window(canvas: &mut Canvas, Harbour { terms, .. }: &Harbour) {
    canvas.within(WINDOW, |canvas| {
        harbour::paint(canvas, terms.building);
        tower::paint_finished(canvas, terms.building, tower::FOOT.offset(-4, 0));
        canvas.sprite_centred(&art::COMPASS, Point::new(WINDOW.centre().x, 18));
        let name = Point::new(WINDOW.centre().x, 168);
        canvas.text(terms.building.name(), name, Pen::small(WHITE).shadowed().centred());
        canvas.border(WINDOW, INK.shade(1));
        canvas.bevel(WINDOW.inset(1), THEME.frame.shade(5), THEME.frame.shade(3));
    });
}

/// The cards and the hazards, in a line.
fn terms_of(harbour: &Harbour) -> String {
    let terms = &harbour.terms;
    let mut words: Vec<String> = vec![format!("{} cards", terms.stages)];
    words.extend(terms.pairs.map(|pairs| format!("{pairs} pairs")));
    let hazards = [
        (terms.rubble > 0, "rubble"),
        (terms.rockfall.is_some(), "rockfall"),
        (harbour.fall_speed > Tuning::default().fall_speed, "fast falls"),
        (terms.tide.is_some(), "tide"),
    ];
    words.extend(hazards.into_iter().filter(|it| it.0).map(|it| it.1.into()));
    words.join(" · ")
}

fn paint_brief(canvas: &mut Canvas, index: u8, progress: &Progress) {
    let (harbour, inside) = (&HARBOURS[usize::from(index)], BRIEF.inset(7));
    canvas.within(BRIEF, |canvas| {
        canvas.fill(BRIEF, INK.shade(1));
        ui::panel(canvas, BRIEF, THEME);
        let title = label!("{}. {} ({})", index + 1, harbour.name, harbour.difficulty.name());
        canvas.text(&title, inside.corner(), Pen::small(GOLD.shade(5)));
        let most = Award::ALL.len() * HARBOURS.len();
        let tally = label!("Medals: {} of {most}", progress.medal_count());
        canvas.text(
            &tally,
            Point::new(inside.right, inside.top),
            Pen::small(GREY.shade(4)).right(),
        );
        canvas.text(&terms_of(harbour), inside.corner().offset(0, 10), Pen::small(CYAN.shade(6)));
        let text = match (usize::from(index) + 1).saturating_sub(progress.open_harbours()) {
            0 => String::from(harbour.brief),
            1 => "Beyond your chart. Finish one more harbour to sail here.".into(),
            more => format!("Beyond your chart. Finish {more} more harbours to sail here."),
        };
        canvas.paragraph(&text, inside.offset(0, 20), Pen::small(GREY.shade(6)));
        for (award, x) in Award::ALL.into_iter().zip([0, 54, 134]) {
            let is_won = progress.awards[usize::from(index)] >= Some(award);
            let corner = Point::new(inside.left + x, inside.bottom - 11);
            canvas.sprite(medal(is_won.then_some(award)), corner);
            let ink = if is_won { GOLD.shade(5) } else { GREY.shade(4) };
            canvas.text(&task(award, harbour.terms.gold), corner.offset(12, 3), Pen::small(ink));
        }
    });
}
