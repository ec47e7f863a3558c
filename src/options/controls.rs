//! The `[controls]` section of the INI: keys, devices and pad calibration.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::engine::Seat;
use crate::input::{
    Axis, BUTTON_NAMES, Bindings, Device, KEYS_PER_BUTTON, Key, Keys, Layout, PadMode, Pads,
};
use crate::shell::Shell;
use crate::store::{Fields, Preferences};

pub const DEVICES: [(Device, &str); 4] = [
    (Device::Any, "Any"),
    (Device::Keyboard, "Keyboard"),
    (Device::Pad, "Pad"),
    (Device::Mouse, "Mouse"),
];
pub const PAD_MODES: [(PadMode, &str); 2] =
    [(PadMode::OnePad, "One pad"), (PadMode::TwoPads, "Two pads")];
const AXIS_KEYS: [&str; 4] = ["pad1_x", "pad1_y", "pad2_x", "pad2_y"];

#[derive(Clone, Default)]
pub struct ControlOptions {
    pub bindings: Bindings,
    pub devices: [Device; 2],
    pub pad_mode: PadMode,
    /// `None` for an axis that is centred at start-up.
    pub calibration: [Option<Axis>; 4],
}

impl ControlOptions {
    pub fn apply(&self, shell: &mut Shell) {
        shell.input.rebind(&self.bindings);
        shell.input.devices = self.devices;
        if !shell.arguments.no_joy {
            shell.input.pads = Pads::probe(shell.platform, self.pad_mode);
            for (axis, measured) in shell.input.pads.axes.iter_mut().zip(self.calibration) {
                *axis = measured.unwrap_or(*axis);
            }
        }
    }

    /// A key can work only one button, and the other might be left with none.
    fn refuse_shared_keys(&mut self, fields: &mut Fields) {
        let all = self.bindings.keys.as_flattened();
        let mut is_shared = false;
        for (index, keys) in all.iter().enumerate() {
            if keys.iter().any(|key| all.iter().filter(|others| others.contains(key)).count() > 1) {
                let key = ini_key(
                    Seat::BOTH[index / BUTTON_NAMES.len()],
                    BUTTON_NAMES[index % BUTTON_NAMES.len()],
                );
                fields.complain(&key, "shares a key with another button; using the default keys");
                is_shared = true;
            }
        }
        if is_shared {
            self.bindings = Bindings::default();
        }
    }
}

impl Preferences for ControlOptions {
    const SECTION: &'static str = "controls";

    fn fields(&mut self, fields: &mut Fields) {
        for seat in Seat::BOTH {
            fields.choice(&ini_key(seat, "device"), &mut self.devices[seat], &DEVICES);
            for (keys, button) in self.bindings.keys[seat].iter_mut().zip(BUTTON_NAMES) {
                let key = ini_key(seat, button);
                fields.custom(&key, &ini_names(keys), &mut |text| {
                    parse_keys(text).map(|it| *keys = it)
                });
            }
        }
        self.refuse_shared_keys(fields);
        fields.choice("pads", &mut self.pad_mode, &PAD_MODES);
        for (axis, key) in self.calibration.iter_mut().zip(AXIS_KEYS) {
            let text =
                axis.map_or("auto".into(), |it| format!("{}, {}, {}", it.low, it.centre, it.high));
            fields.custom(key, &text, &mut |text| parse_axis(text).map(|it| *axis = it));
        }
    }
}

fn ini_key(seat: Seat, button: &str) -> String {
    let mut key = format!("player{}_{button}", seat.number());
    key.make_ascii_lowercase();
    key
}

/// By where they are on a US keyboard, so that a file means the same under any layout.
fn ini_names(keys: &[Key]) -> String {
    keys.iter().filter_map(|key| key.name()).collect::<Vec<_>>().join(", ")
}

/// By what is printed on them, but with words for the arrows.
pub fn key_names(layout: &Layout, keys: &[Key], separator: &str) -> String {
    let name = |&key: &Key| match layout.legend(key) {
        legend if legend == key.legend() => key.name(),
        legend => Some(legend),
    };
    keys.iter().filter_map(name).collect::<Vec<_>>().join(separator)
}

fn parse_keys(text: &str) -> Result<Keys, String> {
    let needs = || format!("1 to {KEYS_PER_BUTTON} keys such as W, Num 8, R Ctrl (not Esc or F3)");
    let mut keys = Keys::new();
    for name in text.split(',') {
        let key = Key::named(name).filter(|key| !key.is_reserved()).ok_or_else(needs)?;
        keys.try_push(key).map_err(|_| needs())?;
    }
    Ok(keys)
}

fn parse_axis(text: &str) -> Result<Option<Axis>, String> {
    let numbers: Vec<_> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    match numbers[..] {
        _ if text.eq_ignore_ascii_case("auto") => Ok(None),
        [Some(low), Some(centre), Some(high)] if low < centre && centre < high => {
            Ok(Some(Axis { low, centre, high }))
        }
        _ => Err("auto, or three rising numbers".into()),
    }
}
