//! A recorded match that can be wound to any tick.
//!
//! Rules only run forwards, so going back means loading a bookmark and playing on from there.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::audio::Audio;
use crate::engine::Ticks;
use crate::session::Match;
use crate::store::{Playhead, Recorder, Replay};

const BOOKMARK_INTERVAL: u32 = Ticks::from_seconds(5).0;
/// For the track and the bookmarks together: what a linked match has for its recording and link.
const MEMORY: usize = Recorder::MAX_BYTES + 17 * 1024;
const FEWEST_BOOKMARKS: usize = 3;

struct Bookmark {
    tick: u32,
    /// Where the match keeps the state.
    slot: usize,
    head: Box<Playhead>,
}

pub struct Reel<'a> {
    replay: &'a Replay,
    head: Playhead,
    is_spent: bool,
    /// In the order of their ticks, from tick 0.
    bookmarks: Vec<Bookmark>,
    unused: Vec<Bookmark>,
}

impl<'a> Reel<'a> {
    /// `game` is at its first tick. This takes all the memory that winding will need.
    pub fn new(replay: &'a Replay, game: &mut dyn Match) -> Self {
        let each = game.slot_size() + size_of::<Playhead>() + 2 * size_of::<Bookmark>();
        let room = MEMORY.saturating_sub(replay.track.len()) / each;
        let wanted = (replay.ticks.0 / BOOKMARK_INTERVAL) as usize + 1;
        Self::with_bookmarks(replay, game, wanted.min(room))
    }

    fn with_bookmarks(replay: &'a Replay, game: &mut dyn Match, count: usize) -> Self {
        let (head, count) = (Playhead::at_start(&replay.track), count.max(FEWEST_BOOKMARKS));
        game.reserve_bookmarks(count);
        let unused = (0..count).map(|slot| Bookmark { tick: 0, slot, head: head.clone().into() });
        let (unused, bookmarks) = (unused.collect(), Vec::with_capacity(count));
        let mut reel = Self { replay, head, is_spent: false, bookmarks, unused };
        reel.leave_bookmark(game);
        reel
    }

    pub const fn length(&self) -> u32 {
        self.replay.ticks.0
    }

    pub fn has_ended(&self, game: &dyn Match) -> bool {
        self.is_spent || game.is_over()
    }

    /// Plays one tick, unless it has ended. With no `audio` the view does not see it.
    pub fn step(&mut self, game: &mut dyn Match, audio: Option<&mut Audio>) {
        if self.has_ended(game) {
            return;
        }
        let Some(controls) = self.head.next(&self.replay.track) else {
            self.is_spent = true;
            return;
        };
        game.tick(controls, audio);
        if game.ticks().0.is_multiple_of(BOOKMARK_INTERVAL) {
            self.leave_bookmark(game);
        }
    }

    /// Plays up to `most` ticks on the way to `goal`, unseen. Returns whether it is there, or at
    /// the end.
    pub fn wind(&mut self, game: &mut dyn Match, goal: u32, most: u32) -> bool {
        let nearest = &self.bookmarks[self.bookmarks.partition_point(|it| it.tick <= goal) - 1];
        if !(nearest.tick..=goal).contains(&game.ticks().0) {
            game.load(nearest.slot);
            self.head.clone_from(&nearest.head);
            self.is_spent = false;
        }
        for _ in 0..(goal - game.ticks().0).min(most) {
            self.step(game, None);
        }
        game.ticks().0 == goal || self.has_ended(game)
    }

    fn leave_bookmark(&mut self, game: &mut dyn Match) {
        let tick = game.ticks().0;
        if self.bookmarks.binary_search_by_key(&tick, |it| it.tick).is_ok() {
            return;
        }
        let mut bookmark = self.unused.pop().unwrap_or_else(|| self.take_least_needed(tick));
        bookmark.tick = tick;
        (*bookmark.head).clone_from(&self.head);
        game.save(bookmark.slot);
        self.bookmarks.insert(self.bookmarks.partition_point(|it| it.tick < tick), bookmark);
    }

    /// The one that leaves the smallest gap for its distance from `now`. So they lie closest
    /// where the next jump will go, and the first always stays.
    fn take_least_needed(&mut self, now: u32) -> Bookmark {
        /// Within about this distance they are spread evenly.
        const NEARBY: u32 = Ticks::from_seconds(240).0;
        let need = |&place: &usize| {
            let [before, own] = [place - 1, place].map(|it| self.bookmarks[it].tick);
            let after = self.bookmarks.get(place + 1).map_or(self.length(), |it| it.tick);
            let gap = after.saturating_sub(before) / BOOKMARK_INTERVAL;
            gap.saturating_mul(1 << 10) / ((own.abs_diff(now) + NEARBY) / BOOKMARK_INTERVAL)
        };
        let place = (1..self.bookmarks.len()).min_by_key(need).unwrap_or(1);
        self.bookmarks.remove(place)
    }

    /// At the end: the result line, or how the match differs from the recorded one.
    pub fn verdict(&self, game: &dyn Match) -> Result<String, String> {
        let (ticks, state) = (game.ticks(), game.checksum());
        if game.is_over() && (ticks, state) == (self.replay.ticks, self.replay.checksum) {
            return Ok(game.result_line());
        }
        Err(format!(
            "desync: recorded state {:08X} after {} ticks, but played to {state:08X} after {}",
            self.replay.checksum, self.replay.ticks.0, ticks.0
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rng;
    use crate::games::fruit::rules::FruitPopper;
    use crate::games::grunion::rules::Grunion;
    use crate::games::mindless::Mindless;
    use crate::session::{Game, Role, Stage};
    use crate::store::Track;

    const FRUIT: &[u8] = include_bytes!("../../../tests/corpus/replays/fruit/1/MOUSE01.REP");
    const GRUNION: &[u8] = include_bytes!("../../../tests/corpus/replays/grunion/1/MOUSE01.REP");
    const MINDLESS: &[u8] = include_bytes!("../../../tests/corpus/replays/mindless/1/MOUSE03.REP");

    fn start<G: Game>(replay: &Replay) -> Box<dyn Match> {
        Stage::<G>::from_setup(&replay.setup, [Role::Elsewhere; 2], [None, None]).unwrap()
    }

    /// Every tick is sought from the one before, and some from anywhere, with the track in each
    /// format and with bookmarks both ample and scarce.
    fn check_seeking<G: Game>(file: &[u8]) {
        let old = Replay::from_bytes(file.into()).unwrap();
        let (mut played, mut recorder) = (start::<G>(&old), Recorder::default());
        let mut states = Vec::from([played.checksum()]);
        for controls in Track::new(&old.track) {
            recorder.push(controls);
            played.tick(controls, None);
            states.push(played.checksum());
        }
        let new = Replay { track: recorder.finish().unwrap(), ..old.clone() };
        let (length, mut rng) = (old.ticks.0, Rng::new(1));
        assert!(length > BOOKMARK_INTERVAL * FEWEST_BOOKMARKS as u32, "{length}");
        for (replay, bookmarks, stride) in [(&old, FEWEST_BOOKMARKS, 97), (&new, 99, 1)] {
            let mut game = start::<G>(replay);
            let mut reel = Reel::with_bookmarks(replay, &mut *game, bookmarks);
            let edges = (0..=length).step_by(BOOKMARK_INTERVAL as usize).skip(1);
            let backwards = edges.flat_map(|edge| [edge + 1, edge, edge - 1]);
            let anywhere: Vec<_> = (0..40).map(|_| rng.below(length)).chain(backwards).collect();
            let all = (0..=length).step_by(stride);
            for goal in [length, 0].into_iter().chain(anywhere).chain(all).chain([length]) {
                let goal = goal.min(length);
                while !reel.wind(&mut *game, goal, 500) {}
                assert_eq!((game.ticks().0, game.checksum()), (goal, states[goal as usize]));
            }
            assert_eq!(reel.verdict(&*game), Ok(played.result_line()));
        }
    }

    #[test]
    fn seeking_to_any_tick_of_fruit_popper_gives_the_state_that_playing_does() {
        check_seeking::<FruitPopper>(FRUIT);
    }

    #[test]
    fn seeking_to_any_tick_of_grunion_gives_the_state_that_playing_does() {
        check_seeking::<Grunion>(GRUNION);
    }

    #[test]
    fn seeking_to_any_tick_of_mindless_gives_the_state_that_playing_does() {
        check_seeking::<Mindless>(MINDLESS);
    }
}
