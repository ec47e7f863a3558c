//! Data that stays compressed in the program until it is wanted.

use alloc::boxed::Box;

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

/// Its 11 KB of tables would crowd the stack.
pub(crate) struct Unpacker(Box<DecompressorOxide>);

impl Default for Unpacker {
    /// The tables pass over the stack, and would stay in the frame of any caller that inlined this.
    #[inline(never)]
    fn default() -> Self {
        Self(Box::default())
    }
}

impl Unpacker {
    /// Fills the front of `out` from a raw DEFLATE stream that the asset compiler made.
    pub fn unpack(&mut self, packed: &[u8], out: &mut [u8]) {
        self.0.init();
        let (status, ..) =
            decompress(&mut self.0, packed, out, 0, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF);
        assert!(status == TINFLStatus::Done, "the program's own data is damaged");
    }
}
