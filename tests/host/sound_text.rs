//! The compiler of `assets/sound/`: what it makes of good text and what it says about bad.

use twoup_assets::sound::{self, Source};

const INSTRUMENTS: &str = "\
    lead 0 | sine 1 30 15 5 2 7 hold | sine 1 0 15 5 2 7
    drum 7 | sine 1 30 15 5 2 7 | sine 1 0 15 5 2 7 | c2";
const EFFECTS: &str = "big-pop 5 0 @lead c4:2";
const TUNE_HEAD: &str = "ticks 8\nbar 4\nvoice top lead 0\nvoice low lead 0\nsection A\n";

fn compile(instruments: &str, effects: &str, tune: &str) -> Result<String, String> {
    let source = |path: &str, text: &str| Source { path: path.into(), text: text.into() };
    sound::compile(
        &source("instruments.txt", instruments),
        &[source("effects.txt", effects)],
        &[source("tune.txt", &format!("{TUNE_HEAD}{tune}"))],
    )
}

fn tune(text: &str) -> Result<String, String> {
    compile(INSTRUMENTS, EFFECTS, text)
}

#[test]
fn shorthands_compile_to_the_notes_they_stand_for() {
    let plain = tune("top d4:1 f#4:1 drum:2 | d4:1 f#4:1 drum:2\norder A").unwrap();
    for short in [
        "top d4:1 gb4 drum:2 | % # a comment\norder A",
        "top d4:1 f#4 drum:2\norder A A",
        "top e4:1 g#4 drum:2 | %\norder A-2",
        "riff up c4:1 e4 drum:2\ntop up(d4) | up(d4)\norder A",
    ] {
        assert_eq!(tune(short).unwrap(), plain, "{short}");
    }
    assert!(plain.contains("Plain(&[0, 0, 3, 0, 0, 0, 3, 0, "), "a repeated bar is stored once");
}

#[test]
fn a_bad_tune_is_reported_by_line() {
    for (text, error) in [
        ("top c4:4 | c4:3", " line 6: bar 2 has 3 steps, needs 4"),
        ("top h4:4", " line 6: 'h4' is not a note from c0 to b7"),
        ("top cb0:4", " line 6: 'cb0' is not a note from c0 to b7"),
        ("top c4", " line 6: 'c4' needs a length, as in c4:4"),
        ("top c4:0", " line 6: length is '0', needs 1 to 255"),
        ("top %", " line 6: there is no bar for % to repeat"),
        ("top @harp c4:4", " line 6: there is no instrument 'harp'"),
        ("mid c4:4", " line 6: 'mid' is neither a keyword nor a voice"),
        ("top c4:4\nbar 3", " line 7: there is already a 'bar' line"),
        ("top c4:4 | %\nlow c3:4\norder A", " line 5: low has 1 bars in this section, needs 2"),
        ("top c4:4\norder B", " line 7: there is no section 'B'"),
        ("top c7:4\norder A+12", " line 7: +12 takes a note outside c0 to b7"),
        ("top c4:4\norder A\nlow c3:4", " line 8: 'order' must be the last line"),
        ("section A", " line 6: there is already a section 'A'"),
        ("top c4:4\norder A loop", ": needs an 'order' line that ends with a section of some bars"),
    ] {
        assert_eq!(tune(text), Err(format!("tune.txt{error}")));
    }
}

#[test]
fn a_bad_effect_is_reported_by_line() {
    for (text, error) in [
        ("big-pop 5 0 @lead c4:2", "there is already an effect 'big-pop'"),
        ("Pop 5 0 @lead c4:2", "the name 'Pop' needs lower-case words joined by hyphens"),
        ("pop 0 0 @lead c4:2", "priority is '0', needs 1 to 9"),
        ("pop 5 0 c4:2", "name an instrument before the notes, as in @bell"),
        ("pop 5 0 @lead c4>-:2", "'-' is not a note from c0 to b7"),
        ("pop 5 0 @lead", "the effect has no notes"),
    ] {
        let result = compile(INSTRUMENTS, &format!("{EFFECTS}\n{text}"), "");
        assert_eq!(result, Err(format!("effects.txt line 2: {error}")));
    }
}

#[test]
fn a_bad_instrument_is_reported_by_line() {
    for (modulator, error) in [
        ("sine 1 30 15 5 2", "an operator needs: wave multiple level attack decay sustain release"),
        ("ramp 1 30 15 5 2 7", "wave is 'ramp', needs one of sine half double saw"),
        ("sine 11 30 15 5 2 7", "multiple is '11', needs one of 0.5 1 2 3 4 5 6 7 8 9 10 12 15"),
        ("sine 1 30 15 5 2 0", "release is '0', needs 4 to 15"),
        ("sine 1 30 15 5 2 7 loud", "flag is 'loud', needs one of tremolo vibrato hold"),
    ] {
        let result = compile(&format!("a 0 | {modulator} | sine 1 0 15 5 2 7"), "", "");
        assert_eq!(result, Err(format!("instruments.txt line 1: {error}")));
    }
}
