use alloc::format;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::*;
use crate::engine::{GameId, name};
use crate::host::Drive;
use crate::store::{load_record, save_record};

const FRUIT: Contest = Contest::Game(GameId::Fruit);
const GAMES: [GameId; 3] = [GameId::Fruit, GameId::Grunion, GameId::Mindless];

fn list_of(names: &[&str]) -> Players {
    let mut players = Players::default();
    let ids: Vec<_> = names.iter().map(|name| players.find_or_add(name).unwrap()).collect();
    Seat::BOTH.into_iter().zip(ids).for_each(|(seat, id)| players.seat(seat, id));
    players.drop_placeholders();
    players
}

fn side(players: &Players, name: &str) -> Side {
    Side::Player(players.find(name).unwrap().id)
}

fn seated_names(players: &Players) -> [&str; 2] {
    Seat::BOTH.map(|seat| players.in_seat(seat).name.as_str())
}

#[test]
fn the_seats_always_hold_two_different_players() {
    let mut players = list_of(&["Ada", "Bo", "Cy"]);
    players.cycle(Seat::Two, -1);
    assert_eq!(seated_names(&players), ["Ada", "Cy"]);
    players.cycle(Seat::One, -1);
    assert_eq!(seated_names(&players), ["Cy", "Ada"]);
    for name in ["cy", "ADA"] {
        players.remove(players.find(name).unwrap().id);
        assert_eq!(seated_names(&players), ["Bo", "Ada"]);
        assert!(players.is_sound());
    }
}

#[test]
fn a_record_reads_the_same_from_either_seat_and_goes_with_its_player() {
    let mut players = list_of(&["Ada", "Bo", "Cy"]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| side(&players, name));
    players.rivalry_mut([ada, bo]).enter(FRUIT, Some(Seat::Two));
    players.rivalry_mut([bo, ada]).enter(FRUIT, Some(Seat::Two));
    players.rivalry_mut([ada, bo]).enter(Contest::Game(GameId::Mindless), Some(Seat::One));
    players.rivalry_mut([ada, bo]).enter(Contest::Evening, Some(Seat::Two));
    let rivalry = players.rivalry([bo, ada]);
    assert_eq!(&*players.score_line(&rivalry), "Bo 1 - 2 Ada");
    let wins = [FRUIT, Contest::Evening].map(|contest| rivalry.wins(contest));
    assert_eq!((rivalry.streak, wins), ([0, 2], [[1, 1], [1, 0]]));

    players.remove(bo.player().unwrap());
    let heir = Side::Player(players.find_or_add("Di").unwrap());
    assert_eq!(players.rivalry([heir, ada]).score, [0, 0]);
}

#[test]
fn a_score_never_runs_into_a_name_that_ends_in_a_figure() {
    assert_eq!(&*score_line(&["Player 1", "Lulu"].map(name), [1, 0]), "Player 1 · 1 - 0 · Lulu");
}

#[test]
fn records_against_the_computer_make_way_before_those_between_people() {
    let mut players = list_of(&["Ada", "Bo"]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| side(&players, name));
    players.rivalry_mut([ada, bo]).enter(FRUIT, Some(Seat::One));
    for number in 0..2 * MAX_RIVALRIES {
        players.rivalry_mut([ada, Side::Computer(name(&format!("{number}")))]);
    }
    assert_eq!(players.rivalries().len(), MAX_RIVALRIES);
    assert_eq!(players.rivalry([ada, bo]).score, [1, 0]);
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Bytes<const GAME: usize, const VERSION: u8>(Vec<u8>);

impl<const GAME: usize, const VERSION: u8> Progress for Bytes<GAME, VERSION> {
    const GAME: GameId = GAMES[GAME];
    const VERSION: u8 = VERSION;

    fn from_older(version: u8, bytes: &[u8]) -> Option<Self> {
        Some(Self([&[version], bytes].concat()))
    }
}

#[test]
fn older_progress_migrates_and_newer_progress_is_left_alone() {
    let mut players = Players::default();
    let player = players.in_seat_mut(Seat::One);
    player.set_progress(&Bytes::<0, 2>([7].into())).unwrap();
    assert_eq!(player.try_progress(), Ok(Bytes::<0, 3>([2, 1, 7].into())));
    assert!(player.try_progress::<Bytes<0, 1>>().is_err());
    assert!(player.set_progress(&Bytes::<0, 1>::default()).is_err());
    assert!(player.set_progress(&Bytes::<0, 2>([0; MAX_PROGRESS_BYTES].into())).is_err());
    assert_eq!(player.progress::<Bytes<0, 2>>().0, [7]);
    assert_eq!(player.progress::<Bytes<1, 2>>().0, []);
}

#[test]
fn a_list_at_every_limit_fits_its_file() {
    let names: Vec<_> = (0..MAX_RIVALRIES).map(|number| format!("{number:024}")).collect();
    let mut players = list_of(&[&names[0], &names[1]]);
    let contests = [&GAMES.map(Contest::Game)[..], &[Contest::Evening]].concat();
    let full = Vec::from([0; MAX_PROGRESS_BYTES - 2]);
    for name in &names[..MAX_PLAYERS] {
        let id = players.find_or_add(name).unwrap();
        let player = players.get_mut(id).unwrap();
        player.set_progress(&Bytes::<0, 1>(full.clone())).unwrap();
        player.set_progress(&Bytes::<1, 1>(full.clone())).unwrap();
        player.set_progress(&Bytes::<2, 1>(full.clone())).unwrap();
        for &contest in &contests {
            let shelf = player.shelf_mut(contest);
            (shelf.medals, shelf.bests) = (u32::MAX, [Some(u32::MAX); MAX_BESTS]);
        }
    }
    assert_eq!(players.find_or_add("One too many"), None);
    let own = side(&players, &names[0]);
    for rival in &names {
        let sides = [own, Side::Linked(name(rival))];
        let rivalry = players.rivalry_mut(sides);
        for winner in [Some(Seat::One), Some(Seat::Two), None].repeat(1 << 14) {
            contests.iter().for_each(|&contest| rivalry.enter(contest, winner));
        }
        players.evening = Sealed::new(1, &full).map(|evening| (sides, evening));
    }
    players.adopt_link_name(&names[3]);
    let mut drive = Drive::default();
    save_record(&mut drive, &players).unwrap();
    assert_eq!(load_record(&mut drive), Ok(players));
}

#[test]
fn the_link_name_names_the_first_player_or_joins_the_list() {
    let mut fresh = Players::default();
    fresh.adopt_link_name("Ann");
    assert_eq!(seated_names(&fresh), ["Ann", "Player 2"]);

    let mut known = list_of(&["Ada", "Bo"]);
    known.adopt_link_name("Ann");
    assert_eq!((seated_names(&known), &*known.at_link().name), (["Ada", "Bo"], "Ann"));
    known.remove(known.at_link().id);
    known.adopt_link_name("Ann");
    assert_eq!((known.all().len(), &*known.at_link().name), (2, "Ada"));
}

#[test]
fn only_a_better_value_or_a_new_medal_is_news() {
    const TIME: Best = Best::fastest(GameId::Fruit, 5, "Quickest");
    const MEDAL: Medal = Medal::new(GameId::Mindless, 23, Metal::Gold, "Ace", "");
    let (mut players, mut news) = (list_of(&["Ada"]), Vec::new());
    let player = players.in_seat_mut(Seat::One);
    let mut honours = Honours { player, news: &mut news, is_unsaved: &mut false };
    for seconds in [90, 95, 65, 65] {
        honours.best(&TIME, seconds);
        honours.medal(&MEDAL);
    }
    assert_eq!(news, ["★ Gold medal for Ada: Ace", "New best for Ada. Quickest: 1:05"]);
    assert_eq!((player.best(&TIME), player.medal_count()), (Some(65), 1));
}
