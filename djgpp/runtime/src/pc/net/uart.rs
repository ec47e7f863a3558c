//! Sets up an 8250, 16450 or 16550. `csrc/serial.c` moves the bytes.

use dos_platform::{OpenError, Uart};

use crate::pc::hardware::{Global, Port, hook_irq, unhook_irq};
use crate::pc::real_mode::BIOS_DATA;
use crate::pc::{on_exit, sys};

/// An old BIOS lists only the first two.
const USUAL_ADDRESSES: [u16; 4] = [0x3F8, 0x2F8, 0x3E8, 0x2E8];
const HIGHEST_BAUD: u32 = 115_200;

const DIVISOR_LOW: u16 = 0;
const DIVISOR_HIGH: u16 = 1;
const INTERRUPT_ENABLE: u16 = 1;
const FIFO_CONTROL: u16 = 2;
const LINE_CONTROL: u16 = 3;
const MODEM_CONTROL: u16 = 4;

const DIVISOR_ACCESS: u8 = 0x80;
const EIGHT_DATA_BITS: u8 = 0x03;
/// No UART sets these bits of the interrupt enable register, and an empty bus does.
const NEVER_ENABLED: u8 = 0xF0;
const DTR_AND_RTS: u8 = 0x03;
const IRQ_LINE_ON: u8 = 0x08;
/// On and emptied, with an interrupt after eight bytes or a lull.
const START_FIFO: u8 = 0x87;
/// The first 16550 shows only one of these, and its FIFO is broken.
const FIFO_WORKS: u8 = 0xC0;
const FIFO_SIZE: u8 = 16;

#[derive(Clone, Copy)]
struct Chip(u16);

impl Chip {
    fn of_port(port: u8) -> Option<Self> {
        let index = usize::from(port).wrapping_sub(1);
        let usual = *USUAL_ADDRESSES.get(index)?;
        let listed = BIOS_DATA.word(2 * index);
        let chip = Self(if listed == 0 { usual } else { listed });
        (chip.read(INTERRUPT_ENABLE) & NEVER_ENABLED == 0).then_some(chip)
    }

    fn irq(self) -> u8 {
        if self.0 & 0x100 == 0 { 3 } else { 4 }
    }

    /// As a serial mouse's driver leaves it.
    fn is_interrupting(self) -> bool {
        self.read(INTERRUPT_ENABLE) != 0 && self.read(MODEM_CONTROL) & IRQ_LINE_ON != 0
    }

    fn read(self, register: u16) -> u8 {
        self.port(register).read()
    }

    fn write(self, register: u16, value: u8) {
        self.port(register).write(value);
    }

    fn port(self, register: u16) -> Port {
        // SAFETY: a UART cannot write to memory.
        unsafe { Port::new(self.0 + register) }
    }

    /// Returns the settings that these replace.
    fn configure(self, new: Settings) -> Settings {
        let line = self.read(LINE_CONTROL);
        self.write(LINE_CONTROL, DIVISOR_ACCESS);
        let divisor = [self.read(DIVISOR_LOW), self.read(DIVISOR_HIGH)];
        self.write(DIVISOR_LOW, new.divisor[0]);
        self.write(DIVISOR_HIGH, new.divisor[1]);
        self.write(LINE_CONTROL, new.line);
        let modem = self.read(MODEM_CONTROL);
        self.write(MODEM_CONTROL, new.modem);
        Settings { divisor, line, modem }
    }

    /// Returns how many bytes the transmitter takes at a time.
    fn start_fifo(self) -> u8 {
        self.write(FIFO_CONTROL, START_FIFO);
        if self.read(FIFO_CONTROL) & FIFO_WORKS == FIFO_WORKS {
            return FIFO_SIZE;
        }
        self.write(FIFO_CONTROL, 0);
        1
    }
}

#[derive(Clone, Copy)]
struct Settings {
    divisor: [u8; 2],
    line: u8,
    modem: u8,
}

/// With the settings to go back to.
static OPEN: Global<Option<(Chip, Settings)>> = Global::new(None);

fn close() {
    if let Some((chip, before)) = OPEN.set(None) {
        chip.write(INTERRUPT_ENABLE, 0);
        chip.write(FIFO_CONTROL, 0);
        chip.configure(before);
        unhook_irq(chip.irq());
    }
}

#[derive(Default)]
pub struct Driver;

impl Uart for Driver {
    fn open(&mut self, port: u8, baud: u32) -> Result<(), OpenError> {
        close();
        let chip = Chip::of_port(port).ok_or(OpenError::Missing)?;
        // Two ports share each IRQ, and only one of them can use it.
        let mut sharers = (1..=4).filter_map(Chip::of_port).filter(|any| any.irq() == chip.irq());
        if sharers.any(Chip::is_interrupting) {
            return Err(OpenError::Taken);
        }
        chip.write(INTERRUPT_ENABLE, 0);
        let before = chip.configure(Settings {
            divisor: ((HIGHEST_BAUD / baud) as u16).to_le_bytes(),
            line: EIGHT_DATA_BITS,
            modem: DTR_AND_RTS | IRQ_LINE_ON,
        });
        OPEN.set(Some((chip, before)));
        on_exit(close);
        // SAFETY: the handler only touches the UART and its rings, and `close` stops it. A request
        // that comes before the hook is in place is served by the first write.
        unsafe {
            sys::serial_start(chip.0, chip.start_fifo());
            hook_irq(chip.irq(), sys::serial_interrupt);
        }
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) {
        if OPEN.get().is_some() {
            // SAFETY: the port is set up, and the bytes are only read.
            unsafe { sys::serial_write(bytes.as_ptr(), bytes.len() as u32) }
        }
    }

    fn backlog(&mut self) -> usize {
        // SAFETY: it only reads a ring.
        unsafe { sys::serial_backlog() as usize }
    }

    fn read(&mut self) -> Option<u8> {
        // SAFETY: it only reads a ring.
        unsafe { sys::serial_read() }.try_into().ok()
    }

    fn close(&mut self) {
        close();
    }
}
