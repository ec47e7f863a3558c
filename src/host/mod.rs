//! A simulated PC, on which the whole app runs for tests and screenshots. It is not in the EXE.

mod drive;
mod memory;
pub mod net;
mod pc;
mod picture;
mod player;
#[cfg(test)]
mod seeded;
mod sound;

pub use drive::Drive;
pub use memory::is_program_allocating;
pub use pc::Pc;
pub use picture::Picture;
pub use player::Player;
#[cfg(test)]
pub use seeded::seeded;
pub use sound::SoundCard;
