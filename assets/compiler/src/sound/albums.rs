//! Packs the themes. Those whose names begin with the same word are one album, unpacked together.

use super::text;

#[derive(Default)]
pub struct Albums(Vec<(String, Vec<u8>)>);

impl Albums {
    /// Returns the code that says where the theme is stored.
    pub fn add(&mut self, theme: &str, bytes: &[u8]) -> String {
        let name = theme.split('-').next().unwrap_or(theme);
        let album = self.0.iter().position(|(known, _)| known == name).unwrap_or_else(|| {
            self.0.push((name.to_owned(), Vec::new()));
            self.0.len() - 1
        });
        let start = self.0[album].1.len();
        self.0[album].1.extend(bytes);
        format!("Stored::InAlbum {{ album: {album}, start: {start} }}")
    }

    pub fn code(&self) -> String {
        let longest = self.0.iter().map(|(_, bytes)| bytes.len()).max().unwrap_or(0);
        let packed: Vec<_> = self
            .0
            .iter()
            .map(|(name, bytes)| crate::packed_code(&format!("music/{name}/"), bytes))
            .collect();
        format!("pub const LONGEST_ALBUM: usize = {longest};\n")
            + &text::table_code("ALBUMS", "crate::platform::Stored", &packed)
    }
}
