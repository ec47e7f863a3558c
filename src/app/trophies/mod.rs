//! The trophy room: each player's medals and bests, and their record against every rival.

mod cabinet;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use cabinet::{NAME_PLATE, PAGE_PLATE, SHELVES, THEME};

use super::catalogue::Catalogue;
use super::evening;
use crate::audio::{Effect, Tune};
use crate::engine::Seat;
use crate::gfx::{Canvas, Label, Point, Rect};
use crate::input::Command;
use crate::label;
use crate::players::{self, Best, Contest, Medal, Mood, Player, Players, Rivalry};
use crate::shell::{Flow, Shell};
use crate::ui;

/// One for each contest. The page of rivals follows the last.
struct Page {
    contest: Contest,
    title: &'static str,
    medals: &'static [Medal],
    bests: &'static [Best],
    career: fn(&Player) -> Vec<(&'static str, Label)>,
    paint_poster: fn(&mut Canvas, Rect),
}

/// What the left and right keys change.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Player,
    Page,
    /// A medal or a rival.
    Exhibit,
}

/// Each is a place in its list.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Cursor {
    focus: Focus,
    player: usize,
    page: usize,
    exhibit: usize,
}

struct Room {
    pages: Vec<Page>,
    /// A copy, since painting needs the shell too.
    list: Players,
    cursor: Cursor,
}

pub fn run(shell: &mut Shell, games: Catalogue) -> Flow<()> {
    let list = players::list(shell).clone();
    let player = list.all().iter().position(|it| it.id == list.in_seat(Seat::One).id).unwrap_or(0);
    let cursor = Cursor { focus: Focus::Page, player, page: 0, exhibit: 0 };
    let mut room = Room { pages: pages(games), list, cursor };
    let (mut scene, mut painted) = (None, None);
    loop {
        if scene != Some(shell.scene) {
            shell.new_scene()?;
            shell.audio.play_tune(Tune::Evening);
            cabinet::paint_room(&mut shell.screen.backdrop);
            (scene, painted) = (Some(shell.scene), None);
        }
        if painted != Some(room.cursor) {
            room.paint(&mut shell.screen.backdrop, painted.replace(room.cursor));
        }
        room.animate(shell);
        shell.frame()?;
        if shell.input.command() == Some(Command::Back) {
            shell.audio.play(Effect::MenuBack);
            return Ok(());
        }
        if room.read(shell) && room.start_afresh(shell)? {
            painted = None;
        }
    }
}

fn pages(games: Catalogue) -> Vec<Page> {
    let evening = Page {
        contest: Contest::Evening,
        title: evening::TITLE,
        medals: evening::MEDALS,
        bests: evening::BESTS,
        career: |_| Vec::new(),
        paint_poster: evening::paint_poster,
    };
    let games = games.iter().map(|game| Page {
        contest: Contest::Game(game.id),
        title: game.title,
        medals: game.medals,
        bests: game.bests,
        career: game.career,
        paint_poster: game.paint_poster,
    });
    games.chain([evening]).collect()
}

impl Room {
    fn player(&self) -> &Player {
        &self.list.all()[self.cursor.player]
    }

    fn page(&self) -> Option<&Page> {
        self.pages.get(self.cursor.page)
    }

    fn rivalries(&self) -> Vec<Rivalry> {
        self.list.rivalries_of(self.player().id).filter(Rivalry::has_begun).collect()
    }

    fn exhibits(&self) -> usize {
        self.page().map_or_else(|| self.rivalries().len(), |page| page.medals.len())
    }

    /// Returns whether the exhibit was chosen.
    fn read(&mut self, shell: &mut Shell) -> bool {
        let (before, count) = (self.cursor, self.exhibits());
        let columns = if self.page().is_some() { cabinet::columns(count) } else { count };
        let pointed = shell.input.pointing().and_then(|point| self.point_at(point));
        let command = shell.input.command();
        let cursor = &mut self.cursor;
        let mut step = pointed.filter(|_| shell.input.click().is_some()).unwrap_or(0);
        match (command, cursor.focus) {
            (Some(Command::Left), _) => step = -1,
            (Some(Command::Confirm), Focus::Exhibit) => return true,
            (Some(Command::Right | Command::Confirm), _) => step = 1,
            (Some(Command::Up), Focus::Exhibit) if cursor.exhibit >= columns => {
                cursor.exhibit -= columns;
            }
            (Some(Command::Up), Focus::Exhibit) | (Some(Command::Down), Focus::Player) => {
                cursor.focus = Focus::Page;
            }
            (Some(Command::Up), _) => cursor.focus = Focus::Player,
            (Some(Command::Down), Focus::Page) if count > 0 => cursor.focus = Focus::Exhibit,
            (Some(Command::Down), Focus::Exhibit) if columns < count => {
                cursor.exhibit = (cursor.exhibit + columns).min(count - 1);
            }
            _ => {}
        }
        let (place, places) = match cursor.focus {
            Focus::Player => (&mut cursor.player, self.list.all().len()),
            Focus::Page => (&mut cursor.page, self.pages.len() + 1),
            Focus::Exhibit => (&mut cursor.exhibit, count),
        };
        *place = (*place as i32 + step).rem_euclid(places as i32) as usize;
        if (cursor.player, cursor.page) != (before.player, before.page) {
            cursor.exhibit = 0;
        }
        if *cursor != before {
            shell.audio.play(Effect::MenuMove);
        }
        shell.input.click().is_some_and(|point| cabinet::PLAQUE.contains(point))
    }

    /// Moves the cursor to what is there, and returns the step that a click would take.
    fn point_at(&mut self, point: Point) -> Option<i32> {
        let (count, has_medals) = (self.exhibits(), self.page().is_some());
        let medal = (0..count).find(|&at| cabinet::peg(at, count).contains(point));
        let (focus, area) = if has_medals && let Some(medal) = medal {
            (self.cursor.focus, self.cursor.exhibit) = (Focus::Exhibit, medal);
            return None;
        } else if cabinet::NICHE.contains(point) {
            (Focus::Player, NAME_PLATE)
        } else if PAGE_PLATE.contains(point) {
            (Focus::Page, PAGE_PLATE)
        } else if !has_medals && count > 0 && SHELVES.contains(point) {
            (Focus::Exhibit, SHELVES)
        } else {
            return None;
        };
        self.cursor.focus = focus;
        Some(if point.x < area.left + area.width() / 3 { -1 } else { 1 })
    }

    /// Offers to set the running score against the rival on show to nothing. Returns whether it did.
    fn start_afresh(&mut self, shell: &mut Shell) -> Flow<bool> {
        let rivalries = self.rivalries();
        let Some(rivalry) = rivalries.get(self.cursor.exhibit).filter(|_| self.page().is_none())
        else {
            return Ok(false);
        };
        let score = self.list.score_line(rivalry);
        let text = format!("{} goes back to 0 - 0. The wins in each game stay.", &*score);
        if !ui::confirm(shell, THEME, "Start afresh?", &text, ["Start afresh", "Keep it"])? {
            return Ok(false);
        }
        let rivalry = players::edit(shell).rivalry_mut(rivalry.sides);
        (rivalry.score, rivalry.streak) = Default::default();
        players::save(shell);
        (self.list, self.cursor.exhibit) = (players::list(shell).clone(), 0);
        Ok(true)
    }

    /// Only what differs from `was`, since a poster takes a 386 several frames.
    fn paint(&self, canvas: &mut Canvas, was: Option<Cursor>) {
        let (Cursor { focus, page: number, .. }, player) = (self.cursor, self.player());
        let is_new = |part: fn(Cursor) -> usize| was.map(part) != Some(part(self.cursor));
        if is_new(|it| it.player) {
            let all = self.pages.iter().flat_map(|page| page.medals);
            cabinet::paint_niche(canvas, player, &mut all.filter(|medal| player.has(medal)));
        }
        let title = self.page().map_or("Head to head", |page| page.title);
        let title = label!("{title}  {}/{}", number + 1, self.pages.len() + 1);
        cabinet::paint_plate(canvas, NAME_PLATE, &player.name, focus == Focus::Player);
        cabinet::paint_plate(canvas, PAGE_PLATE, &title, focus == Focus::Page);
        let mut keys = Vec::from([("↑ ↓", "Select"), ("← →", "Change"), ("Esc", "Back")]);
        match self.page() {
            Some(page) => {
                if is_new(|it| it.page) {
                    cabinet::paint_poster(canvas, page.paint_poster);
                }
                if is_new(|it| it.page) || is_new(|it| it.player) {
                    cabinet::paint_medals(canvas, page.medals, player);
                    cabinet::paint_ledger(canvas, &self.figures(page));
                }
                self.paint_medal_plaque(canvas, page);
            }
            None => {
                self.paint_rivalry(canvas);
                if focus == Focus::Exhibit {
                    keys.insert(2, ("Enter", "Start afresh"));
                }
            }
        }
        ui::hints(canvas, &keys);
    }

    fn paint_medal_plaque(&self, canvas: &mut Canvas, page: &Page) {
        let player = self.player();
        match page.medals.get(self.cursor.exhibit).filter(|_| self.cursor.focus == Focus::Exhibit) {
            Some(medal) => {
                let state = if player.has(medal) { "won" } else { "not won yet" };
                let heading = label!("{} · {}, {state}", medal.name, medal.metal.name());
                cabinet::paint_plaque(canvas, &heading, medal.task);
            }
            None => {
                let won = page.medals.iter().filter(|medal| player.has(medal)).count();
                let heading = label!("{won} of {} medals", page.medals.len());
                let next = page.medals.iter().find(|medal| !player.has(medal));
                let advice = next.map_or(String::new(), |it| format!("Next: {}", it.task));
                cabinet::paint_plaque(canvas, &heading, &advice);
            }
        }
    }

    fn figures(&self, page: &Page) -> Vec<(&'static str, Label)> {
        let player = self.player();
        let mut figures = (page.career)(player);
        let records = self.rivalries().into_iter().map(|it| it.wins(page.contest).map(u32::from));
        let [won, lost] = records.fold([0; 2], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
        if won + lost > 0 {
            figures.push(("Won and lost", label!("{won} - {lost}")));
        }
        let value = |best: &Best| player.best(best).map_or(label!("-"), |it| best.text(it));
        figures.extend(page.bests.iter().map(|best| (best.name, value(best))));
        figures
    }

    fn paint_rivalry(&self, canvas: &mut Canvas) {
        let rivalries = self.rivalries();
        let Some(rivalry) = rivalries.get(self.cursor.exhibit) else {
            cabinet::paint_velvet(canvas, SHELVES);
            cabinet::paint_plaque(canvas, "No rivals yet", "Play a duel, and it is counted here.");
            return cabinet::paint_ledger(canvas, &[]);
        };
        let faces = Seat::BOTH.map(|seat| {
            (self.list.portrait_of(rivalry.sides[seat]), Mood::after(rivalry.leader(), seat))
        });
        let names = rivalry.sides.map(|side| self.list.name_of(side));
        let place = label!("Rival {} of {}", self.cursor.exhibit + 1, rivalries.len());
        let is_lit = self.cursor.focus == Focus::Exhibit;
        cabinet::paint_duel(canvas, faces, &names, rivalry.score, (&place, is_lit));
        let run = Seat::BOTH.into_iter().find(|&seat| rivalry.streak[seat] > 1);
        let run = run.map(|it| format!("{} has won the last {}.", names[it], rivalry.streak[it]));
        let run = run.as_deref().unwrap_or("The running score counts duels in any game.");
        cabinet::paint_plaque(canvas, &self.list.score_line(rivalry), run);
        let records = self.pages.iter().map(|page| (page.title, rivalry.wins(page.contest)));
        let mut figures: Vec<_> = records
            .filter(|(_, wins)| *wins != [0, 0])
            .map(|(title, [won, lost])| (title, label!("{won} - {lost}")))
            .collect();
        figures.extend((rivalry.draws > 0).then(|| ("Draws", label!("{}", rivalry.draws))));
        cabinet::paint_ledger(canvas, &figures);
    }

    fn animate(&self, shell: &mut Shell) {
        let Some(page) = self.page() else { return };
        let (overlay, count) = (&mut shell.screen.overlay, page.medals.len());
        let glinting = (shell.time / 30 * 7) as usize % count.max(8);
        if page.medals.get(glinting).is_some_and(|medal| self.player().has(medal)) {
            cabinet::draw_glint(overlay, cabinet::peg(glinting, count), shell.time % 30);
        }
        if self.cursor.focus == Focus::Exhibit {
            cabinet::draw_cursor(overlay, cabinet::peg(self.cursor.exhibit, count));
        }
    }
}
