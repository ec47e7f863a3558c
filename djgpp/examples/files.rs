//! Reads a file that ships with the program, writes another, and lists the folder.

#![no_std]

extern crate alloc;

use dos_runtime::{DiskError, ExitCode, Platform, cp437, print, println};

const LONGEST_POEM: usize = 4096;

dos_runtime::main!(start);

fn start(pc: &mut impl Platform, _arguments: &str) -> ExitCode {
    match shout(pc) {
        Ok(()) => ExitCode::Fine,
        Err(error) => {
            println!("Cannot copy POEM.TXT to LOUD.TXT: {error}.");
            ExitCode::BadInput
        }
    }
}

fn shout(pc: &mut impl Platform) -> Result<(), DiskError> {
    // `files` in Cargo.toml puts the poem beside the EXE.
    let poem = pc.read(&pc.beside_exe("POEM.TXT"), LONGEST_POEM)?;
    print!("{}", cp437::decode(&poem).replace('\r', ""));
    pc.write(&pc.beside_exe("LOUD.TXT"), &poem.to_ascii_uppercase())?;
    let names = pc.list_sorted(&pc.beside_exe(""), &["TXT"], 100);
    println!("Text files: {}", names.join(", "));
    Ok(())
}
