//! Grunion in the real executable.

#[path = "../host/grunion/script.rs"]
mod script;

use script::{Move, Script};
use twoup::engine::TICKS_PER_SECOND;
use twoup::games::grunion::progress::Progress;
use twoup::host::{self, Drive};
use twoup::players::Players;
use twoup::store::{Record, load_record};

use crate::support::*;

/// For each job, in the order of the bits of `Buttons`.
const KEYS: [[&str; 6]; 2] =
    [["up", "down", "left", "right", "rctrl", "rshift"], ["w", "s", "a", "d", "space", "q"]];

/// In seconds.
const BETWEEN_KEYS: f64 = 0.15;

#[test]
fn two_people_play_both_jobs_with_real_keys_and_mouse() -> Result<()> {
    const SEED: u32 = 4;
    let script = Script::for_seed(SEED);
    let mut session = Pc::slow().start(&format!("GRUNION /SEED:{SEED}"))?;
    wait_for_words(&mut session, "Two players")?;
    session.tap("down enter")?;
    wait_for_words(&mut session, "P2 name")?;
    session.tap("enter")?;
    wait_for_words(&mut session, "Foundation")?;
    for &step in &script.moves {
        match step {
            Move::Tap(job, button) => {
                // Not `tap`: on a busy host that can hold a key long enough for it to repeat.
                let key = KEYS[job as usize][button.bits().trailing_zeros() as usize];
                session.press(key)?;
                session.release(key)?;
                session.wait(BETWEEN_KEYS)?;
            }
            Move::Click(point) => session.click(point.x as u16, point.y as u16)?,
            Move::Wait(ticks) => session.wait(f64::from(ticks) / f64::from(TICKS_PER_SECOND))?,
        }
    }
    wait_for_words(&mut session, &format!("Score {}", script.score()))?;

    let mut drive = Drive::default();
    drive.put(Players::FILE, &session.wait_for_file(Players::FILE)?);
    let list: Players = load_record(&mut drive).expect("the saved list is sound");
    assert!(list.all().iter().any(|it| it.progress::<Progress>().best_score == script.score()));
    Ok(())
}

/// Seeds 3, 4 and 5 play on Easy, Medium and Hard.
#[test]
fn the_host_and_the_executable_print_the_same_result_line() -> Result<()> {
    under_every_host(|dpmi| {
        for seed in 3..=5 {
            let arguments = format!("GRUNION /DEMO /FAST /SEED:{seed}");
            let mut simulated = host::Pc::default();
            simulated.run(&arguments);
            assert!(simulated.output.starts_with("grunion result="));
            let outcome = Pc::fast().host(dpmi).run(&arguments)?;
            assert_eq!((outcome.output, outcome.errorlevel), (simulated.output, 0));
        }
        Ok(())
    })
}
