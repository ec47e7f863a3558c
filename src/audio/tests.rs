//! Plays everything on a simulated card and checks the registers.

use std::vec::Vec;

use proptest::prelude::*;

use super::data::{INSTRUMENTS, REST, SCRIPTS, SONGS};
use super::opl::MAX_WRITES_PER_TICK;
use super::voices::{EFFECTS, Pitch};
use super::*;
use crate::engine::TICKS_PER_SECOND;
use crate::host::SoundCard;
use crate::platform::PIT_HZ;

const THEMES: [Tune; 9] = [
    Tune::Title,
    Tune::Evening,
    Tune::Fruit,
    Tune::FruitDesert,
    Tune::FruitFrost,
    Tune::FruitNight,
    Tune::Grunion,
    Tune::GrunionVoyage,
    Tune::Mindless,
];
const JINGLES: [Tune; 4] = [Tune::Win, Tune::Lose, Tune::Draw, Tune::Fanfare];
const CARRIER_LEVELS: [usize; 9] = [0x43, 0x44, 0x45, 0x4B, 0x4C, 0x4D, 0x53, 0x54, 0x55];

struct Rig {
    audio: Audio,
    card: SoundCard,
}

impl Rig {
    fn new(has_opl: bool) -> Self {
        let mut card = SoundCard::default();
        card.has_opl = has_opl;
        let audio = Audio::detect(&mut card);
        card.opl_writes.clear();
        Self { audio, card }
    }

    fn playing(tune: Tune) -> Self {
        let mut rig = Self::new(true);
        rig.audio.play_tune(tune);
        rig
    }

    /// The tick and channel of each note that starts.
    fn run(&mut self, ticks: u32) -> Vec<(u32, usize)> {
        let mut notes = Vec::new();
        for tick in 0..ticks {
            let (mut registers, before) = (self.card.registers, self.card.opl_writes.len());
            self.audio.tick(&mut self.card);
            let writes = &self.card.opl_writes[before..];
            assert!(writes.len() <= MAX_WRITES_PER_TICK.into());
            for &(register, value) in writes {
                let old = core::mem::replace(&mut registers[usize::from(register)], value);
                if (0xB0..=0xB8).contains(&register) && value & !old & 0x20 != 0 {
                    notes.push((tick, usize::from(register - 0xB0)));
                }
            }
        }
        notes
    }

    fn effect_hertz(&self) -> Vec<u32> {
        let held = EFFECTS.filter_map(|channel| self.card.hertz(channel));
        held.map(|hertz| hertz.round() as u32).collect()
    }

    fn speaker_hertz(&self) -> Option<u32> {
        let divisor = (*self.card.speaker_writes.last()?)?;
        Some((f64::from(PIT_HZ) / f64::from(divisor.get())).round() as u32)
    }
}

/// The ticks before a tune's loop, and in it.
fn lengths(tune: Tune) -> (u32, u32) {
    let song = &SONGS[tune as usize];
    let bar = u32::from(song.bar_steps) * u32::from(song.step_ticks[0] + song.step_ticks[1]) / 2;
    let ticks = |entries: usize| (entries / song.levels.len()) as u32 * bar;
    let start = song.loop_to.unwrap_or(song.order_length);
    (ticks(start), ticks(song.order_length - start))
}

#[test]
fn an_empty_slot_costs_one_read_and_leaves_the_speaker() {
    let rig = Rig::new(false);
    assert_eq!((rig.audio.device(), rig.card.status_reads), (Device::Speaker, 1));
    assert_eq!(Rig::new(true).audio.device(), Device::AdLib);
}

#[test]
fn a_port_that_always_reads_the_same_is_no_card() {
    struct Stuck(u8, u32);
    impl Sound for Stuck {
        fn write_opl(&mut self, _: u8, _: u8) {}
        fn set_speaker(&mut self, _: Option<core::num::NonZeroU16>) {}
        fn read_opl_status(&mut self) -> u8 {
            self.1 += 1;
            self.0
        }
    }
    for status in 0..=u8::MAX {
        let mut port = Stuck(status, 0);
        assert_eq!(Audio::detect(&mut port).device(), Device::Speaker);
        assert!(port.1 <= 2_001);
    }
}

#[test]
fn silent_audio_touches_nothing() {
    let mut rig = Rig { audio: Audio::silent(), card: SoundCard::default() };
    rig.audio.play_tune(Tune::Win);
    rig.audio.play(Effect::Go);
    rig.run(100);
    rig.audio.silence(&mut rig.card);
    assert!(rig.card.opl_writes.is_empty() && rig.card.speaker_writes.is_empty());
}

#[test]
fn every_key_is_within_five_cents() {
    for key in 3..96 {
        let wanted = 440.0 * ((f64::from(key) - 57.0) / 12.0).exp2();
        let pitch = Pitch::of_key(key);
        let chip = f64::from(pitch.f_number()) * 49_716.0 / f64::from(1 << (20 - pitch.octave()));
        let speaker = f64::from(PIT_HZ) / f64::from(pitch.pit_divisor().unwrap().get());
        for hertz in [chip, speaker] {
            assert!((hertz / wanted).log2().abs() * 1200.0 < 5.0, "key {key} is {hertz} Hz");
        }
    }
}

#[test]
fn a_shift_moves_an_effect_by_semitones() {
    for (semitones, hertz) in [(0, 440), (12, 880), (-5, 330)] {
        let (mut chip, mut speaker) = (Rig::new(true), Rig::new(false));
        for rig in [&mut chip, &mut speaker] {
            rig.audio.play_shifted(Effect::Countdown, semitones);
            rig.run(1);
        }
        assert_eq!(chip.effect_hertz(), [hertz]);
        assert_eq!(speaker.speaker_hertz(), Some(hertz));
    }
}

#[test]
fn a_slide_rises_on_every_tick_to_its_last_note() {
    let mut rig = Rig::new(true);
    rig.audio.play(Effect::Gather);
    let heard = [(); 4].map(|()| (rig.run(1).len(), rig.effect_hertz()[0]));
    assert_eq!(heard, [(1, 440), (0, 554), (0, 698), (0, 880)]);
}

#[test]
fn every_effect_sounds_each_tone_ends_and_is_like_no_other() {
    let mut heard = Vec::new();
    for (effect, script) in Effect::ALL.into_iter().zip(&SCRIPTS) {
        let (mut chip, mut speaker) = (Rig::new(true), Rig::new(false));
        chip.audio.play(effect);
        speaker.audio.play(effect);
        let tones = script.tones.iter().filter(|tone| tone.from != REST).count();
        assert_eq!(chip.run(2 * TICKS_PER_SECOND).len(), tones, "{effect:?}");
        speaker.run(2 * TICKS_PER_SECOND);
        assert!(chip.card.is_silent() && speaker.card.is_silent(), "{effect:?} goes on");
        assert!(speaker.card.opl_writes.is_empty() && !speaker.card.speaker_writes.is_empty());
        assert!(!heard.contains(&chip.card.opl_writes), "{effect:?} has a twin");
        heard.push(chip.card.opl_writes);
    }
}

#[test]
fn a_fourth_effect_replaces_only_one_that_matters_no_more() {
    let mut rig = Rig::new(true);
    for effect in [Effect::Go, Effect::Countdown, Effect::Notice] {
        rig.audio.play(effect);
    }
    assert_eq!(rig.run(3).len(), 3);
    rig.audio.play(Effect::MenuMove);
    assert_eq!(rig.run(1), []);
    rig.audio.play(Effect::RoundWon);
    rig.run(1);
    assert_eq!(rig.effect_hertz(), [880, 440, 392]);
}

#[test]
fn a_repeated_effect_keeps_to_one_voice() {
    let mut rig = Rig::new(true);
    for _ in 0..5 {
        rig.audio.play(Effect::Go);
        assert_eq!(rig.run(2), [(0, EFFECTS.start)]);
    }
}

#[test]
fn the_speaker_plays_the_effect_that_matters_most_then_the_jingle_but_no_theme() {
    let mut rig = Rig::new(false);
    rig.audio.play_tune(Tune::Title);
    rig.run(200);
    assert_eq!(rig.card.speaker_writes, []);
    rig.audio.play_tune(Tune::Lose);
    rig.audio.play(Effect::Countdown);
    rig.audio.play(Effect::MenuMove);
    rig.run(1);
    assert_eq!(rig.speaker_hertz(), Some(440));
    rig.run(14);
    assert_eq!(rig.speaker_hertz(), Some(784));
}

#[test]
fn themes_last_45_seconds_use_every_voice_and_loop_in_time() {
    for tune in THEMES {
        let (intro, lap) = lengths(tune);
        assert!(lap >= 45 * TICKS_PER_SECOND, "{tune:?} loops after {lap} ticks");
        let mut rig = Rig::playing(tune);
        rig.run(intro);
        let first = rig.run(lap);
        assert!(MUSIC.into_iter().all(|voice| first.iter().any(|note| note.1 == voice)));
        assert_eq!(rig.run(lap).len(), first.len(), "{tune:?}");
        let writes = rig.card.opl_writes.len() as u32;
        assert!(writes < 2 * (intro + 2 * lap), "{tune:?} makes {writes} writes");
    }
}

#[test]
fn jingles_play_once() {
    for tune in JINGLES {
        let mut rig = Rig::playing(tune);
        assert!(rig.run(lengths(tune).0 + 5).len() > 20);
        assert!(rig.card.is_silent() && rig.audio.tune().is_none(), "{tune:?}");
        assert_eq!(rig.run(500), []);
    }
}

#[test]
fn asking_for_the_tune_that_is_playing_changes_nothing() {
    let (mut asked, mut left) = (Rig::playing(Tune::Fruit), Rig::playing(Tune::Fruit));
    assert_eq!(asked.run(100), left.run(100));
    asked.audio.play_tune(Tune::Fruit);
    assert_eq!(asked.run(300), left.run(300));
}

#[test]
fn hurrying_plays_the_same_notes_a_fifth_to_a_third_faster() {
    for tune in THEMES {
        let mut hurried = Rig::playing(tune);
        hurried.audio.set_hurry(true);
        let (slow, fast) = (Rig::playing(tune).run(2_000), hurried.run(2_000));
        let last = slow.len() - 1;
        assert!((120..=135).contains(&(100 * slow[last].0 / fast[last].0)), "{tune:?}");
    }
}

#[test]
fn a_storm_of_effects_neither_drops_nor_delays_a_note_of_the_tune() {
    let mut rig = Rig::playing(Tune::Title);
    let mut heard = Vec::new();
    for (tick, &effect) in (0..2_000).zip(Effect::ALL.iter().cycle()) {
        rig.audio.play(effect);
        let music = rig.run(1).into_iter().filter(|note| MUSIC.contains(&note.1));
        heard.extend(music.map(|(_, voice)| (tick, voice)));
    }
    assert_eq!(heard, Rig::playing(Tune::Title).run(2_000));
}

#[test]
fn the_volumes_are_separate() {
    let levels = |music, effects| {
        let mut rig = Rig::playing(Tune::Title);
        rig.audio.set_volumes(music, effects);
        rig.audio.play(Effect::Go);
        rig.run(10);
        [MUSIC.start, EFFECTS.start]
            .map(|voice| rig.card.hertz(voice).map(|_| rig.card.registers[CARRIER_LEVELS[voice]]))
    };
    let [music, effect] = levels(10, 10);
    for volume in 1..10 {
        assert!(levels(volume, 10)[0] > levels(volume + 1, 10)[0]);
        assert!(levels(10, volume)[1] > levels(10, volume + 1)[1]);
        assert_eq!([levels(10, volume)[0], levels(volume, 10)[1]], [music, effect]);
    }
    assert_eq!((levels(0, 10), levels(10, 0)), ([None, effect], [music, None]));
    assert_eq!(levels(255, 255), [music, effect]);
}

#[derive(Clone, Debug)]
enum Call {
    Play(Effect, i8),
    Tune(Tune),
    Stop,
    Hurry(bool),
    Volumes(u8, u8),
    Silence,
}

fn call() -> impl Strategy<Value = Call> {
    use prop::sample::select;
    prop_oneof![
        6 => (select(&Effect::ALL[..]), any::<i8>()).prop_map(|(e, shift)| Call::Play(e, shift)),
        2 => select(&Tune::ALL[..]).prop_map(Call::Tune),
        1 => Just(Call::Stop),
        1 => any::<bool>().prop_map(Call::Hurry),
        1 => (0..12_u8, 0..12_u8).prop_map(|(music, effects)| Call::Volumes(music, effects)),
        1 => Just(Call::Silence),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(388),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_calls_leave_a_note_stuck_or_on_half_an_instrument(
        has_opl: bool,
        abruptly: bool,
        calls in prop::collection::vec((call(), 0..9_u32), 1..60),
    ) {
        let mut rig = Rig::new(has_opl);
        for (call, ticks) in calls {
            match call {
                Call::Play(effect, shift) => rig.audio.play_shifted(effect, shift),
                Call::Tune(tune) => rig.audio.play_tune(tune),
                Call::Stop => rig.audio.stop_tune(),
                Call::Hurry(hurry) => rig.audio.set_hurry(hurry),
                Call::Volumes(music, effects) => rig.audio.set_volumes(music, effects),
                Call::Silence => rig.audio.silence(&mut rig.card),
            }
            for _ in 0..ticks {
                for (_, voice) in rig.run(1) {
                    let wanted = &INSTRUMENTS[usize::from(rig.audio.voices.each[voice].instrument)];
                    let carrier = rig.card.registers[CARRIER_LEVELS[voice] + 0x20];
                    prop_assert_eq!(carrier, wanted.carrier.attack_decay);
                    prop_assert_eq!(rig.card.registers[0xC0 + voice] >> 1 & 7, wanted.feedback);
                }
            }
        }
        if abruptly {
            rig.audio.silence(&mut rig.card);
            prop_assert!(!has_opl || CARRIER_LEVELS.iter().all(|&at| rig.card.registers[at] == 63));
        } else {
            rig.audio.stop_tune();
            rig.run(2 * TICKS_PER_SECOND);
        }
        prop_assert!(rig.card.is_silent());
    }
}
