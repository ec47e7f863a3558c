//! Two whole programs, linked, as their players see them.

use twoup::app::catalogue::entry;
use twoup::engine::{GameId, Name, Setup};
use twoup::games::grunion::progress::Progress;
use twoup::host::net::{Conditions, Network};
use twoup::host::{Pc, Player};
use twoup::link::{Fault, Link, Route, Version, Wish};
use twoup::platform::{Disk, ExitCode};
use twoup::players::Players;
use twoup::store::load_record;

pub struct Room {
    network: Network,
    pub players: Vec<Player>,
}

impl Room {
    pub fn new(conditions: Conditions, command_lines: &[&str]) -> Self {
        let mut room = Self { network: Network::new(conditions, 1), players: Vec::new() };
        command_lines.iter().for_each(|line| room.start(Pc::default(), line));
        room
    }

    pub fn start(&mut self, mut pc: Pc, command_line: &str) {
        let environment = std::mem::take(&mut pc.net.environment);
        pc.net = self.network.plug_in();
        pc.net.environment = environment;
        pc.clock = self.players.first().map_or(pc.clock, |first| first.clock);
        self.players.push(Player::start(pc, command_line));
    }

    /// Whoever is furthest behind runs next, so that all share one time.
    pub fn wait(&mut self, frames: usize) -> &mut Self {
        for _ in 0..frames * self.players.len() {
            let running = self.players.iter_mut().filter(|player| player.exit_code.is_none());
            running.min_by_key(|player| player.clock.0).map(|player| player.wait(1));
        }
        self
    }

    pub fn keys(&mut self, player: usize, keys: &[&str]) -> &mut Self {
        for key in keys {
            self.players[player].hold(key).release(key);
            self.wait(25);
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, player: usize, text: &str, seconds: usize) -> &mut Self {
        let _ = (0..seconds * 2)
            .any(|_| self.players[player].shows(text) || self.wait(35).players[player].shows(text));
        self.players[player].wait_for(text, 0);
        self
    }

    /// What each printed, and its errorlevel.
    pub fn finish(&mut self, seconds: usize) -> Vec<(String, ExitCode)> {
        let _ = (0..seconds).any(|_| self.wait(70).players.iter().all(|it| it.exit_code.is_some()));
        let ending = |it: &Player| (it.output.clone(), it.exit_code.expect("it is still running"));
        let endings = self.players.iter().map(ending).collect();
        assert_eq!(self.network.open_devices(), 0);
        endings
    }
}

fn failure(message: &str) -> (String, ExitCode) {
    (format!("{message}\n"), ExitCode::MissingHardware)
}

#[test]
fn a_missing_driver_or_port_gives_errorlevel_2_at_once() {
    let cases = [("/IPX", "No IPX driver. "), ("/COM2", "No serial port. "), ("/UDP", "No packet")];
    for (option, headline) in cases {
        let mut pc = Pc::default();
        assert_eq!(pc.run(option), ExitCode::MissingHardware);
        assert!(pc.output.starts_with(headline), "{}", pc.output);
    }
}

fn with_mtcp(file: Option<&str>) -> Pc {
    let mut pc = Pc::default();
    pc.net.environment.insert("MTCPCFG".into(), r"C:\TCP.CFG".into());
    file.into_iter().for_each(|text| pc.drive.put(r"C:\TCP.CFG", text.as_bytes()));
    pc
}

#[test]
fn the_mtcp_file_is_used_and_its_faults_are_named() {
    let mut room = Room::new(Conditions::PERFECT, &[]);
    room.start(with_mtcp(Some("PACKETINT 0x60\r\nIPADDR 10.1.2.3\r\n")), "/UDP");
    room.expect(0, "UDP, this PC is 10.1.2.3", 1);

    for (file, message) in [
        (None, r"MTCPCFG names C:\TCP.CFG, which cannot be read: no such file or folder."),
        (Some("\nIPADDR 10.1"), r"C:\TCP.CFG line 2: IPADDR must be like 192.168.1.20."),
    ] {
        let mut room = Room::new(Conditions::PERFECT, &[]);
        room.start(with_mtcp(file), "/UDP");
        assert_eq!(room.finish(1), [failure(&format!("Bad mTCP settings. {message}"))]);
    }
}

#[test]
fn esc_leaves_the_search_and_releases_the_driver() {
    let mut room = Room::new(Conditions::PERFECT, &["/COM1 /DEMO"]);
    room.expect(0, "COM1 at 38400 baud", 1).keys(0, &["Esc"]);
    assert_eq!(room.finish(1), [(String::new(), ExitCode::Fine)]);
}

#[test]
fn host_and_join_go_straight_to_their_seats() {
    for (lines, host) in [(["/HOST", "/JOIN"], 0), (["/JOIN /COM1", "/COM1 /HOST"], 1)] {
        let mut room = Room::new(Conditions::PERFECT, &lines);
        room.expect(host, "Mindless", 3).expect(1 - host, "is choosing a game.", 1);
    }
}

#[test]
fn a_third_pc_is_told_at_once_and_gives_up_later() {
    let mut room = Room::new(Conditions::PERFECT, &["/IPX", "/IPX"]);
    room.expect(0, "Round trip", 2).start(Pc::default(), "/IPX /DEMO");
    room.expect(2, "already playing each other", 1).wait(70 * 61);
    assert!(room.players[2].output.starts_with("Both seats are taken. "));
    assert_eq!(room.players[2].exit_code, Some(ExitCode::MissingHardware));
    room.expect(0, "Round trip", 0);
}

#[test]
fn a_pulled_cable_in_the_lobby_is_shown_then_printed() {
    let mut room = Room::new(Conditions::PERFECT, &["/COM1", "/COM1"]);
    room.expect(0, "Round trip", 2).network.set_conditions(Conditions::UNPLUGGED);
    room.expect(0, "Nothing got through for 10 seconds.", 11);
    let lost = "Link lost. Nothing got through for 10 seconds. Check the cable and the other PC.";
    assert_eq!(room.finish(6), [failure(lost), failure(lost)]);
}

const GARDEN: &str = include_str!("../../../assets/gardens/SAMPLE.GDN");

/// With a garden of its own, on which a round lasts ten seconds.
fn with_garden() -> Pc {
    let mut pc = Pc::default();
    let garden = GARDEN.replace("seconds = 90", "seconds = 10");
    pc.drive.put(r"C:\POND.GDN", garden.as_bytes());
    pc
}

#[test]
fn a_demo_needs_no_key_and_both_pcs_print_and_record_the_same_result() {
    for (option, game) in [("/IPX", "fruit"), ("/COM1", "grunion"), ("/IPX", "mindless")] {
        let line = format!(r"{game} {option} /DEMO /SEED:2 /RECORD:C:\A.REP");
        let mut room = Room::new(Conditions::AWFUL, &[&line, &line]);
        let endings = room.finish(900);
        assert!(endings[0].0.starts_with(&format!("{game} result=")), "{endings:?}");
        assert_eq!((&endings[0], endings[0].1), (&endings[1], ExitCode::Fine));
        let mut viewer = room.players.remove(1).restart(r"/PLAY:C:\A.REP /FAST");
        assert_eq!(viewer.wait(100_000).output, endings[0].0);
    }
}

/// The first PC hosts a ten-second match on its own garden, and neither has confirmed it yet.
fn offered() -> Room {
    let mut room = Room::new(Conditions { latency: 20, ..Conditions::PERFECT }, &[]);
    room.start(with_garden(), r"/IPX /GARDEN:C:\POND.GDN");
    room.start(Pc::default(), "FRUIT /IPX");
    room.expect(1, "Player 1 is choosing a game.", 2).wait(30).keys(0, &["Enter"]);
    room.expect(1, "Duck Pond, 10 s", 2);
    room
}

fn playing() -> Room {
    let mut room = offered();
    room.keys(0, &["Enter"]).keys(1, &["Enter"]).wait(70).keys(0, &["Space"]).keys(1, &["Space"]);
    room
}

#[test]
fn both_confirm_then_pause_then_play_a_rematch() {
    let mut room = offered();
    room.keys(1, &["Enter"]).expect(0, "Player 2 is ready. Are you?", 1).wait(140);
    room.expect(1, "Waiting for Player 1.", 0).keys(0, &["Enter"]).wait(70);
    room.keys(0, &["Space"]).keys(1, &["Space"]).wait(300);
    room.keys(1, &["Esc"]).expect(0, "Player 2 has paused", 1).wait(70 * 30);
    room.expect(0, "Player 2 has paused", 0).keys(1, &["Esc"]);
    assert!(!room.players[0].shows("has paused"));

    room.expect(0, "Watch again", 200).expect(1, "Watch again", 1).wait(70).keys(1, &["Enter"]);
    room.keys(0, &["Enter"]).wait(140).keys(0, &["Esc"]);
    room.expect(1, "Player 1 has paused", 1);
}

#[test]
fn leaving_a_match_returns_both_to_the_lobby_and_leaving_that_ends_the_link() {
    let mut room = playing();
    room.keys(1, &["Esc", "Up", "Enter", "Left", "Enter"]);
    room.expect(0, "abandoned on the other PC", 1);
    room.expect(0, "Mindless", 1).keys(1, &["Esc"]).expect(0, "ended on the other PC", 1);
    room.expect(1, "Link play", 2).wait(400);
    assert_eq!(room.players[0].exit_code, Some(ExitCode::MissingHardware));
    assert_eq!(room.network.open_devices(), 0);
}

#[test]
fn a_pulled_cable_in_a_match_is_announced_and_esc_still_works() {
    let mut room = playing();
    room.network.set_conditions(Conditions::UNPLUGGED);
    room.expect(0, "No word from Player 2", 2).keys(1, &["Esc"]).expect(1, "Resume", 1);
    room.expect(1, "Link lost", 10).expect(0, "Nothing got through", 1);
}

#[test]
fn the_menu_links_two_pcs_by_a_typed_address_and_remembers_it() {
    let mut room = Room::new(Conditions::PERFECT, &[]);
    for address in ["10.0.0.1", "10.0.0.27"] {
        room.start(with_mtcp(Some(&format!("IPADDR {address}"))), "");
    }
    for player in &mut room.players {
        player.wait_for("Link play", 300).click_on("Link play").keys(&["Down", "Down", "Right"]);
    }
    room.keys(0, &["Down", "Enter", "1", "0", ".", ".", ".", "2", "6", "Up"]);
    room.keys(0, &["Enter", "Down", "Enter", "A", "N", "N", "Enter"]).expect(0, "10.0.0.27", 0);
    room.keys(0, &["Down", "Down", "Enter"]).keys(1, &["Up", "Up", "Enter"]);
    room.expect(1, "Player 1 (you)", 3).expect(1, "Ann", 0);
    room.keys(1, &["Down", "Down", "Enter", "Enter"]).expect(0, "Player 1 starts.", 1);
    let ini = format!("{}TWOUP.INI", room.players[0].drive.home());
    let ini = String::from_utf8_lossy(room.players[0].drive.file(&ini).unwrap());
    assert!(["Ann", "UDP", "10.0.0.27"].iter().all(|value| ini.contains(value)), "{ini}");
}

#[test]
fn an_offer_that_cannot_be_played_is_refused() {
    let (game, rules_version) = (GameId::Fruit, entry(GameId::Fruit).rules_version);
    let names = [Name::new(); 2];
    let damaged = Setup { game, rules_version, settings: vec![0xFF; 40], seed: 0, names };
    let version = Version::of_rules(GameId::ALL.map(|game| entry(game).rules_version));
    for offer in [b"C:\\AUTOEXEC.BAT".to_vec(), postcard::to_allocvec(&damaged).unwrap()] {
        let mut room = Room::new(Conditions::PERFECT, &["/IPX /DEMO"]);
        let mut net = room.network.plug_in();
        let transport = Route::Ipx.open(&mut net, &Default::default(), 0).unwrap();
        let mut host = Link::new(transport, version, Wish::Host, Name::new(), 0);
        for _ in 0..200 {
            let now = room.wait(1).players[0].clock;
            net.now = now;
            host.receive(&mut net, now);
            if let Some(peer) = host.peer().filter(|peer| peer.lobby.number() == 0) {
                assert!(peer.lobby.propose(offer.clone()));
            }
            host.send(&mut net, now);
        }
        assert_eq!(host.fault(), Some(&Fault::BadOffer));
        assert!(room.players[0].output.starts_with("Match refused. "));
        assert_eq!(room.players[0].exit_code, Some(ExitCode::MissingHardware));
    }
}

#[test]
fn two_pcs_solve_a_grunion_puzzle_and_both_keep_it() {
    let mut room = Room::new(Conditions::PERFECT, &["GRUNION /IPX /HOST", "/IPX /JOIN"]);
    room.expect(0, "Your job", 5).keys(0, &["Up", "Left", "Down", "Enter"]);
    room.expect(0, "Solved: 0 of", 1).keys(0, &["Enter"]).expect(1, "Puzzle: First Stone.", 2);
    room.keys(0, &["Enter"]).keys(1, &["Enter"]).expect(0, "0 more", 5);
    room.keys(0, &["Left", "Left", "Space", "Up"]).keys(1, &["Down", "Down", "Down", "Space"]);
    room.expect(0, "Without an undo", 5).expect(1, "Without an undo", 1);
    for player in &mut room.players {
        let list: Players = load_record(&mut player.drive).unwrap();
        assert_eq!(list.at_link().progress::<Progress>().solved, 1);
    }
}
