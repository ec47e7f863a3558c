//! Who designed the games, and what the program stands on.

use alloc::vec;
use alloc::vec::Vec;

use crate::app::catalogue::{Catalogue, Entry};
use crate::gfx::palette::{GOLD, GREY};
use crate::gfx::{Pen, Rect, Surface};
use crate::shell::{Flow, Shell};
use crate::ui::{Book, Theme, new_plain_scene};

const GAMES_PER_PAGE: usize = 3;
const WHOSE_IDEAS: (&str, &str) = ("", "The ideas are theirs. The code, art and music are new.");
const PROGRAM: [(&str, &str); 3] = [
    (concat!("Two Up ", env!("CARGO_PKG_VERSION")), "Written in Rust. Free under the MIT licence."),
    (
        "DJGPP",
        "The go32 stub that starts this program is by DJ Delorie and the DJGPP contributors.",
    ),
    ("CWSDPMI", "The DPMI host that it is made for is by Charles W Sandmann."),
];

pub fn show(shell: &mut Shell, games: Catalogue) -> Flow<()> {
    new_plain_scene(shell)?;
    let designers = |games: &[Entry]| {
        games.iter().map(|game| (game.title, game.credit)).chain([WHOSE_IDEAS]).collect()
    };
    let mut pages: Vec<Vec<_>> = games.0.chunks(GAMES_PER_PAGE).map(designers).collect();
    let mut headings = vec!["The designers"; pages.len()];
    pages.push(PROGRAM.into());
    headings.push("The program");
    let book = Book { theme: Theme::TITLE, headings: &headings };
    book.run(shell, &mut |shell, page, age| {
        if !age.is_zero() {
            return;
        }
        let (canvas, mut area) = (&mut shell.screen.backdrop, Book::PAGE.inset(8));
        for (heading, text) in &pages[page] {
            if !heading.is_empty() {
                area.top =
                    canvas.paragraph(heading, area, Pen::bold(GOLD.shade(5)).shadowed().centred());
            }
            let bottom = canvas.paragraph(text, area, Pen::small(GREY.shade(6)).centred());
            area = Rect { top: bottom + 12, ..area };
        }
    })
}
