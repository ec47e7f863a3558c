//! The one menu toolkit. Everything in it works with keys, pad and mouse, and Esc goes back.

mod book;
mod buttons;
mod dialog;
mod form;
mod help;
mod item;
mod menu;
mod name_entry;
mod parts;
mod rays;

pub use book::Book;
pub use buttons::ButtonRow;
pub use dialog::{ask, confirm, dim, message, message_panel, pop_up, show_warnings};
pub use form::{Described, Form, Setting, SettingKey};
pub use help::{ControlsPage, HelpBook, HelpPage};
pub use item::{Item, cycled, stepped};
pub use menu::{Menu, Pick};
pub use name_entry::ask_name;
pub(crate) use parts::bar;
pub use parts::{HINT_BAR, Theme, caption, hints, key_cap, key_cap_width, panel};
pub use rays::new_plain_scene;
pub(crate) use rays::paint_rays;

pub use crate::shell::{Notice, pointer};
