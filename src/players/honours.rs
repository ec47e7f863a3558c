//! Medals and personal bests. A game declares its own as constants.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Player, Progress};
use crate::art::players::MEDALS;
use crate::engine::GameId;
use crate::gfx::{Label, Sprite};
use crate::label;

/// For each contest; as many as its shelves in the trophy room hold.
pub const MAX_MEDALS: usize = 24;
pub const MAX_BESTS: usize = 6;

/// Something that can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Game(GameId),
    Evening,
}

impl Contest {
    pub(super) const fn index(self) -> usize {
        match self {
            Self::Game(game) => game as usize + 1,
            Self::Evening => 0,
        }
    }

    /// Its place in a table that grows only as far as it has been used.
    pub(super) fn entry_in<T: Default>(self, table: &mut Vec<T>) -> &mut T {
        table.resize_with(table.len().max(self.index() + 1), T::default);
        &mut table[self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metal {
    Bronze,
    Silver,
    Gold,
}

impl Metal {
    /// 15 x 21 pixels.
    pub fn sprite(self) -> &'static Sprite {
        &MEDALS[self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["Bronze", "Silver", "Gold"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medal {
    pub contest: Contest,
    /// What the players' file knows it by, so it never changes.
    pub number: u8,
    pub metal: Metal,
    pub name: &'static str,
    /// How to earn it, in a sentence.
    pub task: &'static str,
}

impl Medal {
    pub const fn new(
        game: GameId,
        number: u8,
        metal: Metal,
        name: &'static str,
        task: &'static str,
    ) -> Self {
        assert!((number as usize) < MAX_MEDALS);
        Self { contest: Contest::Game(game), number, metal, name, task }
    }

    pub(super) const fn bit(&self) -> u32 {
        1 << self.number
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub contest: Contest,
    /// What the players' file knows it by, so it never changes.
    pub number: u8,
    pub name: &'static str,
    pub is_lower_better: bool,
    /// Its values are seconds.
    pub is_time: bool,
}

impl Best {
    pub const fn highest(game: GameId, number: u8, name: &'static str) -> Self {
        assert!((number as usize) < MAX_BESTS);
        Self { contest: Contest::Game(game), number, name, is_lower_better: false, is_time: false }
    }

    pub const fn lowest(game: GameId, number: u8, name: &'static str) -> Self {
        Self { is_lower_better: true, ..Self::highest(game, number, name) }
    }

    /// In seconds.
    pub const fn fastest(game: GameId, number: u8, name: &'static str) -> Self {
        Self { is_time: true, ..Self::lowest(game, number, name) }
    }

    pub fn text(&self, value: u32) -> Label {
        if self.is_time { label!("{}:{:02}", value / 60, value % 60) } else { label!("{value}") }
    }
}

/// Takes one player's medals and bests, and keeps those that are new.
pub struct Honours<'a> {
    pub(super) player: &'a mut Player,
    pub(super) news: &'a mut Vec<String>,
    pub(super) is_unsaved: &'a mut bool,
}

impl Honours<'_> {
    pub fn medal(&mut self, medal: &Medal) {
        if !self.player.has(medal) {
            self.player.shelf_mut(medal.contest).medals |= medal.bit();
            *self.is_unsaved = true;
            let (metal, name) = (medal.metal.name(), &self.player.name);
            self.news.push(format!("★ {metal} medal for {name}: {}", medal.name));
        }
    }

    /// Changes the player's progress in a game, and returns it.
    pub fn progress<P: Progress>(&mut self, change: &mut dyn FnMut(&mut P)) -> P {
        let mut progress = self.player.progress();
        change(&mut progress);
        // Progress from a newer release is left as it is, and reading it has warned of that.
        *self.is_unsaved |= self.player.set_progress(&progress).is_ok();
        progress
    }

    /// A player's first value is kept, but is no news.
    pub fn best(&mut self, best: &Best, value: u32) {
        let old = self.player.best(best);
        if old.is_some_and(|old| if best.is_lower_better { old <= value } else { old >= value }) {
            return;
        }
        self.player.shelf_mut(best.contest).bests[usize::from(best.number)] = Some(value);
        *self.is_unsaved = true;
        if old.is_some() {
            let (name, value) = (&self.player.name, best.text(value));
            self.news.push(format!("New best for {name}. {}: {}", best.name, &*value));
        }
    }
}
