//! The wrapping of every binary file: a signature, a version, the contents and a CRC-32.

use alloc::vec::Vec;
use core::fmt;

use crate::engine::{crc32, crc32_of_parts};
use crate::platform::DiskError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatError {
    /// Some other kind of file.
    Foreign,
    Damaged,
    Newer {
        version: u8,
        known: u8,
    },
}

impl fmt::Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Foreign => f.write_str("not the right kind of Two Up file"),
            Self::Damaged => f.write_str("damaged or cut short"),
            Self::Newer { version, known } => {
                write!(f, "from a newer Two Up (format {version}; this one reads {known})")
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Disk(DiskError),
    Format(FormatError),
}

impl FileError {
    /// The file is of no use to any version, so a save may move it aside.
    pub const fn is_damage(self) -> bool {
        matches!(
            self,
            Self::Format(FormatError::Damaged | FormatError::Foreign)
                | Self::Disk(DiskError::TooLarge { .. })
        )
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Disk(error) => error.fmt(f),
            Self::Format(error) => error.fmt(f),
        }
    }
}

pub struct Envelope {
    pub signature: &'static [u8; 8],
    pub version: u8,
}

impl Envelope {
    /// Hands the file to `take` in parts, so that a large `body` need not be copied.
    pub fn wrap<T>(&self, head: &[u8], body: &[u8], take: impl FnOnce(&[&[u8]]) -> T) -> T {
        let sum = crc32_of_parts(&[self.signature, &[self.version], head, body]);
        take(&[self.signature, &[self.version], head, body, &sum.to_le_bytes()])
    }

    pub fn seal(&self, parts: &[&[u8]]) -> Vec<u8> {
        self.wrap(&parts.concat(), &[], |file| file.concat())
    }

    /// The version and contents of a file that is whole, even if it is newer than this program.
    pub fn unseal<'a>(&self, file: &'a [u8]) -> Result<(u8, &'a [u8]), FormatError> {
        if !file.starts_with(self.signature) && !self.signature.starts_with(file) {
            return Err(FormatError::Foreign);
        }
        let (summed, sum) = file.split_last_chunk().ok_or(FormatError::Damaged)?;
        match summed.get(self.signature.len()..) {
            Some(&[version, ref contents @ ..]) if crc32(summed) == u32::from_le_bytes(*sum) => {
                Ok((version, contents))
            }
            _ => Err(FormatError::Damaged),
        }
    }

    pub const fn admit(&self, version: u8) -> Result<(), FormatError> {
        if version > self.version {
            return Err(FormatError::Newer { version, known: self.version });
        }
        Ok(())
    }

    /// The contents of a file of this version or an older one.
    pub fn open<'a>(&self, file: &'a [u8]) -> Result<&'a [u8], FormatError> {
        let (version, contents) = self.unseal(file)?;
        self.admit(version).map(|()| contents)
    }
}
