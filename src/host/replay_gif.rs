//! Turns parts of replays into one animated GIF, drawn by the same code as the EXE.

use std::error::Error;
use std::fs::{self, File};

use twoup::gfx::{HEIGHT, WIDTH};
use twoup::host::{Pc, Player};

const USAGE: &str = "usage: replay-gif OUT.gif (REPLAY FIRST_SECOND SECONDS)...";
const ZOOM: usize = 2;
/// Seven ticks are exactly ten of a GIF's hundredths, here in two frames.
const TICKS_BETWEEN_FRAMES: [u32; 2] = [3, 4];
const UNCHANGED: u8 = 0;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (output, clips) = arguments.split_first().ok_or(USAGE)?;
    let (clips @ [_, ..], []) = clips.as_chunks::<3>() else { return Err(USAGE.into()) };
    let (width, height) = (WIDTH as usize * ZOOM, HEIGHT as usize * ZOOM);
    let palette: Vec<u8> =
        twoup::gfx::palette::COLOURS.concat().iter().map(|it| it << 2 | it >> 4).collect();
    let mut encoder =
        gif::Encoder::new(File::create(output)?, width as u16, height as u16, &palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    let mut shown = vec![UNCHANGED; width * height];
    for [replay, first, seconds] in clips {
        let mut pc = Pc::default();
        pc.drive.put("CLIP.REP", &fs::read(replay)?);
        let mut player = Player::start(pc, "/PLAY:CLIP.REP");
        player.wait(first.parse::<u32>()? * 70);
        for ticks in TICKS_BETWEEN_FRAMES.repeat(seconds.parse::<usize>()? * 10) {
            if player.wait(ticks).exit_code.is_some() {
                return Err(format!("{replay} ended too soon: {}", player.output).into());
            }
            let changes = shown.iter_mut().enumerate().map(|(at, shown)| {
                // Black gives way to the next darkest colour, to free an index for "unchanged".
                let colour = player.video_memory
                    [at / width / ZOOM * WIDTH as usize + at % width / ZOOM]
                    .max(1);
                if std::mem::replace(shown, colour) == colour { UNCHANGED } else { colour }
            });
            let pixels: Vec<u8> = changes.collect();
            let mut frame = gif::Frame::from_indexed_pixels(
                width as u16,
                height as u16,
                pixels,
                Some(UNCHANGED),
            );
            (frame.delay, frame.dispose) = (5, gif::DisposalMethod::Keep);
            encoder.write_frame(&frame)?;
        }
    }
    Ok(())
}
