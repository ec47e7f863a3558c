//! Data that stays compressed in the program until it is wanted.

use alloc::boxed::Box;

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

/// A raw DEFLATE stream from the asset compiler.
pub(crate) struct Packed(pub &'static [u8]);

impl Packed {
    /// Fills the front of `out`. It allocates the decoder's 11 KB, which would crowd the stack.
    pub fn unpack(&self, out: &mut [u8]) {
        let mut decoder = Box::<DecompressorOxide>::default();
        let (status, ..) =
            decompress(&mut decoder, self.0, out, 0, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF);
        assert!(status == TINFLStatus::Done, "the program's own data is damaged");
    }
}
