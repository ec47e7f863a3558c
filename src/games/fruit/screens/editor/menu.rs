//! The editor's menu: all that its keys do, and the garden's settings.

use super::{Editor, acknowledge, saving};
use crate::games::fruit::THEME;
use crate::games::fruit::garden::{MAX_PLANTS, Mirror, Theme};
use crate::label;
use crate::shell::{Flow, Shell};
use crate::ui::{self, Item, Menu, Pick};

const LENGTHS: [Option<u16>; 7] =
    [None, Some(30), Some(60), Some(90), Some(120), Some(180), Some(300)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Undo,
    Redo,
    Try,
    Save,
    Mirror,
    CopyHalf,
    Name,
    Theme,
    Plants,
    FirstPlants,
    Seconds,
    Leave,
}

pub const fn mirror_help(mirror: Mirror) -> &'static str {
    match mirror {
        Mirror::Turned => "Mirror: also paints half a turn round",
        Mirror::LeftRight => "Mirror: also paints on the other side",
        Mirror::Off => "Mirror: off",
    }
}

/// Returns whether the player leaves the editor.
pub fn run(shell: &mut Shell, editor: &mut Editor) -> Flow<bool> {
    let chosen = ui::pop_up(shell, |shell| choose(shell, editor))?;
    editor.show_bare(shell)?;
    match chosen {
        Some(Row::Undo) => acknowledge(shell, editor.draft.undo()),
        Some(Row::Redo) => acknowledge(shell, editor.draft.redo()),
        Some(Row::Try) => editor.try_it(shell)?,
        Some(Row::Save) => _ = saving::save(shell, editor)?,
        Some(Row::CopyHalf) => editor.draft.copy_left_half(),
        Some(Row::Name) => _ = saving::rename(shell, editor)?,
        Some(Row::Leave) => return saving::may_leave(shell, editor),
        _ => {}
    }
    Ok(false)
}

/// The settings change on a copy, so that one visit is one step to undo.
fn choose(shell: &mut Shell, Editor { draft, .. }: &mut Editor) -> Flow<Option<Row>> {
    let mut menu = Menu::centred(230, THEME).with_help_lines(1);
    let mut new = draft.garden().clone();
    let chosen = loop {
        let mirror = ["Half a turn", "Left and right", "Off"][draft.mirror as usize];
        let seconds =
            new.seconds.map_or(label!("Usual"), |it| label!("{}:{:02}", it / 60, it % 60));
        let rows = [
            Item::action(Row::Undo, "Undo").help("Takes back the last stroke."),
            Item::action(Row::Redo, "Redo").help("Brings it back."),
            Item::action(Row::Try, "Try it").help("A short match against the computer."),
            Item::action(Row::Save, "Save").help("As a file in the GARDENS folder."),
            Item::choice(Row::Mirror, "Mirror", mirror).help("Both sides alike makes it fair."),
            Item::action(Row::CopyHalf, "Copy the left half")
                .enabled(draft.mirror != Mirror::Off)
                .help("Over the right half, in the mirror."),
            Item::detail(Row::Name, "Name", &new.name).help("A new file is named after it."),
            Item::choice(Row::Theme, "Theme", new.theme.name()).help("Its look and its tune."),
            Item::choice(Row::Plants, "Plants", &label!("{}", new.plant_cap))
                .help("The most sprouts and fruit at once."),
            Item::choice(Row::FirstPlants, "First plants", &label!("{}", new.first_plants))
                .help("Sown before each round."),
            Item::choice(Row::Seconds, "Round length", &seconds)
                .help("Match options can overrule it."),
            Item::action(Row::Leave, "Leave the editor")
                .help("Asks first if there is work to save."),
        ];
        match menu.run(shell, &rows)? {
            Pick::Choose(row) => break Some(row),
            Pick::Back => break None,
            Pick::Adjust(Row::Mirror, step) => {
                draft.mirror = ui::cycled(draft.mirror, &Mirror::ALL, step);
            }
            Pick::Adjust(Row::Theme, step) => new.theme = ui::cycled(new.theme, &Theme::ALL, step),
            Pick::Adjust(Row::Plants, step) => {
                new.plant_cap = ui::stepped(new.plant_cap, 1..=MAX_PLANTS, step);
            }
            Pick::Adjust(Row::FirstPlants, step) => {
                new.first_plants = ui::stepped(new.first_plants, 0..=MAX_PLANTS, step);
            }
            Pick::Adjust(_, step) => new.seconds = ui::cycled(new.seconds, &LENGTHS, step),
            Pick::Focus(_) => {}
        }
    };
    draft.change(|garden| *garden = new);
    Ok(chosen)
}
