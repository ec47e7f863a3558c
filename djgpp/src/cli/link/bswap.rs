//! Replaces `bswap`, which came with the 486 but which LLVM emits for any x86.
//!
//! The replacement is longer, so its function is laid out again: every branch within it becomes a
//! 32-bit one with a relocation, and every reference to it, such as a jump table, moves along.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use iced_x86::{Code, Instruction, OpKind};

use super::elf::{FIELD, Kind, Object, Place, Relocation, Section, Target};
use super::scan;

const CALL: u8 = 0xE8;
const JUMP: u8 = 0xE9;

pub fn replace_all(object: &mut Object) -> Result<()> {
    for number in 0..object.sections.len() {
        let section = &mut object.sections[number];
        if section.kind != Kind::Code || !scan::decoder(&section.bytes, 0).iter().any(is_bswap) {
            continue;
        }
        let context = format!("cannot replace bswap in {}", section.name);
        let moved = lay_out(section, number).with_context(|| context.clone())?;
        for place in object.places().filter(|place| place.section == number) {
            let offset = moved.get(&place.offset).context("a reference points into an instruction");
            place.offset = *offset.with_context(|| context.clone())?;
        }
    }
    Ok(())
}

fn is_bswap(instruction: Instruction) -> bool {
    instruction.code() == Code::Bswap_r32
}

/// `pushf; ror r16, 8; ror r32, 16; ror r16, 8; popf`. Like `bswap`, it keeps the flags.
fn replacement(register: u8) -> [u8; 13] {
    let ror = 0xC8 + register;
    [0x9C, 0x66, 0xC1, ror, 8, 0xC1, ror, 16, 0x66, 0xC1, ror, 8, 0x9D]
}

/// Rewrites a function, and returns where each of its instructions went.
fn lay_out(section: &mut Section, number: usize) -> Result<HashMap<i64, i64>> {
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
        if is_bswap(instruction) {
            bytes.extend(replacement(instruction.op0_register().number() as u8));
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

#[cfg(test)]
mod tests {
    use super::*;

    fn section(kind: Kind, bytes: &[u8], relocations: Vec<Relocation>) -> Section {
        Section {
            name: "swap".into(),
            kind,
            align: 1,
            needs_own_address: false,
            bytes: bytes.to_vec(),
            relocations,
        }
    }

    fn inside(offset: usize, to: i64, relative: bool) -> Relocation {
        Relocation { offset, target: Target::Inside(Place { section: 0, offset: to }), relative }
    }

    #[test]
    fn branches_calls_and_jump_tables_follow_the_code() {
        let call =
            |offset| Relocation { offset, target: Target::Outside("f".into(), 0), relative: true };
        // 0: jz 9; 2: bswap esi; 4: call f; 9: jmp 2
        let code = [0x74, 7, 0x0F, 0xCE, CALL, 0, 0, 0, 0, 0xEB, 0xF7];
        let table = section(Kind::Data, &[0; 4], vec![inside(0, 9, false)]);
        let sections = vec![section(Kind::Code, &code, vec![call(5)]), table];
        let mut object = Object { sections, exports: Vec::new() };

        replace_all(&mut object).unwrap();

        let (jz, after) = ([0x0F, 0x84, 0, 0, 0, 0], [CALL, 0, 0, 0, 0, JUMP, 0, 0, 0, 0]);
        assert_eq!(object.sections[0].bytes, [&jz[..], &replacement(6), &after].concat());
        assert_eq!(
            object.sections[0].relocations,
            [inside(2, 24, true), call(20), inside(25, 6, true)]
        );
        assert_eq!(object.sections[1].relocations, [inside(0, 24, false)]);
    }

    #[test]
    fn the_replacement_rotates_the_same_register_between_pushf_and_popf() {
        use iced_x86::Mnemonic::{Popfd, Pushfd, Ror};
        use iced_x86::Register::{DI, EDI, None};
        let decoded: Vec<_> = scan::decoder(&replacement(7), 0)
            .iter()
            .map(|it| (it.mnemonic(), it.op0_register(), it.immediate8()))
            .collect();
        let expected =
            [(Pushfd, None, 0), (Ror, DI, 8), (Ror, EDI, 16), (Ror, DI, 8), (Popfd, None, 0)];
        assert_eq!(decoded, expected);
    }

    #[test]
    fn the_bytes_of_bswap_within_another_instruction_are_left_alone() {
        let mov_eax = [0xB8, 0x0F, 0xC8, 0, 0, 0xC3];
        let mut object = Object::default();
        object.sections.push(section(Kind::Code, &mov_eax, Vec::new()));
        replace_all(&mut object).unwrap();
        assert_eq!(object.sections[0].bytes, mov_eax);
    }
}
