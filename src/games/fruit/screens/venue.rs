//! Where the next friendly match is played, and how that is remembered.

use alloc::format;

use super::gardens::{self, Choice};
use crate::engine::crc32;
use crate::games::fruit::garden::{self, Garden, Loaded, Tour};
use crate::games::fruit::options::{Options, Touring};
use crate::games::fruit::rules::Settings;
use crate::shell::{Exit, Flow, Shell};

pub struct Venue {
    /// On a tour, the next one.
    pub garden: Garden,
    tour: Option<Tour>,
}

impl Venue {
    /// That of `/GARDEN`, or else the one that was chosen last.
    pub fn remembered(shell: &mut Shell, options: &Options) -> Flow<Self> {
        Ok(match (from_arguments(shell)?, options.touring) {
            (Some(garden), _) => Self { garden, tour: None },
            (None, Touring::Off) => Self {
                garden: named(shell, &options.garden, options.garden_fingerprint),
                tour: None,
            },
            (None, touring) => Self::touring(shell, touring),
        })
    }

    fn touring(shell: &mut Shell, touring: Touring) -> Self {
        let tour = match touring {
            Touring::Random => Tour::Random(0, shell.next_seed()).onward(),
            _ => Tour::Rotate(0),
        };
        Self { garden: tour.garden(), tour: Some(tour) }
    }

    pub fn name(&self) -> &str {
        match self.tour {
            None => &self.garden.name,
            Some(Tour::Random(..)) => "Random",
            Some(Tour::Rotate(_)) => "Rotate",
        }
    }

    /// Shows the list, and notes the choice in `options`.
    pub fn choose(&mut self, shell: &mut Shell, options: &mut Options) -> Flow<()> {
        let current = match self.tour {
            None => Choice::Garden(self.garden.clone().into()),
            Some(_) => Choice::Tour(options.touring),
        };
        match gardens::choose(shell, current, options)? {
            None => {}
            Some(Choice::Tour(touring)) => {
                (*self, options.touring) = (Self::touring(shell, touring), touring);
            }
            Some(Choice::Garden(garden)) => {
                options.garden = garden.name.as_str().into();
                options.garden_fingerprint = fingerprint(&garden);
                (*self, options.touring) = (Self { garden: *garden, tour: None }, Touring::Off);
            }
        }
        Ok(())
    }

    /// For a match that is about to start. A tour moves on, and so it does with each rematch.
    pub fn next_settings(&mut self, options: &Options) -> Settings {
        let settings = Settings { tour: self.tour, ..options.settings(&self.garden) };
        if let Some(tour) = self.tour.map(Tour::onward) {
            *self = Self { garden: tour.garden(), tour: Some(tour) };
        }
        settings
    }
}

/// The garden of `/GARDEN`. A bad one ends the program.
pub fn from_arguments(shell: &mut Shell) -> Flow<Option<Garden>> {
    let Some(path) = &shell.arguments.garden else { return Ok(None) };
    let Loaded { garden, note, .. } = garden::load_with_note(shell.platform, path)
        .map_err(|error| Exit::bad_input(format!("{error}")))?;
    if let Some(note) = note {
        shell.warn_once(note);
    }
    Ok(Some(garden))
}

/// Tells gardens of the same name apart.
fn fingerprint(garden: &Garden) -> u16 {
    crc32(&postcard::to_allocvec(garden).unwrap_or_default()) as u16
}

/// Of those with this name, the one with this fingerprint, or else the last: a player's own that has
/// been edited. The first garden if none has the name.
fn named(shell: &mut Shell, name: &str, wanted: u16) -> Garden {
    let mut found = Garden::built_in(0);
    let mut is_it = |garden: Garden| {
        garden.name.as_str() == name && {
            found = garden;
            // The first release knew its own gardens without their gimmicks.
            fingerprint(&found) == wanted || fingerprint(&found.without_gimmicks()) == wanted
        }
    };
    if !name.is_empty() && !Garden::all_built_in().any(&mut is_it) {
        garden::each_in_folder(shell.platform).flatten().any(|loaded| is_it(loaded.garden));
    }
    found
}
