//! A PC on which every file is at its limit.

use serde::{Deserialize, Serialize};
use twoup::engine::{GameId, Seat, name};
use twoup::games::fruit::garden::{FOLDER, MAX_FILE_SIZE, MAX_FILES};
use twoup::host::Pc;
use twoup::players::{
    Contest, MAX_PLAYERS, MAX_PROGRESS_BYTES, MAX_RIVALRIES, Players, Progress, Side,
};
use twoup::store::{Ini, Replay, save_record};

const GARDEN: &str = include_str!("../../assets/gardens/SAMPLE.GDN");
const REPLAY: &[u8] = include_bytes!("../corpus/FRUIT.REP");
const MTCP_BYTES: usize = 16 * 1024;

pub fn pc() -> Pc {
    let mut pc = Pc::default();
    // The simulated hardware's logs then grow outside the program's heap.
    pc.sound.opl_writes.reserve(1);
    pc.output.reserve(1);
    pc.drive.put("TWOUP.INI", ini().as_bytes());
    for number in 0..=MAX_FILES {
        // Every other one has a mistake to report.
        let garden = GARDEN.replace("Duck Pond", &format!("{number:032}"));
        let garden = garden.replace("orchard ", ["orchard ", "swamp "][number % 2]);
        pc.drive.put(&format!(r"{FOLDER}\G{number:07}.GDN"), &padded(&garden, ';', MAX_FILE_SIZE));
    }
    for number in 0..=Replay::MAX_LISTED {
        pc.drive.put(&format!("R{number:07}.REP"), REPLAY);
    }
    pc.drive.put("LONGEST.REP", &longest_replay());
    pc.drive.put("FRUIT.SAV", include_bytes!("../corpus/saves/fruit/1/CUPS.SAV"));
    pc.drive.put("GRUNION.SAV", include_bytes!("../corpus/saves/grunion/1/FULL.SAV"));
    save_record(&mut pc.drive, &players()).unwrap();
    pc
}

pub fn garden(seconds: u32) -> Vec<u8> {
    padded(&GARDEN.replace("seconds = 90", &format!("seconds = {seconds}")), ';', MAX_FILE_SIZE)
}

pub fn mtcp_file(host: usize) -> Vec<u8> {
    padded(&format!("IPADDR 10.0.0.{host}\nNETMASK 255.255.255.0\n"), '#', MTCP_BYTES)
}

/// Fills `text` up to `size` with comments.
fn padded(text: &str, mark: char, size: usize) -> Vec<u8> {
    let comment = format!("{mark}{}\n", "-".repeat(62));
    text.bytes().chain(comment.bytes().cycle()).take(size).collect()
}

/// Each line earns a warning.
fn ini() -> String {
    let heading = "[sound]\n".to_owned();
    let width = (Ini::MAX_BYTES - heading.len()) / (Ini::MAX_LINES - 1) - " = 1\n".len();
    (1..Ini::MAX_LINES).fold(heading, |text, line| text + &format!("{line:x>width$} = 1\n"))
}

fn longest_replay() -> Vec<u8> {
    let mut replay = Replay::from_bytes(REPLAY.to_vec()).unwrap();
    replay.track.resize(replay.track.len() + Replay::MAX_BYTES - REPLAY.len(), 0);
    replay.to_bytes().unwrap()
}

#[derive(Default, Serialize, Deserialize)]
struct Ballast<const GAME: usize>(Vec<u8>);

impl<const GAME: usize> Progress for Ballast<GAME> {
    const GAME: GameId = GameId::ALL[GAME];
    const VERSION: u8 = u8::MAX;
}

fn players() -> Players {
    let (mut players, ballast) = (Players::default(), vec![0; MAX_PROGRESS_BYTES - 2]);
    for number in players.all().len()..MAX_PLAYERS {
        let id = players.find_or_add(&format!("{number:012}")).unwrap();
        let player = players.get_mut(id).unwrap();
        player.set_progress(&Ballast::<0>(ballast.clone())).unwrap();
        player.set_progress(&Ballast::<1>(ballast.clone())).unwrap();
        player.set_progress(&Ballast::<2>(ballast.clone())).unwrap();
    }
    let own = Side::Player(players.in_seat(Seat::One).id);
    for number in 0..MAX_RIVALRIES {
        let rivalry = players.rivalry_mut([own, Side::Linked(name(&format!("{number:024}")))]);
        for game in GameId::ALL {
            rivalry.enter(Contest::Game(game), Some(Seat::One));
        }
    }
    players
}
