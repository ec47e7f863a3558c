//! Replaces instructions with longer ones.
//!
//! The function is laid out again: every branch within it becomes a 32-bit one with a relocation,
//! and every reference to it, such as a jump table, moves along.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use iced_x86::{Instruction, OpKind};

use super::elf::{FIELD, Object, Place, Relocation, Section, Target};
use super::scan;

pub const CALL: u8 = 0xE8;
pub const JUMP: u8 = 0xE9;

/// The new bytes, by the offset of the instruction that they replace. It must have no relocation.
pub type Changes = HashMap<u64, Vec<u8>>;

pub fn apply(object: &mut Object, number: usize, changes: &Changes) -> Result<()> {
    if changes.is_empty() {
        return Ok(());
    }
    let section = &mut object.sections[number];
    let context = format!("cannot lay out {}", section.name);
    let moved = lay_out(section, number, changes).with_context(|| context.clone())?;
    for place in object.places().filter(|place| place.section == number) {
        let offset = moved.get(&place.offset).context("a reference points into an instruction");
        place.offset = *offset.with_context(|| context.clone())?;
    }
    Ok(())
}

/// Rewrites a function, and returns where each of its instructions went.
fn lay_out(section: &mut Section, number: usize, changes: &Changes) -> Result<HashMap<i64, i64>> {
    let (mut bytes, mut relocations, mut moved) = (Vec::new(), Vec::new(), HashMap::new());
    let mut old_relocations = section.relocations.iter().peekable();
    for instruction in scan::decoder(&section.bytes, 0) {
        let (start, end) = (instruction.ip() as usize, instruction.next_ip() as usize);
        moved.insert(start as i64, bytes.len() as i64);
        let mut is_relocated = false;
        while let Some(old) = old_relocations.next_if(|relocation| relocation.offset < end) {
            relocations
                .push(Relocation { offset: bytes.len() + old.offset - start, ..old.clone() });
            is_relocated = true;
        }
        if let Some(replacement) = changes.get(&instruction.ip()) {
            bytes.extend(replacement);
        } else if instruction.op0_kind() == OpKind::NearBranch32 && !is_relocated {
            bytes.extend(long_opcode(&instruction, &section.bytes[start..end])?);
            let place = Place { section: number, offset: instruction.near_branch32().into() };
            let target = Target::Inside(place);
            relocations.push(Relocation { offset: bytes.len(), target, relative: true });
            bytes.extend([0; FIELD]);
        } else {
            bytes.extend(&section.bytes[start..end]);
        }
    }
    moved.insert(section.bytes.len() as i64, bytes.len() as i64);
    (section.bytes, section.relocations) = (bytes, relocations);
    Ok(moved)
}

/// The opcode of the same branch with a 32-bit distance.
fn long_opcode(instruction: &Instruction, encoded: &[u8]) -> Result<Vec<u8>> {
    Ok(match *encoded {
        [short @ 0x70..=0x7F, _] => vec![0x0F, short + 0x10],
        [0x0F, long @ 0x80..=0x8F, ..] => vec![0x0F, long],
        [0xEB | JUMP, ..] => vec![JUMP],
        [CALL, ..] => vec![CALL],
        _ => bail!("{:?} has no long form", instruction.mnemonic()),
    })
}
