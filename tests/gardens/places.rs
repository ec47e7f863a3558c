//! Finds Fruit Popper's players in a picture.

use twoup::art;
use twoup::games::fruit::rules::Fruit;
use twoup::gfx::palette::COLOURS;
use twoup::gfx::{Point, Sprite};
use twoup::host::Picture;

/// The corners of the heads of the tomato player and the grape player, who must be the heroes.
pub fn places(picture: &Picture) -> Option<[Point; 2]> {
    Some([place_of(picture, Fruit::Tomato)?, place_of(picture, Fruit::Grape)?])
}

pub fn place_of(picture: &Picture, fruit: Fruit) -> Option<Point> {
    let heroes = [&art::fruit_pip::HEADS, &art::fruit_posy::HEADS];
    let mut heads = heroes.into_iter().flat_map(|heads| &heads[5 * fruit as usize..][..5]);
    heads.find_map(|head| find_middle(picture, head))
}

/// The sides of a head may be behind the other player.
fn find_middle(picture: &Picture, head: &Sprite) -> Option<Point> {
    let middle: Vec<_> = (0..head.height())
        .flat_map(|y| (5..11).map(move |x| Point::new(x, y)))
        .filter_map(|at| Some((at, COLOURS[usize::from(head.pixel(at)?.0)])))
        .collect();
    let mut corners = (0..160).flat_map(|y| (0..304).map(move |x| Point::new(x, y)));
    corners.find(|&corner| middle.iter().all(|&(at, colour)| picture.at(corner + at) == colour))
}
