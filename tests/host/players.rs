//! The list of players: its screen, its file, and what the first release left.

use twoup::engine::{Seat, crc32};
use twoup::games::grunion::progress::Progress;
use twoup::games::grunion::roster::{MAX_PLAYERS, Roster};
use twoup::host::{Pc, Player};
use twoup::players::Players;
use twoup::store::{load_record, save_record};

use crate::corpus;

const FILE: &str = "PLAYERS.SAV";

pub fn saved(player: &mut Player) -> Players {
    load_record(&mut player.drive).unwrap()
}

fn names(player: &mut Player) -> Vec<String> {
    saved(player).all().iter().map(|entry| entry.name.to_string()).collect()
}

/// A PC with these two in its seats.
pub fn pc_of(names: [&str; 2]) -> Pc {
    let (mut pc, mut list) = (Pc::default(), Players::default());
    for seat in Seat::BOTH {
        list.in_seat_mut(seat).name = twoup::engine::name(names[seat]);
    }
    save_record(&mut pc.drive, &list).unwrap();
    pc
}

fn add_ann(player: &mut Player) -> &mut Player {
    player.click_on("Players").click_on("New player").keys(&["A", "N", "N", "Enter", "Esc"])
}

#[test]
fn players_are_added_renamed_and_removed_and_no_name_is_used_twice() {
    let mut player = Player::start(Pc::default(), "GRUNION");
    add_ann(&mut player).keys(&["Up", "Up", "Enter"]);
    player.click_on("Name").keys(&["A", "N", "N", "Enter"]);
    player.wait_for("There is already", 0).keys(&["Enter", "B", "O", "Enter", "Esc"]);
    assert_eq!(names(&mut player), ["Bo", "Ann"]);
    player.click_on("New player").keys(&["C", "Y", "Enter", "Esc", "Up", "Up", "Enter"]);
    player.click_on("Remove").keys(&["Left", "Enter"]);
    assert_eq!(names(&mut player), ["Ann", "Cy"]);
}

#[test]
fn a_full_roster_the_cup_and_the_link_name_carry_over_and_their_files_stay() {
    let (mut pc, mut roster) = (Pc::default(), Roster::default());
    (2..MAX_PLAYERS).for_each(|number| roster.add(&format!("Crew {number}")));
    for (player, number) in roster.players.iter_mut().zip(1..) {
        (player.standing, player.games) = ((number * 70).into(), number);
        player.best_score = u32::from(number) * 111;
    }
    save_record(&mut pc.drive, &roster).unwrap();
    pc.drive.put("FRUIT.SAV", include_bytes!("../corpus/FRUIT.SAV"));
    pc.drive.put("TWOUP.INI", b"[link]\r\nname = Wanderer\r\n");
    let old_files = pc.drive.files.clone();
    let mut player = Player::start(pc, "GRUNION");
    assert_eq!(player.drive.files, old_files, "nothing is written at start-up");

    player.click_on("Players").keys(&["Down", "Enter"]).click_on("Portrait").keys(&["Esc"]);
    let list = saved(&mut player);
    for old in &roster.players {
        let new: Progress = list.find(&old.name).unwrap().progress();
        assert_eq!((new.standing, new.games), (old.standing, old.games));
        assert_eq!(new.best_score, old.best_score);
    }
    let seated = Seat::BOTH.map(|seat| list.in_seat(seat).name);
    assert_eq!(seated, Seat::BOTH.map(|seat| roster.in_seat(seat).name));
    assert_eq!((list.all().len(), &*list.at_link().name), (MAX_PLAYERS + 1, "Wanderer"));
    assert!(old_files.iter().all(|(name, bytes)| player.drive.file(name) == Some(bytes)));

    player.drive.files.retain(|name, _| name.ends_with(FILE));
    player.restart("FRUIT").wait_for("3 of 7 beaten", 0);
}

#[test]
fn the_first_releases_own_files_carry_over_with_every_name_standing_and_rung() {
    let roster = corpus::all("saves/grunion").swap_remove(0);
    for cup in corpus::all("saves/fruit") {
        let mut pc = Pc::default();
        pc.drive.put("GRUNION.SAV", &roster.file);
        pc.drive.put("FRUIT.SAV", &cup.file);
        let mut player = Player::start(pc, "");
        player.click_on("Players").keys(&["Enter"]).click_on("Portrait").keys(&["Esc"]);
        player.drive.files.retain(|name, _| name.ends_with(FILE));
        let list = saved(&mut player);
        let (people, seated) = roster.line.rsplit_once("; ").unwrap();
        for old in people.split("; ") {
            let new = list.find(old.rsplitn(4, ' ').last().unwrap()).unwrap();
            let Progress { standing, games, best_score, .. } = new.progress();
            assert_eq!(format!("{} {} {games} {best_score}", new.name, standing.points()), old);
        }
        let [one, two] = Seat::BOTH.map(|seat| list.in_seat(seat).name);
        assert_eq!(format!("seated {one}, {two}"), seated);
        player.restart("FRUIT").wait_for(&cup.line, 0);
    }
}

fn with_file(change: impl FnOnce(&mut Vec<u8>)) -> (Player, Vec<u8>) {
    let mut pc = pc_of(["Ada", "Bo"]);
    let mut file = pc.drive.file(FILE).unwrap().to_vec();
    change(&mut file);
    pc.drive.put(FILE, &file);
    (Player::start(pc, "GRUNION"), file)
}

#[test]
fn a_damaged_file_is_reported_and_kept_under_another_name() {
    let (mut player, file) = with_file(|file| file[12] ^= 1);
    add_ann(player.wait_for("PLAYERS.SAV: damaged", 20).keys(&["Enter"]));
    assert_eq!(player.drive.file("PLAYERS.SA1"), Some(&file[..]));
    assert_eq!(names(&mut player), ["Player 2", "Ann"]);
}

#[test]
fn a_newer_file_is_reported_and_never_touched() {
    let (mut player, file) = with_file(|file| {
        file.truncate(file.len() - 4);
        file[8] += 1;
        file.extend(crc32(file).to_le_bytes());
    });
    add_ann(player.wait_for("from a newer Two Up", 20).keys(&["Enter"]));
    player.wait_for("PLAYERS.SAV not saved", 0).wait_for("Ann", 0);
    assert_eq!(player.drive.file(FILE), Some(&file[..]));
}

#[test]
fn what_a_protected_disk_refused_holds_and_is_saved_later() {
    let (mut player, file) = with_file(|_| {});
    player.drive.is_write_protected = true;
    add_ann(&mut player).wait_for("PLAYERS.SAV not saved", 0);
    assert_eq!(player.drive.file(FILE), Some(&file[..]));
    player.drive.is_write_protected = false;
    player.click_on("New player").keys(&["C", "Y", "Enter", "Esc"]);
    assert_eq!(names(&mut player), ["Ada", "Bo", "Ann", "Cy"]);
}
