//! The picture behind every link screen: this PC on the left, the other on the right, and the
//! cable between them.

use alloc::format;
use alloc::string::String;

use crate::app::window;
use crate::art::link::{FACE, MUG, PC, PLANT, PLUG, PULSE, SPARK};
use crate::audio::Tune;
use crate::engine::{Name, Seat, name};
use crate::gfx::palette::{BLUE, GOLD, GREEN, GREY, INK, NAVY, RED, TEAL, WHITE, WINE, WOOD};
use crate::gfx::{Canvas, Font, Label, Pen, Point, Ramp, Rect, Surface, WIDTH, curves};
use crate::label;
use crate::link::{Peer, Stage};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Theme};

pub const PANEL: Rect = Rect::new(22, 100, 276, 84);
pub const BUTTONS_TOP: i32 = PANEL.bottom - 22;
pub const ALARM: Theme = Theme { panel: WINE, frame: GOLD, accent: RED };

const WALL: Rect = Rect::new(0, 0, WIDTH, 62);
const DESK_TOP: Rect = Rect::new(0, WALL.bottom, WIDTH, 20);
const DESK_EDGE: Rect = Rect::new(0, DESK_TOP.bottom, WIDTH, 14);
const BELOW: Rect = Rect { top: DESK_EDGE.bottom, ..Rect::SCREEN };
const WINDOW: Rect = Rect::new(124, 22, 72, 34);
const PCS: [Point; 2] = [Point::new(34, 23), Point::new(228, 23)];
/// What fits beside the longest caption.
const NAME_WIDTH: i32 = 104;
const CABLE_LEFT: i32 = 90;
const CABLE_RIGHT: i32 = WIDTH - CABLE_LEFT;
/// How far each half of a broken cable stops short of the middle.
const GAP: i32 = 15;

#[derive(Clone, Copy)]
enum Face {
    LookingLeft,
    LookingRight,
    Happy,
    Blinking,
    Ready,
    Sad,
    Asleep,
}

pub struct Room {
    is_broken: bool,
    /// What the panel says.
    told: String,
}

impl Room {
    pub fn enter(shell: &mut Shell, is_broken: bool) -> Flow<Self> {
        shell.new_scene()?;
        shell.audio.play_tune(Tune::Title);
        let canvas = &mut shell.screen.backdrop;
        canvas.within(Rect::SCREEN, |canvas| {
            paint_wall(canvas);
            paint_desk(canvas);
            paint_cable(canvas, is_broken);
            for corner in PCS {
                canvas.shadow(&PC, corner.offset(4, 2));
                canvas.sprite(&PC, corner);
            }
        });
        canvas.text("Link play", Point::new(WIDTH / 2, 4), Pen::GOLD.centred());
        let mut room = Self { is_broken, told: String::new() };
        room.clear_panel(shell);
        Ok(room)
    }

    pub fn clear_panel(&mut self, shell: &mut Shell) {
        self.told.clear();
        let floor = Rect { bottom: ui::HINT_BAR.top, ..BELOW };
        shell.screen.backdrop.gradient(floor, INK, 1, 4);
    }

    /// Paints the panel, over any buttons, if it does not say this already. Returns whether it did.
    /// The last line of several is what to do next, and stands out.
    pub fn tell(&mut self, shell: &mut Shell, theme: Theme, title: &str, text: &str) -> bool {
        let told = format!("{title}\n{text}");
        if told == self.told {
            return false;
        }
        self.clear_panel(shell);
        self.told = told;
        let canvas = &mut shell.screen.backdrop;
        ui::panel(canvas, PANEL, theme);
        canvas.text(title, Point::new(WIDTH / 2, PANEL.top + 8), Pen::GOLD.centred());
        let body = Rect { top: PANEL.top + 25, bottom: BUTTONS_TOP - 2, ..PANEL.inset(10) };
        let height = Font::SMALL.wrap(text, body.width()).count() as i32 * Font::SMALL.line_height;
        canvas.within(body, |canvas| {
            let centred = body.offset(0, ((body.height() - height) / 2).max(0) + 1);
            let (facts, advice) = text.rsplit_once('\n').unwrap_or((text, ""));
            let top = canvas.paragraph(facts, centred, Pen::small(GREY.shade(6)).centred());
            canvas.paragraph(advice, Rect { top, ..centred }, Pen::small(GOLD.shade(6)).centred());
        });
        true
    }

    /// Lists this frame's faces, names and traffic. With a partner, the round trip is the caption.
    pub fn animate(&self, shell: &mut Shell, caption: &str) {
        let (time, overlay) = (shell.time, &mut shell.screen.overlay);
        let content = |offset| if (time + offset) % 230 < 8 { Face::Blinking } else { Face::Happy };
        let (mut faces, mut names) =
            ([content(0), Face::Asleep], [label!("This PC"), label!("Other PC")]);
        let (mut caption, mut directions) = (label!("{caption}"), 0);
        match shell.line.link.as_mut().map(|link| link.peer()) {
            Some(Some(peer)) => {
                let lobby = &peer.lobby;
                let face = |stage, offset| match stage {
                    Stage::Ready | Stage::Playing => Face::Ready,
                    _ => content(offset),
                };
                faces = [face(lobby.stage(), 0), face(lobby.their_stage(), 90)];
                let ours = player_name(peer, lobby.seat());
                names = [label!("{} (you)", &*ours), player_name(peer, lobby.seat().other())];
                // The other words give way to a long name.
                if Font::SMALL.width(&names[0]) > NAME_WIDTH {
                    names[0] = ours;
                }
                let is_tight = names.iter().any(|name| Font::SMALL.width(name) > NAME_WIDTH);
                if let Some(round_trip) = peer.round_trip() {
                    caption =
                        label!("{}{round_trip} ms", if is_tight { "" } else { "Round trip " });
                }
                directions = if peer.is_faint() { 1 } else { 2 };
            }
            Some(None) => {
                faces[0] = if time / 50 % 3 == 0 { Face::LookingLeft } else { Face::LookingRight };
                directions = 1;
            }
            None if self.is_broken => {
                faces = [Face::Sad; 2];
                if time % 60 < 20 {
                    let at = Point::new(WIDTH / 2, cable_point(WIDTH / 2).y);
                    overlay.sprite_centred(&SPARK[(time / 4 % 2) as usize], at);
                }
            }
            None => {}
        }
        let along = (time * 2 % (CABLE_RIGHT - CABLE_LEFT - 8) as u32) as i32 + 4;
        for x in [CABLE_LEFT + along, CABLE_RIGHT - along].into_iter().take(directions) {
            overlay.sprite_centred(&PULSE, cable_point(x));
        }
        let on_edge = |x| Point::new(x, DESK_EDGE.top + 3);
        for ((corner, face), name) in PCS.into_iter().zip(faces).zip(names) {
            let glow = match face {
                Face::Ready => GREEN,
                Face::Sad => RED,
                Face::Asleep => NAVY,
                _ => BLUE,
            };
            light_screen(overlay, Rect::at(corner.offset(13, 6), 31, 21), glow);
            overlay.sprite(&FACE[face as usize], corner.offset(18, 11));
            let pen = Pen::small(WHITE).shadowed().centred();
            let name = Font::SMALL.fitted(&name, (WIDTH - Font::SMALL.width(&caption)) / 2 - 8);
            let margin = Font::SMALL.width(&name) / 2 + 3;
            overlay.text(&name, on_edge((corner.x + 29).clamp(margin, WIDTH - margin)), pen);
        }
        overlay.text(&caption, on_edge(WIDTH / 2), Pen::small(GOLD.shade(6)).shadowed().centred());
    }
}

pub fn player_name(peer: &Peer, seat: Seat) -> Label {
    let given = peer.name_of(seat);
    if given.is_empty() { label!("Player {}", seat.number()) } else { label!("{given}") }
}

pub fn player_names(peer: &Peer) -> [Name; 2] {
    Seat::BOTH.map(|seat| name(&player_name(peer, seat)))
}

fn light_screen(surface: &mut dyn Surface, glass: Rect, glow: Ramp) {
    surface.fill(glass, glow.shade(1));
    surface.fill(glass.inset(1), glow.shade(2));
    surface.fill(Rect::at(glass.corner().offset(2, 2), 4, 1), glow.shade(5));
    surface.fill(Rect::at(glass.corner().offset(2, 3), 1, 2), glow.shade(5));
}

fn paint_wall(canvas: &mut Canvas) {
    canvas.gradient(WALL, TEAL, 0, 2);
    for x in (6..WIDTH).step_by(16) {
        canvas.darken(Rect::new(x, 0, 2, WALL.height()));
    }
    window::paint(canvas, WINDOW, true);
}

fn paint_desk(canvas: &mut Canvas) {
    canvas.gradient(DESK_TOP, WOOD, 3, 6);
    canvas.fill(Rect { bottom: DESK_TOP.top + 1, ..DESK_TOP }, WOOD.shade(1));
    canvas.fill(DESK_EDGE, WOOD.shade(2));
    canvas.bevel(Rect { left: -1, right: WIDTH + 1, ..DESK_EDGE }, WOOD.shade(7), WOOD.shade(0));
    for (sprite, corner) in [(&MUG, Point::new(14, 68)), (&PLANT, Point::new(296, 56))] {
        canvas.shadow(sprite, corner.offset(2, 1));
        canvas.sprite(sprite, corner);
    }
}

/// It leaves each case, and lies on the desk in a lazy wave.
fn cable_point(x: i32) -> Point {
    let angle = (x - CABLE_LEFT) * 128 / (CABLE_RIGHT - CABLE_LEFT);
    Point::new(x, 65 + curves::sine(angle, 8) + curves::sine(angle * 3, 4))
}

fn paint_cable(canvas: &mut Canvas, is_broken: bool) {
    let is_there = |x: &i32| !is_broken || (x - WIDTH / 2).abs() >= GAP;
    for at in (CABLE_LEFT..CABLE_RIGHT).filter(is_there).map(cable_point) {
        canvas.darken(Rect::at(at.offset(0, 3), 1, 2));
        canvas.fill(Rect::at(at.offset(0, -2), 1, 5), INK.shade(1));
        canvas.fill(Rect::at(at.offset(0, -1), 1, 3), GREY.shade(3));
        canvas.plot(at.offset(0, -1), GREY.shade(5));
    }
    for (plug, side) in PLUG.iter().zip([-1, 1]).filter(|_| is_broken) {
        let end = cable_point(WIDTH / 2 + side * GAP);
        canvas.sprite_centred(plug, end.offset(-side * 4, 0));
    }
}
