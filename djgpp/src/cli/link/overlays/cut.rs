//! Cuts a function that is longer than a page into pieces that jump to each other.

use iced_x86::{Instruction, OpKind};

use super::super::elf::{FIELD, Object, Place, Relocation, Section, Target};
use super::super::scan;
use super::super::splice::JUMP;
use crate::pages::PAGE_SIZE;

const JUMP_SIZE: usize = 1 + FIELD;

pub fn cut_long_functions(object: &mut Object) {
    cut_all(object, PAGE_SIZE);
}

fn cut_all(object: &mut Object, longest: usize) {
    // What is cut off goes to the end, and may be cut again there.
    let mut number = 0;
    while let Some(section) = object.sections.get_mut(number) {
        if section.overlay.is_some() && section.bytes.len() > longest {
            match last_place_to_cut(section, longest - JUMP_SIZE) {
                Some(at) => cut(object, number, at),
                None => section.overlay = None,
            }
        }
        number += 1;
    }
}

/// Its branches to its own instructions, unless they have relocations.
fn branches(section: &Section) -> Vec<Instruction> {
    let is_relocated = |branch: &Instruction| {
        let inside = branch.ip() as usize..branch.next_ip() as usize;
        section.relocations.iter().any(|relocation| inside.contains(&relocation.offset))
    };
    let instructions = scan::decoder(&section.bytes, 0).into_iter();
    instructions.filter(|it| it.op0_kind() == OpKind::NearBranch32 && !is_relocated(it)).collect()
}

fn crosses(branch: &Instruction, cut: usize) -> bool {
    (branch.ip() < cut as u64) != (branch.near_branch_target() < cut as u64)
}

/// A short branch has no room for a relocation, so none may cross the cut.
fn last_place_to_cut(section: &Section, latest: usize) -> Option<usize> {
    let mut short = branches(section);
    short.retain(|branch| branch.len() < JUMP_SIZE);
    let ends = scan::decoder(&section.bytes, 0).into_iter().map(|it| it.next_ip() as usize);
    let ends: Vec<usize> = ends.take_while(|&end| end <= latest).collect();
    ends.into_iter().rfind(|&end| !short.iter().any(|branch| crosses(branch, end)))
}

fn cut(object: &mut Object, number: usize, at: usize) {
    let branch_to = |offset: usize, to: usize| {
        let target = Target::Inside(Place { section: number, offset: to as i64 });
        Relocation { offset, target, relative: true }
    };
    let front = &mut object.sections[number];
    for branch in branches(front).iter().filter(|branch| crosses(branch, at)) {
        let field = branch.next_ip() as usize - FIELD;
        front.relocations.push(branch_to(field, branch.near_branch_target() as usize));
    }
    front.relocations.sort_by_key(|relocation| relocation.offset);

    let moved = front.relocations.extract_if(.., |relocation| relocation.offset >= at);
    let relocations = moved.map(|it| Relocation { offset: it.offset - at, ..it }).collect();
    let back = Section {
        name: front.name.clone(),
        bytes: front.bytes.split_off(at),
        relocations,
        ..*front
    };
    front.bytes.extend([JUMP, 0, 0, 0, 0]);
    front.relocations.push(branch_to(at + 1, at));

    let section = object.sections.len();
    object.sections.push(back);
    for place in object.places().filter(|it| it.section == number && it.offset >= at as i64) {
        *place = Place { section, offset: place.offset - at as i64 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOP: u8 = 0x90;

    fn to(offset: usize, section: usize, at: i64) -> Relocation {
        Relocation { offset, target: Target::Inside(Place { section, offset: at }), relative: true }
    }

    fn after_cutting(code: &[u8], longest: usize) -> Vec<Section> {
        let function = Section { overlay: Some(0), ..Section::code(code, []) };
        let caller = Section::code(&[0; 4], [to(0, 0, 12)]);
        let mut object = Object { sections: vec![function, caller], exports: Vec::new() };
        cut_all(&mut object, longest);
        object.sections
    }

    #[test]
    fn long_branches_and_references_cross_the_cut_and_short_branches_do_not() {
        // 0: jmp 12; 5: nop; 6: jz 10; 8: nop x 4; 12: jmp 5
        let forth = [JUMP, 7, 0, 0, 0, NOP];
        let back = [0x74, 2, NOP, NOP, NOP, NOP, JUMP, 0xF4, 0xFF, 0xFF, 0xFF];
        let sections = after_cutting(&[&forth[..], &back].concat(), 14);
        assert_eq!(sections[0].bytes, [&forth[..], &[JUMP, 0, 0, 0, 0]].concat());
        assert_eq!(sections[0].relocations, [to(1, 2, 6), to(7, 2, 0)]);
        assert_eq!(sections[1].relocations, [to(0, 2, 6)]);
        assert_eq!((&sections[2].bytes[..], sections[2].overlay), (&back[..], Some(0)));
        assert_eq!(sections[2].relocations, [to(7, 0, 5)]);
    }

    #[test]
    fn what_is_cut_off_is_cut_again() {
        let lengths: Vec<_> =
            after_cutting(&[NOP; 24], 12).iter().map(|it| it.bytes.len()).collect();
        assert_eq!(lengths, [12, 4, 12, 10]);
    }

    #[test]
    fn a_function_that_cannot_be_cut_stays_in_memory() {
        let sections = after_cutting(&[&[0x74, 20], &[NOP; 21][..]].concat(), 14);
        assert_eq!((sections.len(), sections[0].overlay), (2, None));
    }
}
