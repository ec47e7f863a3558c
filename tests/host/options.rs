//! The title and the options, as a player meets them.

use twoup::gfx::Point;
use twoup::host::{Pc, Player};
use twoup::platform::{ExitCode, MouseButtons};

const AT_REST: [Option<u16>; 4] = [Some(600), Some(600), None, None];

fn in_options(pc: Pc) -> Player {
    let mut player = Player::start(pc, "");
    player.click_on("Options").wait_for("Game port", 0);
    player
}

fn ini(player: &Player) -> String {
    String::from_utf8_lossy(player.drive.file("TWOUP.INI").unwrap_or_default()).into_owned()
}

#[test]
fn two_escapes_quit_in_silence_with_nothing_written() {
    let mut player = Player::start(Pc::default(), "");
    assert_eq!(player.wait(100).keys(&["Esc"]).exit_code, None);
    assert_eq!(player.keys(&["Esc"]).exit_code, Some(ExitCode::Fine));
    assert!(!player.is_in_graphics && player.sound.is_silent() && player.drive.files.is_empty());
}

#[test]
fn ctrl_alt_del_quits_from_any_depth_even_within_one_frame() {
    let mut player = in_options(Pc::default());
    player.hold("L Ctrl").hold("R Alt").hold("Delete").release("L Ctrl").release("R Alt");
    assert_eq!(player.release("Delete").wait(2).exit_code, Some(ExitCode::Fine));
}

#[test]
fn the_help_a_bad_argument_and_no_vga_each_print_and_set_the_errorlevel() {
    for (line, has_vga, code, words) in [
        ("/?", false, ExitCode::Fine, "/GARDEN:file"),
        ("/WARP", true, ExitCode::BadInput, "/WARP: no such option"),
        ("", false, ExitCode::MissingHardware, "needs a VGA"),
    ] {
        let mut pc = Pc::default();
        pc.has_vga = has_vga;
        assert_eq!(pc.run(line), code);
        assert!(pc.output.contains(words), "{}", pc.output);
    }
}

#[test]
fn devices_that_are_switched_off_are_never_touched() {
    let mut player = Player::start(Pc::default(), "/NOSOUND /NOJOY /NOMOUSE");
    player.click(Point::new(50, 100), MouseButtons::LEFT).wait(50).wait_for("Credits", 0);
    assert_eq!((player.game_port_reads, player.sound.opl_writes.len()), (0, 0));
}

#[test]
fn a_rebound_key_is_saved_and_works_after_a_restart() {
    let mut player = in_options(Pc::default());
    player.click_on("Player 2 keys").click_on("Down").keys(&["K", "Esc", "Esc"]);
    assert!(ini(&player).contains("player2_down = K\r\n"), "{}", ini(&player));
    let mut player = player.restart("");
    player.keys(&["K", "K", "Right", "Right", "Enter"]).wait_for("W A K D", 0);
}

#[test]
fn a_pad_alone_can_calibrate_itself() {
    let mut pc = Pc::default();
    pc.game_port.axes = AT_REST;
    let mut player = Player::start(pc, "");
    let (up, down, left, right, fire) =
        ((600, 90, 0), (600, 1100, 0), (80, 600, 0), (1200, 600, 0), (600, 600, 1));
    let back = (600, 600, 2);
    let to_calibration = [up, right, right, fire, up, up, up, fire, fire];
    for (x, y, buttons) in to_calibration.into_iter().chain([up, down, left, right, fire, back]) {
        (player.game_port.axes, player.game_port.buttons) =
            ([Some(x), Some(y), None, None], buttons);
        player.wait(2);
        (player.game_port.axes, player.game_port.buttons) = (AT_REST, 0);
        player.wait(20);
    }
    assert!(
        ini(&player).contains("pad1_x = 80, 600, 1200\r\npad1_y = 90, 600, 1100\r\npad2_x = auto"),
        "{}",
        ini(&player)
    );
}

#[test]
fn the_device_test_names_held_keys() {
    let mut player = in_options(Pc::default());
    player.click_on("Test keys").hold("W").hold("Left").hold("R Ctrl");
    player
        .wait_for("3 held: W, Left, R Ctrl", 10)
        .release("Left")
        .wait_for("2 held: W, R Ctrl", 10);
}

#[test]
fn a_bad_value_is_shown_with_its_line() {
    let mut pc = Pc::default();
    pc.drive.put("TWOUP.INI", b"[sound]\r\nmusic = loud\r\n");
    Player::start(pc, "").wait_for("TWOUP.INI line 2: music is \"loud\"", 20);
}

#[test]
fn a_key_given_to_two_buttons_is_reported() {
    let mut pc = Pc::default();
    pc.drive.put("TWOUP.INI", b"[controls]\nplayer1_a = Space");
    Player::start(pc, "").wait_for("line 2: player1_a shares a key", 20);
}

#[test]
fn a_disk_that_takes_nothing_gives_a_notice_and_the_setting_still_holds() {
    for (capacity, is_write_protected, cause) in
        [(10, false, "disk is full"), (9999, true, "write-protected")]
    {
        let mut player = in_options(Pc::default());
        (player.drive.capacity, player.drive.is_write_protected) = (capacity, is_write_protected);
        player.click_on("Game port").keys(&["Esc"]).wait_for(cause, 0);
        player.click_on("Options").wait_for("Two pads", 0);
        assert!(player.drive.files.is_empty());
    }
}
