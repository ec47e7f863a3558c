//! Replaces `bswap`, which came with the 486 but which LLVM emits for any x86.

use anyhow::{Context, Result};
use iced_x86::{Code, Instruction};

use super::elf::{Kind, Object};
use super::{scan, splice};

pub fn replace_all(object: &mut Object) -> Result<()> {
    for number in 0..object.sections.len() {
        let section = &object.sections[number];
        if section.kind == Kind::Code {
            let swaps = scan::decoder(&section.bytes, 0).into_iter().filter(|&it| is_bswap(it));
            let rotates = |it: Instruction| replacement(it.op0_register().number() as u8).into();
            let changes = swaps.map(|it| (it.ip(), rotates(it))).collect();
            splice::apply(object, number, &changes).context("cannot replace bswap")?;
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

#[cfg(test)]
mod tests {
    use super::super::elf::{Place, Relocation, Section, Target};
    use super::super::splice::{CALL, JUMP};
    use super::*;

    fn section(kind: Kind, bytes: &[u8], relocations: Vec<Relocation>) -> Section {
        Section { kind, ..Section::code(bytes, relocations) }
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
