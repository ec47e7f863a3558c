//! Reads `palette.txt`.

pub const SHADES: u8 = 8;
const RAMPS: usize = 256 / SHADES as usize;

pub struct Palette {
    pub ramps: Vec<String>,
    /// Six bits a channel, as the DAC takes them.
    pub colours: Vec<[u8; 3]>,
}

impl Palette {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut palette = Self { ramps: Vec::new(), colours: Vec::new() };
        for (index, line) in text.lines().enumerate() {
            let mut words = line.split_whitespace();
            let Some(name) = words.next().filter(|word| !word.starts_with('#')) else { continue };
            let stops: Option<Vec<_>> = words.map(parse_hex).collect();
            let stops = stops.filter(|stops| stops.len() >= 2).ok_or_else(|| {
                format!("line {}: a ramp needs two or more colours like ffcc00", index + 1)
            })?;
            palette.ramps.push(name.to_owned());
            palette.colours.extend((0..SHADES).map(|shade| blend(&stops, shade)));
        }
        match palette.ramps.len() {
            RAMPS => Ok(palette),
            count => Err(format!("has {count} ramps, needs {RAMPS}")),
        }
    }

    /// The index of a ramp's darkest shade.
    pub fn ramp(&self, name: &str) -> Result<u8, String> {
        let position = self.ramps.iter().position(|ramp| ramp == name);
        position.map(|at| at as u8 * SHADES).ok_or_else(|| format!("no ramp is named `{name}`"))
    }

    /// A colour written as `red.3`, or `clear`.
    pub fn colour(&self, name: &str) -> Result<u8, String> {
        if name == "clear" {
            return Ok(0);
        }
        let (ramp, shade) = name.split_once('.').unwrap_or((name, ""));
        match shade.parse::<u8>() {
            Ok(shade) if shade < SHADES => Ok(self.ramp(ramp)? + shade),
            _ => Err(format!("`{name}` is not a colour; write one like `red.3`, from .0 to .7")),
        }
    }
}

fn parse_hex(word: &str) -> Option<[u8; 3]> {
    let [blue, green, red, _] = u32::from_str_radix(word, 16).ok()?.to_le_bytes();
    (word.len() == 6).then_some([red, green, blue])
}

fn blend(stops: &[[u8; 3]], shade: u8) -> [u8; 3] {
    let steps = usize::from(SHADES) - 1;
    let position = usize::from(shade) * (stops.len() - 1);
    let (from, weight) = (position / steps, position % steps);
    let to = (from + 1).min(stops.len() - 1);
    [0, 1, 2].map(|channel| {
        let mix = usize::from(stops[from][channel]) * (steps - weight)
            + usize::from(stops[to][channel]) * weight;
        (mix / steps / 4) as u8
    })
}
