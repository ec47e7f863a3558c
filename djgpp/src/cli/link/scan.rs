//! Refuses a program that a 386 without a coprocessor cannot run.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};
use iced_x86::{CpuidFeature, Decoder, DecoderOptions, FlowControl, Instruction, Mnemonic, OpKind};

use super::go32::Image;
use super::symbols::{Function, Symbols};

/// Decodes as a 386 does, which ignores the `rep` of `rep bsf` (later `tzcnt`) and `rep nop`.
pub fn decoder(code: &[u8], address: u32) -> Decoder<'_> {
    let options = DecoderOptions::NO_MPFX_0FBC | DecoderOptions::NO_PAUSE;
    Decoder::with_ip(32, code, address.into(), options)
}

pub fn check(image: &Image, symbols: &Symbols) -> Result<()> {
    let mut faults = BTreeMap::new();
    let mut inspect = |instruction: Instruction, function: &Function| {
        if let Some(fault) = fault(&instruction) {
            let (mnemonic, address) = (instruction.mnemonic(), instruction.ip());
            let mnemonic = format!("{mnemonic:?}").to_lowercase();
            let line = format!("\n  {}: {mnemonic} at {address:08X} {fault}", function.name);
            faults.entry(function.addresses.start).or_insert(line);
        }
    };
    for function in &symbols.rust {
        let addresses = &function.addresses;
        let code = &image.memory[addresses.start as usize..addresses.end as usize];
        decoder(code, addresses.start).iter().for_each(|it| inspect(it, function));
    }
    follow(image, &symbols.csrc, inspect);
    let faults: String = faults.into_values().collect();
    ensure!(faults.is_empty(), "the program would not run on a 386 without an FPU:{faults}");
    Ok(())
}

/// Visits what can be reached from the given functions. GCC puts strings between them.
fn follow(image: &Image, functions: &[Function], mut visit: impl FnMut(Instruction, &Function)) {
    let mut pending: Vec<u32> = functions.iter().map(|it| it.addresses.start).collect();
    pending.push(image.entry);
    let mut seen = HashSet::new();
    while let Some(address) = pending.pop() {
        let function = functions.iter().find(|it| it.addresses.contains(&address));
        let Some(function) = function.filter(|_| seen.insert(address)) else { continue };
        let instruction = decoder(&image.memory[address as usize..], address).decode();
        visit(instruction, function);
        if instruction.op0_kind() == OpKind::NearBranch32 {
            pending.push(instruction.near_branch32());
        }
        use FlowControl::{Exception, IndirectBranch, Return, UnconditionalBranch};
        let flow = instruction.flow_control();
        if !matches!(flow, Exception | IndirectBranch | Return | UnconditionalBranch) {
            pending.push(instruction.next_ip32());
        }
    }
}

fn fault(instruction: &Instruction) -> Option<&'static str> {
    use CpuidFeature::{FPU, FPU287, FPU387, INTEL186, INTEL286, INTEL386, INTEL8086};
    let features = instruction.cpuid_features();
    let is_x87 = features.iter().any(|it| matches!(it, FPU | FPU287 | FPU387));
    if instruction.is_invalid() {
        Some("is no instruction")
    } else if is_x87 || instruction.mnemonic() == Mnemonic::Wait {
        Some("is an x87 instruction")
    } else if features.iter().all(|it| matches!(it, INTEL8086 | INTEL186 | INTEL286 | INTEL386)) {
        None
    } else {
        Some("is newer than the 386")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RET: u8 = 0xC3;

    /// Scans a C function `start` and a Rust function `demo::tick` behind it.
    fn scan(csrc: &[u8], rust: &[u8]) -> Result<(), String> {
        let memory = [csrc, rust].concat();
        let (middle, end) = (csrc.len() as u32, memory.len() as u32);
        let symbols = Symbols {
            csrc: vec![Function { name: "start".into(), addresses: 0..middle }],
            rust: vec![Function { name: "demo::tick".into(), addresses: middle..end }],
        };
        check(&Image { memory, entry: 0, code_end: end as usize, end: end as usize }, &symbols)
            .map_err(|error| error.to_string())
    }

    #[test]
    fn forbidden_instructions_are_named_with_their_function() {
        let cases: [(&[u8], &str); 6] = [
            (&[0x0F, 0xC8], "bswap at 00000001 is newer than the 386"),
            (&[0x0F, 0x44, 0xC1], "cmove at 00000001 is newer than the 386"),
            (&[0x0F, 0xC1, 0xC8], "xadd at 00000001 is newer than the 386"),
            (&[0x0F, 0x1F, 0x00], "nop at 00000001 is newer than the 386"),
            (&[0xD9, 0xE8], "fld1 at 00000001 is an x87 instruction"),
            (&[0xD9, 0xFE], "fsin at 00000001 is an x87 instruction"),
        ];
        for (code, message) in cases {
            let in_rust = scan(&[RET], code).unwrap_err();
            assert!(in_rust.ends_with(&format!("demo::tick: {message}")), "{in_rust}");
            let in_csrc = scan(&[&[0x90], code, &[RET]].concat(), &[RET]).unwrap_err();
            assert!(in_csrc.ends_with(&format!("start: {message}")), "{in_csrc}");
        }
    }

    #[test]
    fn code_for_a_386_passes() {
        let (movzx, rep_bsf, ud2) = ([0x0F, 0xB6, 0xC1], [0xF3, 0x0F, 0xBC, 0xC1], [0x0F, 0x0B]);
        assert_eq!(scan(&[RET], &[&movzx[..], &rep_bsf, &ud2].concat()), Ok(()));
    }

    #[test]
    fn data_among_c_functions_is_skipped_but_code_behind_it_is_not() {
        assert_eq!(scan(&[0xEB, 2, 0xD9, 0xE8, RET], &[RET]), Ok(()));
        assert!(scan(&[0x74, 1, RET, 0xD9, 0xE8, RET], &[RET]).unwrap_err().contains("fld1"));
    }
}
