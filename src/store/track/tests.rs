use proptest::prelude::*;

use super::*;
use crate::engine::{Buttons, Rng, TICKS_PER_SECOND, Target, crc32};
use crate::host::seeded;

/// Five rounds of ten minutes, with twenty seconds more for each one's countdown and sudden death.
const LONGEST_MATCH: u32 = 5 * (600 + 20);

fn record(ticks: impl IntoIterator<Item = [Controls; 2]>) -> Option<Vec<u8>> {
    let mut recorder = Recorder::default();
    ticks.into_iter().for_each(|controls| recorder.push(controls));
    recorder.finish()
}

/// A model of a person who never rests, with these many acts of each kind in a second.
#[derive(Clone, Copy)]
struct Hands {
    stabs: u32,
    turns: u32,
    pointer_steps: u32,
}

const MOUSE: Hands = Hands { stabs: 3, turns: 0, pointer_steps: 10 };
const KEYS: Hands = Hands { stabs: 4, turns: 3, pointer_steps: 0 };

impl Hands {
    fn play(self, seed: u32) -> impl Iterator<Item = Controls> {
        let (mut rng, mut way, mut held_for, mut tile) = (Rng::new(seed), 0, 0_u32, 110_u16);
        core::iter::repeat_with(move || {
            let mut happens = |rate| rng.below(TICKS_PER_SECOND) < rate;
            let [stabs, turns, steps] =
                [self.stabs, self.turns, self.pointer_steps].map(&mut happens);
            held_for = if stabs { 4 + rng.below(5) } else { held_for.saturating_sub(1) };
            way = if turns { (1 << rng.below(5)) & Buttons::DIRECTIONS.bits() } else { way };
            if steps {
                tile = (tile + [1, 219, 20, 200, 1, 219, 21, 199][rng.below(8) as usize]) % 220;
            }
            let mut buttons = Buttons::from_bits_retain(way);
            buttons.set(Buttons::A, held_for > 0);
            let is_aiming = steps || (stabs && self.pointer_steps > 0);
            Controls { buttons, aim: is_aiming.then_some(Target(tile)) }
        })
    }
}

fn duel([one, two]: [Hands; 2], seconds: u32) -> impl Iterator<Item = [Controls; 2]> {
    one.play(1).zip(two.play(2)).map(Into::into).take((seconds * TICKS_PER_SECOND) as usize)
}

#[test]
fn the_longest_match_fits_with_a_restless_mouse_against_restless_keys() {
    let track = record(duel([MOUSE, KEYS], LONGEST_MATCH)).unwrap();
    std::println!("{} bytes in {LONGEST_MATCH} seconds", track.len());
    assert!(Track::new(&track).eq(duel([MOUSE, KEYS], LONGEST_MATCH)));
}

#[test]
fn a_match_that_does_not_fit_is_refused_whole() {
    let mut rng = Rng::new(1);
    let noise = || [(); 2].map(|()| Controls::IDLE.aiming(Target(rng.next_u32() as u16)));
    assert_eq!(record(core::iter::repeat_with(noise).take(Recorder::MAX_BYTES / 4)), None);
}

#[test]
fn the_packing_stays_as_it_is() {
    let mut recorder = Recorder::default();
    duel([MOUSE, KEYS], 10).for_each(|controls| recorder.push(controls));
    let track = recorder.finish_with("23-19").unwrap();
    assert_eq!(track[..11], *b"\0\xBC\x02\0\x0023-19\0");
    assert_eq!((result(&track), track.len(), crc32(&track)), (Some("23-19"), 338, 3_640_730_078));
}

#[test]
fn a_plain_track_has_the_documented_layout() {
    let stab = [Controls::IDLE, Controls::holding(Buttons::A).aiming(Target(258))];
    let ticks = [[Controls::IDLE; 2]; 18].into_iter().chain([stab]);
    assert!(Track::new(&[0xF0, 0x2C, 0x10, 2, 1]).eq(ticks));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn what_is_recorded_plays_back_and_a_cut_only_ends_it_early(
        runs in prop::collection::vec((any::<[(u8, Option<u16>); 2]>(), 1..40_usize), 0..20),
        cut in any::<prop::sample::Index>(),
    ) {
        let controls = |(buttons, aim): (u8, Option<u16>)| Controls {
            buttons: Buttons::from_bits_retain(buttons),
            aim: aim.map(Target),
        };
        let ticks = runs.iter().flat_map(|&(both, length)| core::iter::repeat_n(both.map(controls), length));
        let bytes = record(ticks.clone()).unwrap();
        prop_assert!(Track::new(&bytes).eq(ticks.clone()));
        let shorter = &bytes[..RESULT.end + cut.index(bytes.len() - RESULT.end)];
        prop_assert!(Track::new(shorter).zip(ticks).all(|(read, written)| read == written));
    }

    #[test]
    fn any_bytes_come_to_an_end(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
        let track = [&[PACKED][..], &[0xFF; RESULT.end - 1], &bytes].concat();
        prop_assert!(Track::new(&track).nth(100_000).is_none());
    }
}
