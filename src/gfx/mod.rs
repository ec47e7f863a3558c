//! Pictures: sprites, text, the palette and the dirty-rectangle renderer.

mod bitmap;
mod blit;
mod cache;
mod canvas;
pub mod curves;
mod dirty;
pub mod font;
mod group;
mod overlay;
pub mod palette;
mod patch;
mod routines;
mod screen;
mod sprite;
mod strips;
mod surface;
#[cfg(test)]
mod tests;
mod text;

pub use canvas::Canvas;
pub(crate) use group::Group;
pub use overlay::Overlay;
pub use palette::{Colour, Ramp};
pub use patch::{Patch, Snapshot};
pub use screen::Screen;
pub use sprite::Sprite;
pub(crate) use surface::rounded;
pub use surface::{Ink, Stamp, Surface};
pub use text::{Align, Font, Label, Pen};

pub use crate::platform::{HEIGHT, PIXELS, Point, Rect, WIDTH};
