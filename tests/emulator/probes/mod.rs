//! Small DOS programs that look at the emulated PC from inside.

use twoup_bridge::project;
use twoup_bridge::tools::gcc;

use crate::support::*;

/// The vectors that differ from one program to the next whatever it does: DOS's three exit
/// addresses, and the font pointer that every change of video mode sets.
const RESTLESS_VECTORS: [usize; 4] = [0x22, 0x23, 0x24, 0x43];

/// The program that `name.S` in this folder spells out.
pub fn assemble(name: &str) -> Result<Vec<u8>> {
    gcc::assemble_flat(&project::root().join(format!("tests/emulator/probes/{name}.S")))
}

/// Puts it beside the game, as `NAME.COM`.
pub fn install(pc: Pc, name: &str) -> Result<Pc> {
    Ok(pc.file(&format!("{}.COM", name.to_uppercase()), assemble(name)?))
}

/// Records the PC's state before and after the game, for [`before_and_after`].
pub fn watch(pc: Pc) -> Result<Pc> {
    Ok(install(pc, "state")?.before("STATE >BEFORE").after("STATE >AFTER"))
}

pub fn before_and_after(outcome: &Outcome) -> Result<[PcState; 2]> {
    Ok([PcState::parse(&outcome.file("BEFORE")?)?, PcState::parse(&outcome.file("AFTER")?)?])
}

pub struct PcState {
    /// The time of day in seconds, by two clocks that share no hardware.
    pub bios_time: f64,
    pub cmos_time: f64,
    pub modifiers: u8,
    pub settings: Settings,
    pub vectors: Vec<u32>,
}

#[derive(Debug, PartialEq)]
pub struct Settings {
    video_mode: u8,
    pub columns_and_rows: [u8; 2],
    font_height: u8,
    last_scan_line: u8,
    irq_masks: [u8; 2],
    speaker_gate: u8,
    timer_mode: u8,
    mouse_events: u16,
    free_xms_kb: u16,
}

impl PcState {
    fn parse(record: &[u8]) -> Result<Self> {
        let (head, vectors) = record.split_first_chunk::<21>().context("STATE.COM failed")?;
        let word = |at: usize| u16::from_le_bytes([head[at], head[at + 1]]);
        let decimal = |at: usize| f64::from(head[at] / 16 * 10 + head[at] % 16);
        let mut vectors: Vec<u32> =
            vectors.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
        RESTLESS_VECTORS.iter().for_each(|&number| vectors[number] = 0);
        let ticks = f64::from(word(0)) + f64::from(word(2)) * 65_536.0;
        Ok(Self {
            bios_time: ticks * 65_536.0 / f64::from(twoup::platform::PIT_HZ),
            cmos_time: decimal(4) + 60.0 * decimal(5) + 3_600.0 * decimal(6),
            modifiers: head[8],
            settings: Settings {
                video_mode: head[7],
                columns_and_rows: [head[17], head[18] + 1],
                font_height: head[19],
                last_scan_line: head[20],
                irq_masks: [head[9], head[10]],
                speaker_gate: head[11],
                timer_mode: head[12],
                mouse_events: word(13),
                free_xms_kb: word(15),
            },
            vectors,
        })
    }
}
