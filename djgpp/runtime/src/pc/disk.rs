//! Files through int 21h. Paths and data cross to real mode in the transfer buffer.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem::offset_of;

use dos_platform::{Disk, DiskError, FileTime, cp437};

use super::real_mode::{self, Registers, resident, transfer_buffer};
use super::{Dos, sys};

const SET_SEARCH_BLOCK: u16 = 0x1A00;
const MAKE_FOLDER: u16 = 0x3900;
const CREATE: u16 = 0x3C00;
const OPEN_TO_READ: u16 = 0x3D00;
const CLOSE: u16 = 0x3E00;
const READ: u16 = 0x3F00;
const WRITE: u16 = 0x4000;
const DELETE: u16 = 0x4100;
const SEEK_FROM_START: u16 = 0x4200;
const SEEK_FROM_END: u16 = 0x4202;
const GET_ATTRIBUTES: u16 = 0x4300;
const SET_ATTRIBUTES: u16 = 0x4301;
const DEVICE_INFO: u16 = 0x4400;
const IS_DRIVE_FIXED: u16 = 0x4408;
const DRIVE_MAP: u16 = 0x440E;
const FIND_FIRST: u16 = 0x4E00;
const FIND_NEXT: u16 = 0x4F00;
const RENAME: u16 = 0x5600;

const IS_DEVICE: u16 = 0x80;
const IS_READ_ONLY: u16 = 0x01;

/// With its closing zero. DOS itself gives up sooner.
const LONGEST_PATH: usize = 260;
/// Offsets in the transfer buffer. The first path is at 0.
const SECOND_PATH: usize = LONGEST_PATH;
const SEARCH_BLOCK: usize = LONGEST_PATH;
const SEARCH_BLOCK_SIZE: usize = 0x2B;
const FOUND_TIME: usize = SEARCH_BLOCK + 0x16;
const FOUND_NAME: usize = SEARCH_BLOCK + 0x1E;

fn error(number: u16) -> DiskError {
    match number {
        // No such file, path or drive.
        2 | 3 | 15 => DiskError::NotFound,
        // Access denied, write protection, a sharing violation, a network's refusal, a taken name.
        5 | 19 | 32 | 65 | 80 => DiskError::Denied,
        // No room for the data, or for the directory entry.
        39 | 82 => DiskError::Full,
        21 => DiskError::NotReady,
        _ => DiskError::Other(number),
    }
}

/// Calls DOS with DS and ES on the transfer buffer.
fn dos(registers: Registers) -> Result<Registers, DiskError> {
    const CRITICAL_ERROR: usize = offset_of!(sys::Resident, critical_error);
    let segment = transfer_buffer().segment();
    resident().write(CRITICAL_ERROR, &[0, 0]);
    // SAFETY: this module passes no offset or count that leads outside the buffer.
    let after =
        unsafe { real_mode::interrupt(0x21, Registers { ds: segment, es: segment, ..registers }) };
    // After int 24h, DOS returns a vaguer error, or none.
    match resident().word(CRITICAL_ERROR) {
        0 if after.carry() => Err(error(after.ax)),
        0 => Ok(after),
        critical => Err(error(critical)),
    }
}

/// No file can have a name that DOS cannot spell.
fn put_path(offset: usize, parts: &[&str]) -> Result<(), DiskError> {
    let mut bytes = [0; LONGEST_PATH];
    let mut places = bytes[..LONGEST_PATH - 1].iter_mut();
    for character in parts.iter().flat_map(|part| part.chars()) {
        let byte = cp437::encode(character).filter(|&byte| byte != 0);
        let (place, byte) = places.next().zip(byte).ok_or(DiskError::NotFound)?;
        *place = byte;
    }
    transfer_buffer().write(offset, &bytes);
    Ok(())
}

/// With one floppy drive, DOS answers to its other letter by asking for a disk and waiting for a
/// key, which the BIOS would never see.
fn refuse_phantom_drive(path: &str) -> Result<(), DiskError> {
    let [letter @ (b'A' | b'a' | b'B' | b'b'), b':', ..] = path.as_bytes() else { return Ok(()) };
    let drive = letter.to_ascii_uppercase() - b'A' + 1;
    let map = dos(Registers { bx: drive.into(), ..Registers::with_ax(DRIVE_MAP) });
    match map.map(|after| after.ax as u8) {
        Ok(owner) if owner != 0 && owner != drive => Err(DiskError::NotReady),
        _ => Ok(()),
    }
}

/// Whether DOS says that the disk with this path cannot be taken out.
pub fn is_fixed(path: &str) -> bool {
    const CURRENT: u8 = 0;
    let drive = if let [letter, b':', ..] = path.as_bytes() { letter & 0x1F } else { CURRENT };
    dos(Registers { bx: drive.into(), ..Registers::with_ax(IS_DRIVE_FIXED) })
        .is_ok_and(|it| it.ax == 1)
}

fn dos_with_path(function: u16, path: &str) -> Result<Registers, DiskError> {
    refuse_phantom_drive(path)?;
    put_path(0, &[path])?;
    dos(Registers::with_ax(function))
}

#[derive(Clone, Copy)]
pub struct Handle(u16);

impl Handle {
    pub const STANDARD_OUTPUT: Self = Self(1);

    fn call(self, function: u16, count: usize) -> Result<Registers, DiskError> {
        dos(Registers { bx: self.0, cx: count as u16, ..Registers::with_ax(function) })
    }

    /// Opens a file, does `work` and closes it. Writes may fail as late as the close.
    fn with<T>(
        function: u16,
        path: &str,
        work: impl FnOnce(Self) -> Result<T, DiskError>,
    ) -> Result<T, DiskError> {
        let file = Self(dos_with_path(function, path)?.ax);
        let result = file.refuse_device().and_then(|()| work(file));
        let closed = file.call(CLOSE, 0);
        result.and_then(|value| closed.and(Ok(value)))
    }

    /// Names such as CON and PRN open devices, which could wait for ever.
    fn refuse_device(self) -> Result<(), DiskError> {
        match self.call(DEVICE_INFO, 0)?.dx & IS_DEVICE {
            0 => Ok(()),
            _ => Err(DiskError::Denied),
        }
    }

    fn read_all(self, limit: usize) -> Result<Vec<u8>, DiskError> {
        let end = self.call(SEEK_FROM_END, 0)?;
        let size = usize::from(end.dx) << u16::BITS | usize::from(end.ax);
        if size > limit {
            return Err(DiskError::TooLarge { limit });
        }
        self.call(SEEK_FROM_START, 0)?;
        self.read_up_to(size)
    }

    fn read_up_to(self, size: usize) -> Result<Vec<u8>, DiskError> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size).map_err(|_| DiskError::NoMemory)?;
        bytes.resize(size, 0);
        let count = self.fill(&mut bytes)?;
        bytes.truncate(count);
        Ok(bytes)
    }

    /// Returns how many bytes were read before the file ended.
    fn fill(self, bytes: &mut [u8]) -> Result<usize, DiskError> {
        let (mut done, buffer) = (0, transfer_buffer());
        while done < bytes.len() {
            let count = usize::from(self.call(READ, buffer.size().min(bytes.len() - done))?.ax);
            if count == 0 {
                break;
            }
            buffer.read(0, &mut bytes[done..][..count]);
            done += count;
        }
        Ok(done)
    }

    pub fn write(self, bytes: &[u8]) -> Result<(), DiskError> {
        let buffer = transfer_buffer();
        for chunk in bytes.chunks(buffer.size()) {
            buffer.write(0, chunk);
            // DOS reports a full disk only by a short count.
            if usize::from(self.call(WRITE, chunk.len())?.ax) < chunk.len() {
                return Err(DiskError::Full);
            }
        }
        Ok(())
    }
}

/// Fills `bytes` from a place in a file, without the heap. Says whether the file had so many.
pub fn read_part(path: &str, place: u32, bytes: &mut [u8]) -> Result<bool, DiskError> {
    Handle::with(OPEN_TO_READ, path, |file| {
        let (cx, dx) = ((place >> u16::BITS) as u16, place as u16);
        dos(Registers { bx: file.0, cx, dx, ..Registers::with_ax(SEEK_FROM_START) })?;
        Ok(file.fill(bytes)? == bytes.len())
    })
}

fn found_name() -> String {
    let mut name = [0; 13];
    transfer_buffer().read(FOUND_NAME, &mut name);
    cp437::decode(name.split(|&byte| byte == 0).next().unwrap_or_default())
}

impl Disk for Dos {
    fn home(&self) -> &str {
        &self.home
    }

    fn read(&mut self, path: &str, limit: usize) -> Result<Vec<u8>, DiskError> {
        Handle::with(OPEN_TO_READ, path, |file| file.read_all(limit))
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), DiskError> {
        self.write_parts(path, &[bytes])
    }

    fn write_parts(&mut self, path: &str, parts: &[&[u8]]) -> Result<(), DiskError> {
        Handle::with(CREATE, path, |file| parts.iter().try_for_each(|part| file.write(part)))
    }

    fn read_start(&mut self, path: &str, count: usize) -> Result<Vec<u8>, DiskError> {
        Handle::with(OPEN_TO_READ, path, |file| file.read_up_to(count))
    }

    fn make_folder(&mut self, path: &str) -> Result<(), DiskError> {
        dos_with_path(MAKE_FOLDER, path).map(drop)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), DiskError> {
        put_path(0, &[from])?;
        put_path(SECOND_PATH, &[to])?;
        dos(Registers { di: SECOND_PATH as u16, ..Registers::with_ax(RENAME) }).map(drop)
    }

    fn remove(&mut self, path: &str) -> Result<(), DiskError> {
        // Files copied from a CD are read-only.
        let _ = dos_with_path(SET_ATTRIBUTES, path);
        dos_with_path(DELETE, path).map(drop)
    }

    fn list(&mut self, folder: &str, extension: &str, limit: usize) -> Vec<String> {
        let mut names = Vec::new();
        self.visit(folder, extension, &mut |name, _| {
            if names.len() < limit {
                names.push(name);
            }
        });
        names
    }

    fn visit(&mut self, folder: &str, extension: &str, each: &mut dyn FnMut(String, FileTime)) {
        let ready = put_path(0, &[folder, "*.", extension]).and_then(|()| {
            dos(Registers { dx: SEARCH_BLOCK as u16, ..Registers::with_ax(SET_SEARCH_BLOCK) })
        });
        let mut function = FIND_FIRST;
        while ready.is_ok() && dos(Registers::with_ax(function)).is_ok() {
            let (mut time, mut search) = ([0; 4], [0; SEARCH_BLOCK_SIZE]);
            transfer_buffer().read(FOUND_TIME, &mut time);
            // `each` may be in an overlay, which comes through the same buffer.
            transfer_buffer().read(SEARCH_BLOCK, &mut search);
            each(found_name(), FileTime(u32::from_le_bytes(time)));
            transfer_buffer().write(SEARCH_BLOCK, &search);
            function = FIND_NEXT;
        }
    }

    fn is_read_only(&mut self, path: &str) -> bool {
        dos_with_path(GET_ATTRIBUTES, path).is_ok_and(|after| after.cx & IS_READ_ONLY != 0)
    }
}
