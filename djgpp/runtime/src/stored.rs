//! Data that an overlay may hold.

/// Bytes that stay in the EXE until they are wanted, if an overlay names them. [`stored!`] makes one.
///
/// [`stored!`]: crate::stored
#[derive(Clone, Copy)]
pub struct Stored(&'static [u8]);

impl Stored {
    /// For [`stored!`](crate::stored), whose bytes may not be where the slice says.
    #[doc(hidden)]
    pub const fn in_section(bytes: &'static [u8]) -> Self {
        Self(bytes)
    }

    /// Lends the bytes to `work`. Their overlay is read first, if it is not in memory.
    pub fn with<T>(self, work: impl FnOnce(&[u8]) -> T) -> T {
        #[cfg(feature = "dos")]
        // The compiler takes the bytes to be there, and could read them ahead of the test.
        return crate::pc::overlays::with_bytes(core::hint::black_box(self.0), work);
        #[cfg(not(feature = "dos"))]
        work(self.0)
    }
}

/// Makes a [`Stored`] from a name and a byte string, such as `include_bytes!` gives.
///
/// The settings' `overlays` choose it by that name, which no other should have. More than 8,176
/// bytes stay in memory whatever the settings say.
///
/// ```
/// static VERSE: dos_runtime::Stored = dos_runtime::stored!("poems/rose", b"Roses are red");
///
/// assert_eq!(VERSE.with(|bytes| bytes.len()), 13);
/// ```
#[macro_export]
macro_rules! stored {
    ($name:literal, $bytes:expr) => {{
        #[allow(unsafe_code, reason = "the kit's linker knows this section")]
        #[cfg_attr(target_os = "none", unsafe(link_section = concat!(".stored.", $name)))]
        static BYTES: [u8; $bytes.len()] = *$bytes;
        $crate::Stored::in_section(&BYTES)
    }};
}
