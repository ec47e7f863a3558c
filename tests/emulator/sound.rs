//! Records what the emulated PC plays and listens to it.

use std::f64::consts::TAU;
use std::io::{Write, stderr};

use crate::support::*;

const FULL_VOLUME: &str = "[sound]\nmusic = 10\neffects = 10\n";
/// A step of the title theme.
const STEP_SECONDS: f64 = 8.0 / 70.0;
/// How the title theme opens: semitones above concert A, and steps.
const TITLE_MELODY: [(i32, u32); 9] =
    [(6, 8), (11, 4), (6, 4), (8, 8), (13, 8), (3, 6), (10, 6), (7, 2), (8, 8)];
/// The last note of the effect `menu-confirm`.
const HIGH_C: i32 = 15;

fn recording() -> Pc {
    Pc::slow().capture(Capture::Audio).file("TWOUP.INI", FULL_VOLUME)
}

fn without_card(pc: Pc) -> Pc {
    pc.set("sblaster sbtype=none").set("sblaster oplmode=none")
}

/// Starts the game, does `play`, and quits in the middle of whatever is sounding.
fn record(pc: &Pc, arguments: &str, play: impl Fn(&mut Session) -> Result<()>) -> Result<Audio> {
    let mut session = pc.start(arguments)?;
    session.wait_for_picture()?;
    play(&mut session)?;
    session.hold("lctrl lalt delete", 0.1)?;
    session.wait_for_exit()?.audio()
}

fn choose_from_the_title(session: &mut Session) -> Result<()> {
    session.wait(1.0)?;
    session.tap("enter")?;
    session.wait(1.0)
}

fn seconds(audio: &Audio) -> f64 {
    audio.samples.len() as f64 / f64::from(audio.rate)
}

fn part(audio: &Audio, from: f64, length: f64) -> &[i16] {
    let index = |time| ((time * f64::from(audio.rate)) as usize).min(audio.samples.len());
    &audio.samples[index(from)..index(from + length)]
}

/// By the steps between samples, since an idle speaker may rest away from zero.
fn is_silent(samples: &[i16]) -> bool {
    assert!(samples.len() > 100, "too little was recorded");
    samples.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 4)
}

/// The amplitude of one frequency, under a Hann window.
fn amplitude(samples: &[i16], cycles_per_sample: f64) -> f64 {
    let count = samples.len() as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (time, &sample) in (0..).map(f64::from).zip(samples) {
        let value = f64::from(sample) * (1.0 - (TAU * time / count).cos());
        let (sine, cosine) = (TAU * time * cycles_per_sample).sin_cos();
        (real, imaginary) = (real + value * cosine, imaginary + value * sine);
    }
    2.0 * real.hypot(imaginary) / count
}

/// The note is loud, and stands well above the semitone on either side.
fn has_note(audio: &Audio, semitones: i32, from: f64, length: f64) -> bool {
    let level = |semitones| {
        let hertz = 440.0 * (f64::from(semitones) / 12.0).exp2();
        amplitude(part(audio, from, length), hertz / f64::from(audio.rate))
    };
    let note = level(semitones);
    note > 300.0 && note > 2.0 * level(semitones - 1).max(level(semitones + 1))
}

/// Every time at which something could start, 20 ms apart.
fn moments(audio: &Audio) -> impl Iterator<Item = f64> {
    (0..(seconds(audio) * 50.0) as u32).map(|moment| f64::from(moment) / 50.0)
}

fn has_melody(audio: &Audio, transposed: i32, step_seconds: f64) -> bool {
    moments(audio).any(|mut time| {
        TITLE_MELODY.iter().all(|&(note, steps)| {
            let (from, length) = (time, f64::from(steps) * step_seconds);
            time += length;
            has_note(audio, note + transposed, from, length)
        })
    })
}

/// The recording goes on for three seconds after the program.
fn assert_sound_then_silence(audio: &Audio) {
    let end = seconds(audio);
    assert!(!is_silent(part(audio, 0.0, end - 2.5)), "nothing was played");
    assert!(is_silent(part(audio, end - 2.5, 2.5)), "sound goes on at the DOS prompt");
}

#[test]
fn the_title_theme_is_in_tune_and_in_time_and_stops_on_exit() -> Result<()> {
    under_every_host(|host| {
        let audio = record(&recording().host(host), "", |session| session.wait(7.0))?;
        assert!(has_melody(&audio, 0, STEP_SECONDS));
        assert!(!has_melody(&audio, 1, STEP_SECONDS), "the test cannot tell pitches apart");
        assert!(!has_melody(&audio, 0, STEP_SECONDS * 0.8), "the test cannot tell tempos apart");
        assert_sound_then_silence(&audio);
        Ok(())
    })
}

#[test]
fn a_match_at_full_volume_is_loud_but_does_not_clip() -> Result<()> {
    let audio = record(&recording(), "MINDLESS /DEMO /SEED:1", |session| session.wait(15.0))?;
    let peak = audio.samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0);
    writeln!(stderr(), "the loudest sample of a match is {peak}")?;
    assert!((6_000..30_000).contains(&peak));
    Ok(())
}

#[test]
fn without_a_card_the_speaker_plays_effects_and_no_theme() -> Result<()> {
    let audio = record(&without_card(recording()), "", choose_from_the_title)?;
    assert!(moments(&audio).any(|time| has_note(&audio, HIGH_C, time, 0.08)));
    let sounding = audio.samples.chunks_exact(audio.rate as usize / 50).filter(|c| !is_silent(c));
    assert!(sounding.count() < 25, "more than half a second of sound");
    assert_sound_then_silence(&audio);
    Ok(())
}

#[test]
fn nosound_plays_nothing() -> Result<()> {
    let audio = record(&recording(), "/NOSOUND", choose_from_the_title)?;
    assert!(seconds(&audio) > 5.0 && is_silent(&audio.samples));
    Ok(())
}

#[test]
fn a_crash_leaves_silence() -> Result<()> {
    under_every_host(|host| {
        for crash in ["/CRASH:PANIC", "/CRASH:FAULT"] {
            let outcome = recording().host(host).run(crash)?;
            assert_eq!(outcome.errorlevel, 3);
            assert_sound_then_silence(&outcome.audio()?);
        }
        Ok(())
    })
}

#[test]
fn no_note_is_held_while_the_game_waits_for_its_disk() -> Result<()> {
    let audio = record(&recording(), "", |session| {
        session.wait(1.0)?;
        std::fs::remove_file(session.drive_c().join("TWOUP.EXE"))?;
        session.tap("enter")?;
        session.wait(6.0)
    })?;
    let last_sound =
        (0..seconds(&audio) as u32).rfind(|&at| !is_silent(part(&audio, at.into(), 1.0)));
    assert!(last_sound.is_some_and(|at| f64::from(at) < seconds(&audio) - 4.0), "{last_sound:?}");
    Ok(())
}
