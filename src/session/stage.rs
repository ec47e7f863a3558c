//! A game with its view and computer players, as a [`Match`].

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::herald::Herald;
use super::{Cast, Game, Level, Lineup, Match, Outcome, Role, Statistics, View};
use crate::audio::Audio;
use crate::engine::{
    Buttons, Computer, Controls, Events, Name, Seat, Setup, Target, Ticks, encode, name,
};
use crate::gfx::{Point, Screen};
use crate::input::{Input, Sharing};
use crate::players::Honours;
use crate::shell::{Flow, Shell};
use crate::ui::Theme;

#[derive(Clone)]
struct State<G> {
    game: G,
    ticks: Ticks,
}

impl<G: Clone> State<G> {
    fn copy_from(&mut self, source: &Self) {
        self.game.clone_from(&source.game);
        self.ticks = source.ticks;
    }
}

pub struct Stage<G: Game> {
    lineup: Lineup<G>,
    /// The names that people get back when they take a seat again.
    people: [Name; 2],
    /// Who `computers` were made for, as places in the list of a person and the stand-ins.
    seated: [usize; 2],
    was_handed_over: bool,
    is_lineup_fixed: bool,
    setup: Setup,
    cast: Cast,
    state: State<G>,
    slots: Vec<State<G>>,
    events: Events<G::Event>,
    /// Only while the match may be rewound.
    herald: Option<Box<Herald<G::Event>>>,
    computers: [Option<G::Computer>; 2],
    view: Option<Box<G::View>>,
    /// Told only when it changes, which keeps replays and packets small.
    last_aim: [Option<Target>; 2],
}

impl<G: Game> Stage<G> {
    pub fn new(lineup: &Lineup<G>, seed: u32) -> Box<Self> {
        let roles = lineup
            .computers
            .each_ref()
            .map(|it| if it.is_some() { Role::Computer } else { Role::Person });
        let person = |seat: Seat| match roles[seat] {
            Role::Person => lineup.names[seat],
            _ => name(["Player 1", "Player 2"][seat]),
        };
        let mut stage = Box::new(Self {
            lineup: lineup.clone(),
            people: Seat::BOTH.map(person),
            seated: [0; 2],
            was_handed_over: false,
            is_lineup_fixed: false,
            setup: Setup {
                game: G::ID,
                rules_version: G::VERSION,
                settings: encode(&lineup.settings),
                seed,
                names: lineup.names,
            },
            cast: Cast { names: lineup.names, roles },
            state: State { game: G::new(&lineup.settings, seed), ticks: Ticks::ZERO },
            slots: Vec::new(),
            events: Events::default(),
            herald: None,
            computers: Seat::BOTH.map(|seat| lineup.computer(seat, seed)),
            view: None,
            last_aim: [None; 2],
        });
        stage.seated = stage.sitters();
        stage
    }

    /// From a replay or a peer, so nothing in `setup` is trusted. Seats whose role is
    /// [`Role::Computer`] play at their entry of `levels`.
    pub fn from_setup(
        setup: &Setup,
        roles: [Role; 2],
        levels: [Option<Level<G>>; 2],
    ) -> Result<Box<Self>, String> {
        let settings = setup.settings_for::<G>(G::TITLE)?;
        let computers =
            Seat::BOTH.map(|seat| levels[seat].clone().filter(|_| roles[seat] == Role::Computer));
        let mut stage = Self::new(&Lineup { settings, names: setup.names, computers }, setup.seed);
        stage.cast.roles = roles;
        stage.setup.clone_from(setup);
        Ok(stage)
    }

    /// Takes the changes of seat and of settings out of the pause menu.
    pub(crate) fn fix_lineup(&mut self) {
        self.is_lineup_fixed = true;
    }

    pub fn game(&self) -> &G {
        &self.state.game
    }

    /// With any change that was made from the pause menu.
    pub fn lineup(&self) -> &Lineup<G> {
        &self.lineup
    }

    /// Not until play goes on, so that going round the list costs a computer none of its memory.
    fn seat_newcomers(&mut self) {
        let sitters = self.sitters();
        for seat in Seat::BOTH.into_iter().filter(|&seat| sitters[seat] != self.seated[seat]) {
            self.computers[seat] = self.lineup.computer(seat, self.setup.seed);
            self.was_handed_over = true;
        }
        self.seated = sitters;
    }

    fn sitters(&self) -> [usize; 2] {
        let place = |level: &Level<G>| self.state.game.stand_in_for(level) + 1;
        self.lineup.computers.each_ref().map(|level| level.as_ref().map_or(0, place))
    }
}

impl<G: Game> Match for Stage<G> {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn cast(&self) -> &Cast {
        &self.cast
    }

    fn theme(&self) -> Theme {
        G::THEME
    }

    fn hides_when_paused(&self) -> bool {
        G::HIDES_WHEN_PAUSED
    }

    fn word(&self) -> &'static str {
        G::WORD
    }

    fn rewound(&self) -> Result<Box<dyn Match>, String> {
        Ok(Self::from_setup(&self.setup, [Role::Elsewhere; 2], [None, None])?)
    }

    fn show(&mut self, shell: &mut Shell) {
        self.seat_newcomers();
        // The old one goes first, to make room.
        self.view = None;
        self.view = Some(Box::new(G::View::new(&self.state.game, &self.cast, shell)));
        shell.screen.prepare_for_play();
    }

    fn show_after_jump(&mut self, shell: &mut Shell) {
        let canvas = &mut shell.screen.backdrop;
        if !self.view.as_mut().is_some_and(|view| view.follow_jump(&self.state.game, canvas)) {
            shell.screen.clear();
            self.show(shell);
        }
    }

    fn hide(&mut self) {
        (self.view, self.slots, self.herald) = (None, Vec::new(), None);
    }

    fn draw(&mut self, screen: &mut Screen) {
        if let Some(view) = &mut self.view {
            view.draw(&self.state.game, screen);
        }
    }

    fn draw_results(&self, shell: &mut Shell, age: Ticks) {
        self.state.game.draw_results(&self.cast, shell, age);
    }

    fn help(&self, shell: &mut Shell) -> Flow<()> {
        G::help(shell)
    }

    fn controls(&mut self, seat: Seat, input: &mut Input) -> Controls {
        let game = &self.state.game;
        if let Some(computer) = &mut self.computers[seat] {
            return computer.think(game.sight());
        }
        let sharing = match self.cast.roles[seat.other()] {
            Role::Person => Sharing::Together { pointer_seat: game.pointer_seat() },
            Role::Computer | Role::Elsewhere => Sharing::Alone,
        };
        let target_at = |point: Point| self.view.as_ref()?.target_at(game, point);
        let mut controls = input.controls(seat, sharing, &target_at);
        if !controls.buttons.is_empty() {
            self.last_aim[seat] = None;
        } else if controls.aim == self.last_aim[seat] {
            controls.aim = None;
        } else if controls.aim.is_some() {
            self.last_aim[seat] = controls.aim;
        }
        let has_numbers = sharing == Sharing::Alone || game.pointer_seat() == Some(seat);
        // An aim beside a press would read as a click, so the key waits.
        if has_numbers
            && controls.aim.is_none()
            && !controls.buttons.intersects(Buttons::A | Buttons::B)
        {
            controls.aim = input.take_number().and_then(G::number_key);
        }
        controls
    }

    fn tick(&mut self, controls: [Controls; 2], audio: Option<&mut Audio>) {
        self.events.clear();
        if !self.state.game.is_over() {
            self.state.game.tick(controls, &mut self.events);
            self.state.ticks.count_up();
        }
        let Some(audio) = audio else { return };
        if let Some(herald) = self.herald.as_mut().filter(|_| G::HIDES_LATENCY) {
            herald.note(self.state.ticks, &self.events);
            herald.announce(self.state.ticks, &mut self.events);
        }
        if let Some(view) = &mut self.view {
            view.react(&self.state.game, self.events.as_slice(), audio);
        }
    }

    fn is_over(&self) -> bool {
        self.state.game.is_over()
    }

    fn left_seat(&self) -> Seat {
        self.state.game.left_seat()
    }

    fn outcome(&self) -> Outcome {
        self.state.game.outcome()
    }

    fn statistics(&self) -> Statistics {
        let game = &self.state.game;
        Statistics { stars: game.stars(), feats: Seat::BOTH.map(|seat| game.feats(seat)) }
    }

    fn honours(&self, seat: Seat, honours: &mut Honours) {
        self.state.game.honours(seat, &self.cast, honours);
    }

    fn ticks(&self) -> Ticks {
        self.state.ticks
    }

    fn checksum(&self) -> u32 {
        self.state.game.checksum()
    }

    fn result_line(&self) -> String {
        let (game, result, ticks) = (G::WORD, self.state.game.result(), self.state.ticks.0);
        format!("{game} result={result} ticks={ticks} state={:08X}", self.checksum())
    }

    fn counts_in(&self) -> bool {
        G::COUNTS_IN
    }

    fn score_line(&self) -> String {
        self.state.game.score_line(&self.cast)
    }

    fn restart(&mut self, seed: u32) {
        let is_lineup_fixed = self.is_lineup_fixed;
        *self = *Self::new(&self.lineup, seed);
        self.is_lineup_fixed = is_lineup_fixed;
    }

    fn sitter(&self, seat: Seat) -> Option<String> {
        let stand_ins = self.state.game.stand_ins();
        match self.sitters()[seat].checked_sub(1) {
            _ if stand_ins.is_empty() || self.is_lineup_fixed => None,
            Some(place) => Some(format!("Computer: {}", stand_ins.get(place)?.0)),
            None => Some(self.people[seat].as_str().into()),
        }
    }

    fn hand_over(&mut self, seat: Seat, step: i32) {
        let stand_ins = self.state.game.stand_ins();
        let place = (self.sitters()[seat] as i32 + step).rem_euclid(stand_ins.len() as i32 + 1);
        let (name, level, role) = match (place as usize).checked_sub(1).map(|it| &stand_ins[it]) {
            Some((called, level)) => (name(called), Some(level.clone()), Role::Computer),
            None => (self.people[seat], None, Role::Person),
        };
        (self.lineup.names[seat], self.lineup.computers[seat]) = (name, level);
        (self.setup.names[seat], self.cast.names[seat], self.cast.roles[seat]) = (name, name, role);
    }

    fn was_handed_over(&self) -> bool {
        self.was_handed_over
    }

    fn offers_settings(&self) -> bool {
        self.state.game.offers_settings() && !self.is_lineup_fixed
    }

    fn change_settings(&mut self, shell: &mut Shell) -> Flow<bool> {
        let mut lineup = self.lineup.clone();
        let is_changed = G::change_settings(shell, &mut lineup)?;
        if is_changed {
            *self = *Self::new(&lineup, shell.next_seed());
        }
        Ok(is_changed)
    }

    fn result(&self) -> String {
        self.state.game.result()
    }

    fn has_scores_on_top(&self) -> bool {
        G::HAS_SCORES_ON_TOP
    }

    fn hides_latency(&self) -> bool {
        G::HIDES_LATENCY
    }

    fn repeat_tick(&mut self, controls: [Controls; 2]) {
        self.tick(controls, None);
        if let Some(herald) = self.herald.as_mut().filter(|_| G::HIDES_LATENCY) {
            herald.note(self.state.ticks, &self.events);
        }
    }

    fn reserve_slots(&mut self, count: usize) {
        self.herald = G::HIDES_LATENCY.then(Box::default);
        self.reserve_bookmarks(count);
    }

    fn reserve_bookmarks(&mut self, count: usize) {
        self.slots.resize(count, self.state.clone());
    }

    fn slot_size(&self) -> usize {
        size_of::<State<G>>()
    }

    fn save(&mut self, slot: usize) {
        self.slots[slot].copy_from(&self.state);
    }

    fn load(&mut self, slot: usize) {
        self.state.copy_from(&self.slots[slot]);
        if let Some(herald) = self.herald.as_mut().filter(|_| G::HIDES_LATENCY) {
            herald.rewind(self.state.ticks);
        }
    }

    fn slot_checksum(&self, slot: usize) -> u32 {
        let game = &self.slots[slot].game;
        if game.is_over() { game.checksum() } else { game.quick_checksum() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::fruit::computer::Level;
    use crate::games::fruit::garden::Garden;
    use crate::games::fruit::rules::{Event, FruitPopper, Settings};

    /// Seat two's controls come four ticks late, so every one of its stabs is first missed, and
    /// every tick is played five times.
    #[test]
    fn each_stab_is_announced_once_however_often_its_tick_is_played() {
        const LATE: usize = 4;
        let settings = Settings { seconds: 20, ..Settings::on(Garden::built_in(0)) };
        let lineup = Lineup::<FruitPopper>::new(settings, ["", ""], [Some(Level::HARD); 2]);
        let (mut truth, mut linked) = (Stage::new(&lineup, 1), Stage::new(&lineup, 1));
        let (mut input, mut audio) = (Input::default(), Audio::silent());
        let count_stabs = |stage: &Stage<FruitPopper>, stabs: &mut [u32; 2]| {
            for event in stage.events.as_slice() {
                if let Event::Stabbed { by, .. } = *event {
                    stabs[by] += 1;
                }
            }
        };
        let (mut played, mut happened, mut announced) = (Vec::new(), [0; 2], [0; 2]);
        linked.reserve_slots(1);
        while !truth.is_over() {
            let controls = Seat::BOTH.map(|seat| truth.controls(seat, &mut input));
            truth.tick(controls, None);
            count_stabs(&truth, &mut happened);

            linked.load(0);
            if played.len() == LATE {
                linked.repeat_tick(played.remove(0));
                linked.save(0);
            }
            played.iter().for_each(|&[ours, _]| linked.repeat_tick([ours, Controls::IDLE]));
            linked.tick([controls[0], Controls::IDLE], Some(&mut audio));
            count_stabs(&linked, &mut announced);
            played.push(controls);
        }
        assert!(happened.iter().all(|&stabs| stabs > 10), "{happened:?}");
        assert_eq!(announced, happened);
    }
}
