//! Who designed the games, and what the program stands on.

use crate::app::{Flow, Shell};
use crate::gfx::palette::{GOLD, GREY};
use crate::gfx::{Pen, Rect, Surface};
use crate::ui::{Book, Theme};

const PAGES: [&[(&str, &str)]; 2] = [
    &[
        ("Fruit Popper", "Designed by Gered King in 2021."),
        ("Grunion", "Proposed by Adamp456, in the Puzzle Pirates community."),
        ("Mindless", "Designed by John and Lorelei Logsdon in 1993."),
        ("", "The ideas are theirs. The code, art and music are new."),
    ],
    &[
        (
            concat!("Two Up ", env!("CARGO_PKG_VERSION")),
            "Written in Rust. Free under the MIT licence.",
        ),
        (
            "DJGPP",
            "The go32 stub that starts this program is by DJ Delorie and the DJGPP contributors.",
        ),
        ("CWSDPMI", "The DPMI host that it is made for is by Charles W Sandmann."),
    ],
];

pub fn show(shell: &mut Shell) -> Flow<()> {
    super::new_plain_scene(shell)?;
    let book = Book { theme: Theme::TITLE, headings: &["The designers", "The program"] };
    book.run(shell, &mut |shell, page, age| {
        if !age.is_zero() {
            return;
        }
        let (canvas, mut area) = (&mut shell.screen.backdrop, Book::PAGE.inset(8));
        for (heading, text) in PAGES[page] {
            if !heading.is_empty() {
                area.top =
                    canvas.paragraph(heading, area, Pen::bold(GOLD.shade(5)).shadowed().centred());
            }
            let bottom = canvas.paragraph(text, area, Pen::small(GREY.shade(6)).centred());
            area = Rect { top: bottom + 12, ..area };
        }
    })
}
