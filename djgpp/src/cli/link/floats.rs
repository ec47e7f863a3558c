//! Refuses a program that does float arithmetic, which shows as calls of the software routines.

use anyhow::{Result, ensure};

use super::elf::{Object, Section, Target};

pub fn refuse(object: &Object) -> Result<()> {
    let routine_called_by = |section: &Section| {
        section.relocations.iter().find_map(|relocation| {
            let Target::Inside(place) = relocation.target else { return None };
            Some(&object.sections[place.section].name).filter(|name| is_float_routine(name))
        })
    };
    let callers = object.sections.iter().filter(|section| !is_float_routine(&section.name));
    let calls: String = callers
        .filter_map(|it| Some(format!("\n  {} calls {}", it.name, routine_called_by(it)?)))
        .collect();
    ensure!(calls.is_empty(), "the program does float arithmetic, but `floats` is false:{calls}");
    Ok(())
}

/// Their names, such as `__mulsf3` and `__fixdfsi`, spell the float's size.
fn is_float_routine(name: &str) -> bool {
    let is_one = |name: &str| {
        !name.contains('_') && ["hf", "sf", "df", "tf"].iter().any(|size| name.contains(size))
    };
    name.starts_with("compiler_builtins::float::") || name.strip_prefix("__").is_some_and(is_one)
}

#[test]
fn integer_routines_are_not_taken_for_float_ones() {
    assert!(["__mulsf3", "__fixdfsi", "__floatsidf", "__ltdf2"].into_iter().all(is_float_routine));
    assert!(!["__udivdi3", "__rust_transfer", "demo::sfx"].into_iter().any(is_float_routine));
}
