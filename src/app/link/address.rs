//! Asks for an IP address: typed, or dialled with a pad or the mouse.

use core::net::Ipv4Addr;

use crate::art::ui::{ARROW_DOWN, ARROW_UP};
use crate::audio::Effect;
use crate::gfx::palette::{GOLD, GREY, WHITE};
use crate::gfx::{Canvas, Pen, Point, Rect, Surface};
use crate::input::Command;
use crate::label;
use crate::shell::{Flow, Shell};
use crate::ui::{self, ButtonRow, Theme};

const THEME: Theme = Theme::TITLE;
const PANEL: Rect = Rect::new(60, 44, 200, 100);
const FIRST_FIELD: Rect = Rect::new(79, 77, 36, 17);
const FIELD_PITCH: i32 = 42;

/// `None` if the player backs out.
pub fn ask(shell: &mut Shell, current: Option<Ipv4Addr>) -> Flow<Option<Ipv4Addr>> {
    ui::pop_up(shell, |shell| {
        let canvas = &mut shell.screen.backdrop;
        ui::panel(canvas, PANEL, THEME);
        let line = |y| Point::new(PANEL.centre().x, PANEL.top + y);
        canvas.text("The other PC", line(8), Pen::GOLD.centred());
        canvas.text(
            "With all zeros, it is searched for.",
            line(64),
            Pen::small(GREY.shade(5)).centred(),
        );
        let keys = [("0-9 .", "Type"), ("↑ ↓", "Change"), ("Enter", "OK"), ("Esc", "Back")];
        ui::hints(canvas, &keys);
        let mut button = ButtonRow::new(PANEL.bottom - 22, &["OK"], THEME);
        button.draw(shell);
        let octets = current.map_or([0; 4], |address| address.octets());
        let mut dial = Dial { octets, cursor: 0, digits: 0 };
        dial.paint(&mut shell.screen.backdrop);
        loop {
            shell.frame()?;
            let before = dial;
            // The number pad and a French keyboard's unshifted digits count too.
            let input = &shell.input;
            let legends = input.pressed_keys().iter().map(|&key| input.layout.legend(key));
            let on_caps =
                legends.filter_map(|it| it.strip_prefix("Num ").unwrap_or(it).parse().ok());
            let is_taken = |letter: &char| *letter == '.' || letter.is_ascii_digit();
            let dot = input.typed().first().copied().filter(|&it| it == '.');
            let mut typed = on_caps.filter(is_taken).peekable();
            let dot = dot.filter(|_| typed.peek().is_none());
            let mut typed = typed.chain(dot);
            match (typed.next(), shell.input.command(), shell.input.click()) {
                (Some(first), ..) => [first].into_iter().chain(typed).for_each(|it| dial.enter(it)),
                (_, Some(Command::Back), _) => return Ok(None),
                (_, Some(Command::Up), _) => dial.turn(dial.cursor, 1),
                (_, Some(Command::Down), _) => dial.turn(dial.cursor, -1),
                (_, Some(Command::Left), _) => dial.turn((dial.cursor + 3) % 4, 0),
                (_, Some(Command::Right), _) => dial.turn((dial.cursor + 1) % 4, 0),
                (.., Some(point)) if point.y < PANEL.bottom - 36 => dial.click(point),
                _ if button.read(shell).is_some() => return Ok(Some(dial.octets.into())),
                _ => {}
            }
            if dial != before {
                shell.audio.play(Effect::MenuType);
                dial.paint(&mut shell.screen.backdrop);
            }
        }
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Dial {
    octets: [u8; 4],
    cursor: usize,
    /// Typed since the cursor came here.
    digits: u8,
}

impl Dial {
    fn enter(&mut self, letter: char) {
        let Some(digit) = letter.to_digit(10) else { return self.turn((self.cursor + 1) % 4, 0) };
        let so_far =
            if self.digits.is_multiple_of(3) { 0 } else { u32::from(self.octets[self.cursor]) };
        self.octets[self.cursor] = (so_far * 10 + digit).try_into().unwrap_or(u8::MAX);
        self.digits = self.digits % 3 + 1;
    }

    fn turn(&mut self, field: usize, step: i8) {
        (self.cursor, self.digits) = (field, 0);
        self.octets[field] = self.octets[field].wrapping_add_signed(step);
    }

    fn click(&mut self, point: Point) {
        if let Some(index) = (0..4).find(|&index| column(index).contains(point)) {
            self.turn(index, if point.y < FIRST_FIELD.centre().y { 1 } else { -1 });
        }
    }

    fn paint(&self, canvas: &mut Canvas) {
        for (index, octet) in self.octets.iter().enumerate() {
            let (field, is_chosen) = (field(index), index == self.cursor);
            canvas
                .fill(field, if is_chosen { THEME.accent.shade(3) } else { THEME.panel.shade(0) });
            let middle = Point::new(field.centre().x, field.top + 3);
            canvas.text(&label!("{octet}"), middle, Pen::bold(WHITE).centred());
            let colour = if is_chosen { GOLD.shade(6) } else { THEME.panel.shade(6) };
            canvas.silhouette(&ARROW_UP, middle.offset(-3, -9), colour);
            canvas.silhouette(&ARROW_DOWN, middle.offset(-3, 16), colour);
            if index > 0 {
                canvas.fill(Rect::new(field.left - 4, field.bottom - 5, 2, 2), WHITE);
            }
        }
    }
}

fn field(index: usize) -> Rect {
    FIRST_FIELD.offset(index as i32 * FIELD_PITCH, 0)
}

/// A field with its arrows.
fn column(index: usize) -> Rect {
    let field = field(index);
    Rect { top: field.top - 9, bottom: field.bottom + 9, ..field }
}
