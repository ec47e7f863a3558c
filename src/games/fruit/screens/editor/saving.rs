//! Naming and saving a draft, and leaving it. Nothing is replaced or lost without a question.

use alloc::format;
use alloc::string::String;

use super::Editor;
use crate::games::fruit::THEME;
use crate::games::fruit::garden::{self, FOLDER, MAX_FILES};
use crate::shell::{Flow, Shell};
use crate::ui;

/// As many as the name's field and the game's menu can show.
const NAME_LETTERS: usize = 20;

/// Returns whether a name was given.
pub fn rename(shell: &mut Shell, editor: &mut Editor) -> Flow<bool> {
    let name = ui::ask_name(shell, THEME, "The garden's name", NAME_LETTERS)?;
    Ok(name.map(|name| editor.draft.change(|garden| garden.set_name(&name))).is_some())
}

/// Returns whether the draft is on the disk.
pub fn save(shell: &mut Shell, editor: &mut Editor) -> Flow<bool> {
    let is_ready = editor.is_playable(shell, "Cannot be saved yet")?
        && (!editor.draft.garden().name.is_empty() || rename(shell, editor)?);
    if !is_ready {
        return Ok(false);
    }
    let garden = editor.draft.garden().clone();
    // Only what this visit has saved is replaced without asking.
    let files = match editor.saved.as_ref().filter(|(saved, _)| saved.name == garden.name) {
        Some((_, file)) => Ok([file.clone(), file.clone()]),
        None => garden.best_and_free_file(shell.platform).map(|[best, free]| {
            [editor.opened.clone().filter(|it| garden::is_text_file(it)).unwrap_or(best), free]
        }),
    };
    let written = match files {
        Ok(files) => {
            let Some(file) = choose_file(shell, files)? else { return Ok(false) };
            garden.save(shell.platform, &file).map(|()| file)
        }
        Err(error) => Err(error),
    };
    match written {
        Ok(file) => {
            editor.tell(shell, &format!("Saved as {FOLDER}\\{file}"));
            if garden::each_in_folder(shell.platform).len() > MAX_FILES {
                let text =
                    format!("The list shows only {MAX_FILES} files of {FOLDER}. Move some away.");
                ui::message(shell, THEME, "A full folder", &text)?;
            }
            editor.draft.mark_saved();
            editor.opened.take_if(|opened| *opened != file);
            editor.saved = Some((garden, file));
            Ok(true)
        }
        Err(error) => {
            let text = format!(
                "Nothing was changed: {error}.\nYour garden is still here. Mend that, and save again."
            );
            ui::message(shell, THEME, "Not saved", &text).map(|()| false)
        }
    }
}

/// `None` if the player backs out.
fn choose_file(shell: &mut Shell, [best, free]: [String; 2]) -> Flow<Option<String>> {
    if best == free {
        return Ok(Some(free));
    }
    let text = format!("Replace {FOLDER}\\{best}, or keep it and save this as {free}?");
    let answers = ["Replace", "Keep both", "Back"];
    let answer = ui::ask(shell, THEME, "That file exists", &text, &answers, 1)?;
    Ok([best, free].into_iter().nth(answer))
}

pub fn may_leave(shell: &mut Shell, editor: &mut Editor) -> Flow<bool> {
    if !editor.draft.is_unsaved() {
        return Ok(true);
    }
    let (text, answers) = ("Your latest changes are not saved.", ["Save", "Discard", "Back"]);
    match ui::ask(shell, THEME, "Leave the editor?", text, &answers, 0)? {
        0 => save(shell, editor),
        answer => Ok(answer == 1),
    }
}
