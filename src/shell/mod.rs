//! What every screen works with, and the one place where a frame ends.

mod arguments;
mod line;
mod meter;
mod notice;
mod pacer;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::any::Any;

pub use arguments::Arguments;
pub use line::Line;
pub use meter::{FrameCost, Meter};
pub use notice::Notice;
use pacer::Pacer;

use crate::art;
use crate::audio::{Audio, Effect};
use crate::engine::{Rng, crc32};
use crate::gfx::curves::FULL_BRIGHTNESS;
use crate::gfx::{Overlay, Point, Screen, Surface};
use crate::input::{Input, Key};
use crate::platform::{ExitCode, Platform};
use crate::store::{Ini, Preferences, Record, Records, Section};

/// After a stall the music catches up by this much at most, lest it gabble.
const MAX_AUDIO_TICKS: u32 = 4;
/// The frames for which a screen that has faded out waits for the speaker to finish.
const LONGEST_FAREWELL: u32 = 10;

/// Ends the program from any depth, by way of `?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exit {
    pub code: ExitCode,
    /// Printed in text mode, unless it is empty.
    pub message: String,
}

impl Exit {
    pub const QUIT: Self = Self::fine(String::new());

    pub const fn fine(message: String) -> Self {
        Self { code: ExitCode::Fine, message }
    }

    pub const fn bad_input(message: String) -> Self {
        Self { code: ExitCode::BadInput, message }
    }
}

pub type Flow<T> = Result<T, Exit>;

pub struct Shell<'a> {
    pub platform: &'a mut dyn Platform,
    pub screen: Screen,
    pub input: Input,
    pub audio: Audio,
    pub arguments: Arguments,
    pub meter: Meter,
    pub line: Line,
    /// Ticks since the start, for idle animation.
    pub time: u32,
    /// Differs for each scene, so that a menu knows when it has been painted over.
    pub scene: u32,
    /// Trouble with files, for the next menu to show.
    pub warnings: Vec<String>,
    /// Those that no menu had room for. They are printed on exit.
    pub unseen_warnings: Vec<String>,
    /// The list of players, which belongs to a layer above.
    pub(crate) kept: Option<Box<dyn Any>>,
    scenes_begun: u32,
    ini: Ini,
    records: Records,
    sections_read: Vec<&'static str>,
    /// The checksums of what is said only once, and has been.
    warned: Vec<u32>,
    notice: Notice,
    pacer: Pacer,
    next_seed: u32,
    is_fading_in: bool,
    /// The next frame may take long, and owes no ticks for it.
    is_fresh: bool,
    /// The last frame took longer than a refresh, with no such excuse.
    has_overrun: bool,
}

impl<'a> Shell<'a> {
    pub fn new(platform: &'a mut dyn Platform, arguments: Arguments) -> Self {
        let ini = Ini::load(platform);
        Self {
            screen: Screen::default(),
            input: Input::default(),
            audio: if arguments.no_sound { Audio::silent() } else { Audio::detect(platform) },
            meter: Meter::default(),
            line: Line::default(),
            time: 0,
            scene: 0,
            kept: None,
            scenes_begun: 0,
            warnings: ini.problems(),
            unseen_warnings: Vec::new(),
            ini,
            records: Records::default(),
            sections_read: Vec::new(),
            warned: Vec::new(),
            notice: Notice::default(),
            pacer: Pacer::default(),
            next_seed: arguments.seed.unwrap_or_else(|| platform.entropy()),
            is_fading_in: false,
            is_fresh: true,
            has_overrun: false,
            arguments,
            platform,
        }
    }

    /// Shows what has been drawn, waits for the next tick and reads the devices. Returns the ticks
    /// that are due: more than one only on a PC that cannot keep up.
    pub fn frame(&mut self) -> Flow<u32> {
        Line::send(self);
        self.draw_furniture();
        self.screen.compose();
        let ticks = self.present();
        self.time = self.time.wrapping_add(ticks);
        self.notice.pass(ticks);
        if self.is_fading_in {
            let brightness =
                (u32::from(self.screen.brightness()) + ticks).min(FULL_BRIGHTNESS.into());
            self.screen.set_brightness(brightness as u8);
        }
        for _ in 0..ticks.min(MAX_AUDIO_TICKS) {
            self.audio.tick(self.platform);
        }
        self.input.poll(self.platform);
        Line::receive(self);
        if self.input.was_pressed(Key::F3) {
            self.meter.toggle(&mut self.screen);
        }
        if self.input.wants_quit() { Err(Exit::QUIT) } else { Ok(ticks) }
    }

    /// Tells the screen whether the view's decoration should wait for the next frame.
    pub(crate) fn judge_time_left(&mut self) {
        let is_paced = !self.arguments.fast && !self.is_fresh;
        self.screen.set_rushed(is_paced && self.pacer.is_short_of_time(self.platform.now()));
        self.screen.note_overrun(self.has_overrun);
    }

    /// What lies over every screen.
    fn draw_furniture(&mut self) {
        self.screen.overlay.end_scene();
        self.notice.draw(&mut self.screen.overlay);
        self.meter.draw(&mut self.screen.overlay);
        let clear = self.screen.keep_clear.take();
        if let Some(mouse) = self.input.mouse.filter(|_| self.input.pointer_is_visible)
            && clear.is_none_or(|area| !area.overlaps(&art::ui::POINTER.area(mouse.at)))
        {
            pointer(&mut self.screen.overlay, mouse.at);
        }
    }

    fn present(&mut self) -> u32 {
        let composed = self.platform.now();
        let is_paced = !self.arguments.fast;
        self.pacer.pad_axes = self.input.pads.live_axes();
        let changes = self.screen.changed_areas();
        let dropped = is_paced.then(|| self.pacer.wait_to_show(self.platform, composed, changes));
        let began_copy = self.platform.now();
        self.screen.present(self.platform);
        let mut resumed = self.platform.now();
        self.meter.end_frame(composed, resumed.since(began_copy), dropped, &self.screen);
        self.has_overrun = is_paced && !self.is_fresh && self.meter.has_overrun();
        let mut ticks = 1;
        if core::mem::take(&mut self.is_fresh) {
            self.pacer.restart(resumed);
        } else if is_paced {
            ticks = self.pacer.take_ticks();
            while ticks == 0 {
                self.pacer.wait_for_retrace(self.platform, resumed);
                (ticks, resumed) = (self.pacer.take_ticks(), self.platform.now());
            }
        }
        self.meter.begin_frame(resumed);
        ticks
    }

    /// Fades out and clears the screen. What is painted next fades in by itself.
    pub fn new_scene(&mut self) -> Flow<()> {
        self.is_fading_in = false;
        let mut step = 1;
        while self.screen.brightness() > 0 {
            self.screen.set_brightness(self.screen.brightness().saturating_sub(step));
            self.screen.repeat_overlay();
            step = self.frame()?.min(FULL_BRIGHTNESS.into()) as u8;
        }
        // Painting a screen takes a while, for which the speaker would hold its note.
        for _ in 0..LONGEST_FAREWELL {
            if self.audio.is_beeping() {
                self.frame()?;
            }
        }
        self.audio.hush_speaker(self.platform);
        self.screen.clear();
        if self.scenes_begun == 0 {
            // A 386 has kept the player waiting long enough.
            self.screen.set_brightness(FULL_BRIGHTNESS);
        }
        self.scenes_begun += 1;
        self.scene = self.scenes_begun;
        self.is_fading_in = true;
        self.forgive_delay();
        self.input.settle();
        Ok(())
    }

    /// Time spent before the next frame is not owed to the game: for repaints and disk work.
    pub fn forgive_delay(&mut self) {
        self.is_fresh = true;
    }

    /// A line of news that shows for a few seconds, over any screen.
    pub fn notice(&mut self, text: &str) {
        self.notice = Notice::new(text);
        self.audio.play(Effect::Notice);
    }

    /// News that has been on the screen for a while must not cover a match.
    pub(crate) fn dismiss_old_notice(&mut self) {
        self.notice.dismiss_if_read();
    }

    /// The first is that of `/SEED`.
    pub fn next_seed(&mut self) -> u32 {
        let following = Rng::new(self.next_seed).next_u32();
        core::mem::replace(&mut self.next_seed, following)
    }

    /// For trouble with a file that is read again and again.
    pub(crate) fn warn_once(&mut self, warning: String) {
        if self.is_news(&warning) {
            self.warnings.push(warning);
        }
    }

    /// For trouble that would come back after every match.
    pub(crate) fn notice_once(&mut self, text: &str) {
        if self.is_news(text) {
            self.notice(text);
        }
    }

    fn is_news(&mut self, text: &str) -> bool {
        let sum = crc32(text.as_bytes());
        let is_news = !self.warned.contains(&sum);
        self.warned.extend(is_news.then_some(sum));
        is_news
    }

    pub(crate) fn warn_of_unknown_settings(&mut self, known: &[Section]) {
        self.warnings.extend(self.ini.unknown(known));
    }

    /// Each bad value is reported once, however often it is read.
    pub fn preferences<P: Preferences>(&mut self) -> P {
        let mut repeats = Vec::new();
        let is_first_reading = !self.sections_read.contains(&P::SECTION);
        if is_first_reading {
            self.sections_read.push(P::SECTION);
        }
        P::read(&mut self.ini, if is_first_reading { &mut self.warnings } else { &mut repeats })
    }

    /// Touches the disk only if something is unsaved. A failure gives a notice once, and the values
    /// still hold until the program ends.
    pub fn save_preferences<P: Preferences>(&mut self, preferences: &P) {
        let is_news = preferences.write(&mut self.ini);
        if let (Err(error), true) = (self.ini.save(self.platform), is_news) {
            self.notice(&format!("Settings not saved: {error}"));
        }
        self.forgive_delay();
    }

    /// An unreadable file gives a warning and the default.
    pub fn record<R: Record>(&mut self) -> R {
        let loaded = self.records.load_or_explain(self.platform);
        if let Some(error) = self.records.take_rescue() {
            self.notice(&format!("{}: {error}. Its spare copy is used.", R::FILE));
        }
        loaded.unwrap_or_else(|fault| {
            let fate = if fault.error.is_damage() {
                "be kept under another name"
            } else {
                "not be touched"
            };
            self.warnings.push(format!("{fault}. It will {fate}; starting afresh."));
            R::default()
        })
    }

    /// A failure gives a notice, and the record still holds until the program ends.
    pub fn save_record<R: Record>(&mut self, record: &R) {
        if let Err(error) = self.records.save(self.platform, record) {
            self.notice(&format!("{} not saved: {error}", R::FILE));
        }
        self.forgive_delay();
    }
}

/// The mouse's arrow.
pub fn pointer(overlay: &mut Overlay, at: Point) {
    overlay.sprite(&art::ui::POINTER, at);
}
