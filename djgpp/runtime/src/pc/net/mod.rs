//! The IPX driver, the serial ports and the packet driver. Each keeps what it has claimed in a
//! static, so that it is given back after a crash too.

mod ipx;
mod packet_driver;
mod uart;

use alloc::string::String;

use dos_platform::{Ipx, Net, OpenError, PacketDriver, Uart};

use super::real_mode::DosBlock;
use super::{Dos, process};

#[derive(Default)]
pub struct Drivers {
    ipx: ipx::Driver,
    uart: uart::Driver,
    packet_driver: packet_driver::Driver,
}

impl Net for Dos {
    fn ipx(&mut self) -> &mut dyn Ipx {
        &mut self.net.ipx
    }

    fn uart(&mut self) -> &mut dyn Uart {
        &mut self.net.uart
    }

    fn packet_driver(&mut self) -> &mut dyn PacketDriver {
        &mut self.net.packet_driver
    }

    fn environment(&mut self, name: &str) -> Option<String> {
        process::variable(name)
    }
}

/// A block cannot be freed, so a driver keeps its first one for every later link.
fn allocate_once(block: &mut Option<DosBlock>, size: usize) -> Result<DosBlock, OpenError> {
    *block = block.or_else(|| DosBlock::allocate(size));
    block.ok_or(OpenError::NoMemory)
}
