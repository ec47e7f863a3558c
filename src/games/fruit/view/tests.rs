//! What must be plain at a glance.

use alloc::vec::Vec;

use super::figure::Act;
use super::*;
use crate::art::fruit as art;
use crate::engine::{Controls, Events, crc32};
use crate::games::fruit::garden::{COLUMNS, Garden, Ground, ROWS, Tile};
use crate::games::fruit::rules::{
    CHARACTERS, Direction, Fruit, PickUp, Plant, Settings, TILE_SIZE,
};
use crate::gfx::palette::{COLOURS, INK, VIOLET};
use crate::gfx::{Ramp, Sprite, WIDTH};

fn pixels_of(sprite: &Sprite) -> Vec<(Point, u8)> {
    let points =
        (0..sprite.height()).flat_map(|y| (0..sprite.width()).map(move |x| Point::new(x, y)));
    points.filter_map(|at| Some((at, sprite.pixel(at)?.0))).collect()
}

fn colour_at(canvas: &Canvas, at: Point) -> u8 {
    canvas.pixels()[(at.y * WIDTH + at.x) as usize]
}

/// A garden of soil with a good many fruit of both kinds.
fn ripe_garden() -> FruitPopper {
    let garden =
        Garden { ground: [[Ground::Soil; COLUMNS]; ROWS], first_plants: 40, ..Garden::built_in(0) };
    let mut game =
        FruitPopper::new(&Settings { fruit: Some(Fruit::Tomato), ..Settings::on(garden) }, 1);
    for _ in 0..400 {
        game.tick([Controls::IDLE; 2], &mut Events::default());
    }
    game
}

#[test]
fn no_figure_hides_the_kind_of_a_fruit_beside_it() {
    let (game, mut screen) = (ripe_garden(), Screen::default());
    let sight = game.sight();
    let field = Field::new(game.garden(), &sight, &mut screen.backdrop);
    let inland = |tile: &Tile| (3..17).contains(&tile.x) && (3..8).contains(&tile.y);
    for kind in Fruit::BOTH {
        let tile = sight.crop.ripe_of(kind).tiles().find(inland).unwrap();
        let area = terrain::area_of(tile);
        let fruit =
            pixels_of(looks::plant(Plant::Ripe { fruit: kind, golden: false, overripe: false }, 0));
        for (character, side) in
            (0..CHARACTERS).flat_map(|it| Direction::ALL.map(|side| (it, side)))
        {
            // As close as a body gets, dressed in the other colour, with all that it can carry.
            let at = point(Spot::centre_of(tile).moved(side, TILE_SIZE - 2));
            for act in Direction::ALL
                .into_iter()
                .flat_map(|way| [Act::Stand(way), Act::Stab(way, Ticks::ZERO)])
            {
                let plain = Figure::new(character, kind.other(), act, 0);
                let figure = Figure {
                    is_crowned: true,
                    is_drenched: true,
                    power: Some(PickUp::LongTack),
                    ..plain
                };
                field.draw_figure(&figure, at, &mut screen.overlay);
                screen.compose();
                let under = screen.backdrop.save(area.inset(-3 * TILE_SIZE));
                screen.flatten();
                let shows = |&&(at, colour): &&(Point, u8)| {
                    colour_at(&screen.backdrop, area.corner() + at) == colour
                };
                let percent = 100 * fruit.iter().filter(shows).count() / fruit.len();
                assert!(
                    percent >= 85,
                    "{percent}% of {kind:?} shows, character {character} {side:?}"
                );
                screen.backdrop.paste(&under, area.inset(-3 * TILE_SIZE).corner());
                screen.compose();
            }
        }
    }
}

#[test]
fn the_fruits_colour_is_the_commonest_on_every_figure_and_the_other_is_absent() {
    for (character, fruit) in (0..CHARACTERS).flat_map(|it| Fruit::BOTH.map(|fruit| (it, fruit))) {
        for way in Direction::ALL {
            let (mut canvas, mut counts) = (Screen::default().backdrop, [0; 32]);
            Figure::new(character, fruit, Act::Stand(way), 0).draw(Point::new(8, 16), &mut canvas);
            for at in (0..24).flat_map(|y| (0..16).map(move |x| Point::new(x, y))) {
                counts[usize::from(colour_at(&canvas, at) / 8)] += 1;
            }
            let place = |ramp: Ramp| usize::from(ramp.shade(0).0 / 8);
            counts[place(INK)] = 0;
            let [own, other] = [fruit, fruit.other()].map(|it| counts[place(looks::of(it).ramp)]);
            assert_eq!(Some(&own), counts.iter().max(), "character {character} {way:?}");
            assert_eq!((other, counts[place(VIOLET)]), (0, 0), "character {character}");
        }
    }
}

#[test]
fn a_splash_goes_all_at_once_whenever_it_came_and_leaves_a_later_one_whole() {
    let game = FruitPopper::new(&Settings::on(Garden::built_in(0)), 1);
    let sight = game.sight();
    let splash = |x, fruit| Event::Exploded { by: Seat::One, at: Tile::new(x, 5), fruit };
    let (first, second) = (splash(5, Fruit::Tomato), splash(6, Fruit::Grape));
    let pictures = |events: &[(u32, Event)]| {
        let mut canvas = Screen::default().backdrop;
        let mut field = Field::new(game.garden(), &sight, &mut canvas);
        let mut sums = Vec::new();
        for time in 0..400 {
            field.tick(time);
            for (_, event) in events.iter().filter(|(due, _)| *due == time) {
                field.react(event);
            }
            field.update(sight.crop, usize::MAX, &mut canvas);
            sums.push(crc32(canvas.pixels()));
        }
        sums.dedup();
        sums
    };
    let [bare, second_alone, _] = pictures(&[(1, second)])[..] else { panic!("it goes in parts") };
    for start in [1, 18, 22, 40] {
        assert_eq!(pictures(&[(start, first), (100, second)])[3..], [second_alone, bare]);
    }
}

/// Normal sight, protanopia and deuteranopia, on linear RGB, after Machado, Oliveira and Fernandes.
const EYES: [[[f64; 3]; 3]; 3] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
];

/// A colour of the palette in CIELAB.
fn seen(colour: u8, eye: &[[f64; 3]; 3]) -> [f64; 3] {
    let mix = |weights: [f64; 3], of: [f64; 3]| {
        (0..3).map(|it| weights[it] * of[it]).sum::<f64>().max(0.0)
    };
    let linear = COLOURS[usize::from(colour)].map(|level| (f64::from(level) / 63.0).powf(2.2));
    let rgb = eye.map(|row| mix(row, linear));
    let [x, y, z] = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]
        .map(|row| mix(row, rgb))
        .map(|it| if it > 0.008_856 { it.cbrt() } else { 7.787 * it + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[test]
fn both_fruits_stand_out_alike_from_every_soil_to_every_eye() {
    let soils = [&art::ORCHARD_SOIL, &art::DESERT_SOIL, &art::FROST_SOIL, &art::NIGHT_SOIL];
    for (theme, soil) in soils.map(|shapes| pixels_of(&shapes[4])).iter().enumerate() {
        for eye in &EYES {
            let ground = [0, 1, 2]
                .map(|axis| soil.iter().map(|it| seen(it.1, eye)[axis]).sum::<f64>() / 256.0);
            let [tomato, grape] = Fruit::BOTH.map(|fruit| {
                let pixels = pixels_of(looks::fresh(fruit, false));
                let difference = |lab: [f64; 3]| {
                    (0..3).map(|it| (lab[it] - ground[it]).powi(2)).sum::<f64>().sqrt()
                };
                pixels.iter().map(|it| difference(seen(it.1, eye))).sum::<f64>()
                    / pixels.len() as f64
            });
            let (less, more) = (tomato.min(grape), tomato.max(grape));
            assert!(
                less >= 36.0 && more <= 1.35 * less,
                "theme {theme}: {tomato:.0} and {grape:.0}, {eye:?}"
            );
        }
    }
}
