//! The garden editor and the list of gardens, on the simulated PC.

use twoup::games::fruit::garden::{Garden, Ground, Theme, Tile};
use twoup::gfx::Point;
use twoup::host::{Pc, Player};
use twoup::platform::MouseButtons;

const FILE: &str = "GARDENS\\DUCK.GDN";
const NO_SOIL: &str = "There is no soil";
const FAIR: &str = "Ready to play, and fair.";

fn at_the_list(pc: Pc) -> Player {
    let mut player = Player::start(pc, "FRUIT /SEED:1");
    player.click_on("Old Orchard").wait_for("1 of", 20);
    player
}

fn with_a_new_garden(pc: Pc) -> Player {
    let mut player = at_the_list(pc);
    player.click_on("New").wait_for("in the GARDENS", 5).keys(&["Enter"]).wait_for(NO_SOIL, 20);
    player
}

fn centre(x: i32, y: i32) -> Point {
    Point::new(x * 16 + 8, y * 16 + 8)
}

fn with_a_bed(pc: Pc) -> Player {
    let mut player = with_a_new_garden(pc);
    player.click(centre(5, 3), MouseButtons::LEFT).wait_for(FAIR, 5);
    player
}

fn save_as_duck(player: &mut Player) -> &mut Player {
    player.keys(&["Esc"]).click_on("Save").keys(&["D", "U", "C", "K", "Enter"])
}

fn saved(player: &Player, file: &str) -> Garden {
    Garden::from_text(player.drive.file(file).expect("the garden is saved")).unwrap()
}

#[test]
fn a_garden_is_drawn_by_keys_tried_saved_and_played() {
    let mut player = with_a_new_garden(Pc::default());
    player.keys(&["Up"]).hold("Enter").wait(2).keys(&["Right", "Right", "Up"]).release("Enter");
    player.wait_for(FAIR, 5).keys(&["5", "Up", "Enter", "Up", "Enter", "U"]);
    player.keys(&["T"]).wait_for("0:44", 500).keys(&["Esc"]).click_on("Leave the match");
    player.keys(&["Left", "Enter"]).wait_for("Redo", 40);
    player.keys(&["Esc"]).click_on("Theme").keys(&["Esc"]);
    save_as_duck(&mut player).wait_for("Saved as GARDENS\\DUCK.GDN", 5);

    let garden = saved(&player, FILE);
    let tiles = |ground| garden.tiles_of(ground).tiles().map(|it| (it.x, it.y)).collect::<Vec<_>>();
    let beds = [(7, 3), (5, 4), (6, 4), (7, 4), (12, 6), (13, 6), (14, 6), (12, 7)];
    assert_eq!((tiles(Ground::Soil), tiles(Ground::Water)), (beds.into(), vec![(7, 2), (12, 8)]));
    assert_eq!((garden.name.as_str(), garden.theme), ("Duck", Theme::Desert));

    player
        .keys(&["Esc", "Up", "Enter"])
        .wait_for("Duck  ·  DUCK.GDN  ·  17 of 17", 40)
        .keys(&["Enter"]);
    let mut player = player.restart("FRUIT /RECORD:DUCK.REP");
    player.wait_for("Duck", 0).keys(&["Enter", "Enter"]).wait_for("1:59", 500);
    let mut pc = Pc::default();
    pc.drive = std::mem::take(&mut player.drive);
    pc.run("/GARDEN:GARDENS\\DUCK.GDN /DEMO /FAST");
    assert!(pc.output.starts_with("fruit result=") && !pc.output.contains("=0-0"), "{}", pc.output);
}

#[test]
fn a_pad_reaches_the_brushes_and_the_menu() {
    let mut pc = Pc::default();
    pc.game_port.axes = [Some(600), Some(600), None, None];
    let mut player = with_a_new_garden(pc);
    let mut work = |[x, y]: [u16; 2], buttons| {
        (player.game_port.axes[0], player.game_port.axes[1]) = (Some(x), Some(y));
        player.game_port.buttons = buttons;
        player.wait(3).game_port.buttons = 0;
        (player.game_port.axes[0], player.game_port.axes[1]) = (Some(600), Some(600));
        player.wait(3).picture()
    };
    let (rest, down, right) = ([600, 600], [600, 1_150], [1_150, 600]);
    assert!(work(rest, 1).shows(FAIR));
    assert!((0..6).map(|_| work(down, 0)).last().unwrap().shows("Soil: fruit grows here"));
    assert!(work(right, 0).shows("Wall: blocks"));
    assert!(work(rest, 2).shows("Leave the editor"));
}

#[test]
fn the_check_says_what_is_wrong_and_such_a_garden_is_neither_tried_nor_saved() {
    let mut player = with_a_bed(Pc::default());
    player.keys(&["4"]).click(centre(2, 5), MouseButtons::LEFT);
    player.wait_for("The start is inside a wall", 5);
    player.click_on("Try").wait_for("Cannot be played yet", 5).keys(&["Enter"]);
    player.click_on("Menu").click_on("Save").wait_for("Cannot be saved yet", 5).keys(&["Enter"]);
    player.click_on("Undo").wait_for(FAIR, 5);
}

#[test]
fn leaving_asks_only_when_there_is_work_to_lose() {
    let mut player = with_a_bed(Pc::default());
    player.keys(&["Esc", "Up", "Enter"]).wait_for("not saved", 5).keys(&["Esc"]).wait_for(FAIR, 5);
    player.keys(&["U", "Esc", "Up", "Enter"]).wait_for("1 of 16", 40);
}

#[test]
fn a_file_is_replaced_only_when_asked() {
    for (answer, file) in [(&["Enter"][..], "GARDENS\\DUCK2.GDN"), (&["Left", "Enter"], FILE)] {
        let mut pc = Pc::default();
        pc.drive.put(FILE, b"my notes");
        let mut player = with_a_bed(pc);
        save_as_duck(&mut player).wait_for("That file exists", 5);
        player.keys(answer);
        assert_eq!(saved(&player, file).at(Tile::new(5, 3)), Ground::Soil);
        assert_eq!(player.drive.file(FILE) == Some(b"my notes"), file != FILE);
    }
}

#[test]
fn the_opened_file_is_the_one_offered_for_replacing_and_the_list_names_each_copy() {
    const SAMPLE: &[u8] = include_bytes!("../../assets/gardens/SAMPLE.GDN");
    for (answer, file) in [(&["Enter"][..], "DUCKPOND.GDN"), (&["Left", "Enter"], "MINE.GDN")] {
        let mut pc = Pc::default();
        pc.drive.put("GARDENS\\COPY.GDN", SAMPLE);
        pc.drive.put("GARDENS\\MINE.GDN", SAMPLE);
        let mut player = at_the_list(pc);
        player.keys(&["Left"; 4]).wait_for("Duck Pond  ·  MINE.GDN", 0);
        player.keys(&["Up"]).wait_for("Redo", 40).keys(&["Esc", "Up", "Enter"]);
        player.wait_for("MINE.GDN", 40).keys(&["Up"]).wait_for("Redo", 40);
        player.click(centre(6, 1), MouseButtons::LEFT).keys(&["Esc"]).click_on("Save");
        player.wait_for("Replace GARDENS\\MINE.GDN", 5).keys(answer);
        assert_eq!(saved(&player, &format!("GARDENS\\{file}")).at(Tile::new(6, 1)), Ground::Soil);
        assert_eq!(player.drive.file("GARDENS\\MINE.GDN") == Some(SAMPLE), file != "MINE.GDN");
        player.keys(&["Esc", "Up", "Enter"]).wait_for(&format!("Duck Pond  ·  {file}"), 40);
    }
}

#[test]
fn a_map_of_the_released_game_is_never_written_over() {
    let mut map = [b"MAP".as_slice(), &[0; 47], &[15; 220]].concat();
    map[46] = 1;
    let mut pc = Pc::default();
    pc.drive.put("GARDENS\\OLD.MAP", &map);
    let mut player = at_the_list(pc);
    player.keys(&["Left"; 4]).keys(&["Up"]).wait_for("Redo", 40).keys(&["Esc"]).click_on("Save");
    player.wait_for("Saved as GARDENS\\OLD.GDN", 5);
    assert_eq!(player.drive.file("GARDENS\\OLD.MAP"), Some(&map[..]));
}

#[test]
fn every_tap_that_comes_while_the_list_paints_counts() {
    let mut player = at_the_list(Pc::default());
    for _ in 0..3 {
        player.hold("Left").release("Left");
    }
    player.wait_for("New garden", 5);
    player.hold("Left").release("Left").tap("Enter").wait_for("Match options", 60);
    player.wait_for("Night Market", 20);
}

#[test]
fn the_list_shows_burrows_only_if_the_match_will_have_them() {
    for (mode, has_burrows) in [("classic", false), ("party", true)] {
        let mut pc = Pc::default();
        pc.drive.put("TWOUP.INI", format!("[fruit]\nmode = {mode}\n").as_bytes());
        let sign = at_the_list(pc).picture().find_sprite(&twoup::art::fruit::BURROW_SIGNS[0]);
        assert_eq!(sign.is_some(), has_burrows, "{mode}");
    }
}

#[test]
fn a_full_or_protected_disk_loses_neither_the_file_nor_the_work() {
    for (room, is_protected, cause) in
        [(40, false, "disk is full"), (9_999, true, "write-protected")]
    {
        let mut player = with_a_bed(Pc::default());
        save_as_duck(&mut player).click(centre(6, 3), MouseButtons::LEFT);
        let (first, capacity) = (saved(&player, FILE), player.drive.capacity);
        player.drive.capacity = player.drive.files.values().map(Vec::len).sum::<usize>() + room;
        player.drive.is_write_protected = is_protected;
        player.keys(&["Esc", "Up", "Enter", "Enter"]).wait_for(cause, 5).keys(&["Enter"]);
        assert_eq!(saved(&player, FILE), first);
        (player.drive.capacity, player.drive.is_write_protected) = (capacity, false);
        player.keys(&["Esc", "Up", "Enter", "Enter"]).wait_for("17 of 17", 40);
        assert_eq!(saved(&player, FILE).at(Tile::new(6, 3)), Ground::Soil);
    }
}

/// Only the tiles near a stroke are painted again, and a change of theme paints them all.
#[test]
fn strokes_leave_the_same_picture_as_painting_afresh() {
    let mut player = at_the_list(Pc::default());
    player.keys(&["Up"]).wait_for("Redo", 40);
    for (step, brush) in (0..40).zip(["5", "2", "5", "6", "4", "9", "8", "1"].iter().cycle()) {
        player.tap(brush).click(centre(4 + step * 7 % 5, 3 + step * 5 % 4), MouseButtons::LEFT);
    }
    let look = |player: &mut Player| {
        let picture = player.point_at(Point::new(319, 199)).wait(2).picture();
        // Its colours cycle.
        let is_water = |[red, _, blue]: [u8; 3]| blue > red;
        let tiles = (32..144).flat_map(|y| (56..264).map(move |x| Point::new(x, y)));
        tiles.map(|at| Some(picture.at(at)).filter(|&it| !is_water(it))).collect::<Vec<_>>()
    };
    player.point_at(centre(0, 10)).wait(2);
    let piecemeal = look(&mut player);
    player.keys(&["Esc"]).click_on("Theme").keys(&["Esc", "U"]).point_at(centre(0, 10)).wait(2);
    assert!(look(&mut player) == piecemeal, "see {}", player.picture().save_evidence());
}

#[test]
fn rotating_is_remembered_and_moves_on_with_each_rematch() {
    let mut pc = Pc::default();
    pc.drive.put("TWOUP.INI", b"[fruit]\nseconds = 10\nhandicap = 5\n");
    let mut player = at_the_list(pc);
    player.keys(&["Left", "Enter"]).wait_for("Match options", 20);
    let mut player = player.restart("FRUIT /SEED:1 /RECORD:TOUR.REP");
    player.wait_for("Rotate", 0).click_on("Two players");
    for name in ["Old Orchard", "Kitchen Garden"] {
        player.wait(30).tap("Enter").wait_for("Rematch", 1_800).wait(40);
        let replay =
            twoup::store::Replay::from_bytes(player.drive.file("TOUR.REP").unwrap().into())
                .unwrap();
        assert!(String::from_utf8_lossy(&replay.setup.settings).contains(name));
        player.keys(&["Enter"]);
    }
}
