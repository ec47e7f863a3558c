//! Sound, keys, pads and the device test.

mod calibration;
mod controls;
mod device_test;
mod keys;
mod sound;

use alloc::format;
use alloc::vec::Vec;

use controls::{ControlOptions, DEVICES, PAD_MODES};
pub use keys::set_up_keys;
pub use sound::SoundOptions;

use crate::engine::Seat;
use crate::shell::{Flow, Shell};
use crate::store::Section;
use crate::ui::{Described, Item, Menu, Pick, SettingKey, Theme, cycled, new_plain_scene};

pub const SECTIONS: &[Section] = &[Section::of::<SoundOptions>(), Section::of::<ControlOptions>()];

const PAD_MODE_HELP: [&str; 2] = [
    "One pad has four buttons. Switch a GamePad Pro to one player, not to GrIP.",
    "Two buttons each, on a Y-cable. Switch a GamePad to autofire, a Pro to two players.",
];

#[derive(Clone, Copy)]
enum Row {
    Volume(SettingKey),
    Device(Seat),
    Keys(Seat),
    PadMode,
    Calibrate,
    Test,
    Back,
}

/// Starts the devices as `TWOUP.INI` and the command line say.
pub fn apply_saved(shell: &mut Shell) {
    shell.preferences::<SoundOptions>().apply(&mut shell.audio);
    shell.preferences::<ControlOptions>().apply(shell);
    if !shell.arguments.no_mouse {
        shell.input.start_mouse(shell.platform);
    }
}

pub fn menu(shell: &mut Shell) -> Flow<()> {
    let (mut sound, mut controls): (SoundOptions, ControlOptions) =
        (shell.preferences(), shell.preferences());
    let mut menu = Menu::centred(240, Theme::TITLE).titled("Options").with_help_lines(2);
    loop {
        if menu.is_stale(shell) {
            new_plain_scene(shell)?;
        }
        let items = items(shell, &sound, &controls);
        match menu.run(shell, &items)? {
            Pick::Adjust(Row::Volume(volume), step) => {
                sound.adjust(volume, step);
                sound.apply(&mut shell.audio);
            }
            Pick::Adjust(Row::Device(seat), step) => {
                controls.devices[seat] =
                    cycled(controls.devices[seat], &DEVICES.map(|it| it.0), step);
                shell.input.devices = controls.devices;
            }
            Pick::Adjust(Row::PadMode, step) => {
                controls.pad_mode = cycled(controls.pad_mode, &PAD_MODES.map(|it| it.0), step);
                controls.apply(shell);
            }
            Pick::Choose(Row::Keys(seat)) => keys::rebind(shell, seat, &mut controls.bindings)?,
            Pick::Choose(Row::Calibrate) => calibration::run(shell, &mut controls)?,
            Pick::Choose(Row::Test) => {
                // Finds a pad that was plugged in after the start.
                controls.apply(shell);
                device_test::run(shell)?;
            }
            Pick::Choose(Row::Back) | Pick::Back => break,
            _ => {}
        }
    }
    shell.save_preferences(&sound);
    shell.save_preferences(&controls);
    Ok(())
}

fn items(shell: &Shell, sound: &SoundOptions, controls: &ControlOptions) -> Vec<Item<Row>> {
    let heard_on = format!("Sound device: {}.", shell.audio.device().name());
    let volumes =
        sound.rows(|key| Some(Row::Volume(key))).into_iter().map(|item| item.help(&heard_on));
    let device = |seat: Seat| {
        let (label, name) =
            (format!("Player {} uses", seat.number()), DEVICES[controls.devices[seat] as usize].1);
        Item::choice(Row::Device(seat), &label, name)
            .help("Who gets the pad or the mouse when two people play. Keys always work too.")
    };
    let keys = |seat: Seat| {
        let label = format!("Player {} keys", seat.number());
        Item::detail(Row::Keys(seat), &label, &shell.input.directions_legend(Some(seat)))
            .help("Someone who plays alone may use either player's keys.")
    };
    let has_port = !shell.arguments.no_joy;
    let port_help =
        |help| if has_port { help } else { "The game port is left alone, because of /NOJOY." };
    let found = (0..2).filter(|&pad| shell.input.pads.is_plugged_in(pad)).count();
    let others = [
        device(Seat::One),
        device(Seat::Two),
        keys(Seat::One),
        keys(Seat::Two),
        Item::choice(Row::PadMode, "Game port", PAD_MODES[controls.pad_mode as usize].1)
            .help(port_help(PAD_MODE_HELP[controls.pad_mode as usize]))
            .enabled(has_port),
        Item::detail(Row::Calibrate, "Calibrate pads", ["None found", "1 found", "2 found"][found])
            .help(port_help(
                "Pads centre themselves. Calibrate if a direction sticks or is missed.",
            ))
            .enabled(has_port),
        Item::action(Row::Test, "Test keys, pads and mouse")
            .help("Shows what is held, so that you can find keys that block one another."),
        Item::action(Row::Back, "Back").help("Changes are kept in TWOUP.INI."),
    ];
    volumes.chain(others).collect()
}
