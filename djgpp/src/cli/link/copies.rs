//! Makes block copies move four bytes at a time.
//!
//! At level z LLVM copies every structure with `rep movsb`. Where the count is a constant multiple
//! of four, `rep movsd` is no longer and four times as fast. Any other long copy gets single moves
//! for its last bytes.

use std::collections::HashSet;

use anyhow::Result;
use iced_x86::{Code, FlowControl, Instruction, InstructionInfoFactory, OpKind, Register};

use super::elf::{Kind, Object};
use super::scan;
use super::splice::{self, Changes};

const REP: u8 = 0xF3;
const MOVSB: u8 = 0xA4;
const MOVSD: u8 = 0xA5;
/// Laying a function out again makes it longer, which a shorter copy is not worth.
const LONG_COPY: u32 = 96;

pub fn widen_all(object: &mut Object) -> Result<()> {
    let entries: HashSet<_> = object.places().map(|place| (place.section, place.offset)).collect();
    for number in 0..object.sections.len() {
        let section = &mut object.sections[number];
        if section.kind == Kind::Code {
            let tails = widen(&mut section.bytes, |at| entries.contains(&(number, at as i64)));
            splice::apply(object, number, &tails)?;
        }
    }
    Ok(())
}

/// `is_entry` says whether anything outside the code refers to an offset, as a jump table does.
/// Returns the copies that have bytes left to move.
fn widen(code: &mut [u8], is_entry: impl Fn(u64) -> bool) -> Changes {
    let mut tails = Changes::new();
    let instructions: Vec<Instruction> = scan::decoder(code, 0).iter().collect();
    let branches = instructions.iter().filter(|it| it.op0_kind() == OpKind::NearBranch32);
    let targets: HashSet<u64> = branches.map(Instruction::near_branch_target).collect();
    let mut factory = InstructionInfoFactory::new();
    // Where the constant in ECX stands in the code, and its value.
    let mut count: Option<(usize, u32)> = None;
    for (index, instruction) in instructions.iter().enumerate() {
        let start = instruction.ip();
        let is_joined = targets.contains(&start) || is_entry(start);
        let known = count.take().filter(|_| !is_joined);
        let before = index.checked_sub(1).map(|it| &instructions[it]).filter(|_| !is_joined);
        let sets_ecx = instruction.op0_register() == Register::ECX;
        match (instruction.code(), before, known) {
            (Code::Mov_r32_imm32, ..) if sets_ecx => {
                count = Some((start as usize + 1, instruction.immediate32()));
            }
            (Code::Pop_r32, Some(push), _) if sets_ecx && push.code() == Code::Pushd_imm8 => {
                count =
                    u32::try_from(push.immediate8to32()).ok().map(|it| (start as usize - 1, it));
            }
            (Code::Movsb_m8_m8, _, Some((at, bytes))) if instruction.has_rep_prefix() => {
                if bytes > 0 && bytes.is_multiple_of(4) || bytes >= LONG_COPY {
                    // The upper bytes that were zero stay zero, and a push has none.
                    let width = (u32::BITS - bytes.leading_zeros()).div_ceil(8) as usize;
                    code[at..][..width].copy_from_slice(&(bytes / 4).to_le_bytes()[..width]);
                    code[instruction.next_ip() as usize - 1] = MOVSD;
                    if let left @ 1.. = bytes as usize % 4 {
                        tails.insert(start, [&[REP, MOVSD], &[MOVSB; 3][..left]].concat());
                    }
                }
            }
            _ => {
                let used = factory.info(instruction).used_registers();
                let uses_ecx =
                    used.iter().any(|it| it.register().full_register32() == Register::ECX);
                count =
                    known.filter(|_| !uses_ecx && instruction.flow_control() == FlowControl::Next);
            }
        }
    }
    tails
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUSH_32_POP_ECX: [u8; 3] = [0x6A, 32, 0x59];
    const REP_MOVSB: [u8; 2] = [0xF3, 0xA4];

    fn widened(parts: &[&[u8]], entry: u64) -> Vec<u8> {
        let mut code = parts.concat();
        widen(&mut code, |offset| offset == entry);
        code
    }

    #[test]
    fn a_constant_multiple_of_four_is_copied_by_dwords() {
        let mov_edi_eax = [0x89, 0xC7];
        let pushed = widened(&[&PUSH_32_POP_ECX, &mov_edi_eax, &REP_MOVSB], 0);
        assert_eq!(pushed, [0x6A, 8, 0x59, 0x89, 0xC7, 0xF3, MOVSD]);
        let moved = widened(&[&[0xB9, 4, 1, 0, 0], &REP_MOVSB], 0);
        assert_eq!(moved, [0xB9, 65, 0, 0, 0, 0xF3, MOVSD]);
    }

    #[test]
    fn a_long_copy_of_any_size_ends_with_single_bytes() {
        let mut code = [0xB9, 199, 0, 0, 0, REP, MOVSB];
        let tails = widen(&mut code, |_| false);
        assert_eq!(code[..5], [0xB9, 49, 0, 0, 0]);
        assert_eq!(tails, [(5, vec![REP, MOVSD, MOVSB, MOVSB, MOVSB])].into());
    }

    #[test]
    fn a_count_that_is_odd_or_shared_or_may_come_from_elsewhere_is_left_alone() {
        let (mov_edx_ecx, jump_back) = ([0x89, 0xCA], [0xEB, 0xFC]);
        let cases: [(&[&[u8]], u64); 5] = [
            (&[&[0x6A, 30, 0x59], &REP_MOVSB], 0),
            (&[&PUSH_32_POP_ECX, &mov_edx_ecx, &REP_MOVSB], 0),
            (&[&PUSH_32_POP_ECX, &REP_MOVSB, &jump_back], 0),
            (&[&PUSH_32_POP_ECX, &REP_MOVSB], 2),
            (&[&PUSH_32_POP_ECX, &REP_MOVSB], 3),
        ];
        for (parts, entry) in cases {
            assert_eq!(widened(parts, entry), parts.concat());
        }
    }
}
