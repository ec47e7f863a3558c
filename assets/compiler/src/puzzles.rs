//! Compiles Grunion's chain puzzles from `assets/puzzles.txt`, whose header gives the format.

use std::fmt::Write;

use crate::patterns::{self, Section};

const SOURCE: &str = "assets/puzzles.txt";
const COLUMNS: usize = 6;
/// Low enough for every pair to reach every column.
const MAX_ROWS: usize = 7;
const MAX_PAIRS: usize = 3;
const MAX_CARDS: usize = 4;
/// As many as the screen that lists them has room for.
const MAX_PUZZLES: usize = 36;

/// The Rust source of `PUZZLES` and `PUZZLE_SHAPES`, or what is wrong and on which line.
pub fn code() -> Result<String, String> {
    patterns::compile_file(SOURCE, compile)
}

pub fn compile(text: &str) -> Result<String, String> {
    let sections = patterns::sections(text)?;
    let count = sections.len();
    if !(1..=MAX_PUZZLES).contains(&count) {
        return Err(format!("has {count} puzzles, needs 1 to {MAX_PUZZLES}"));
    }
    let mut source = format!("pub static PUZZLES: [Puzzle; {count}] = [\n");
    let mut shapes = Vec::new();
    for section in &sections {
        let puzzle = puzzle(section, &mut shapes);
        let puzzle = puzzle.map_err(|error| format!("line {}: {error}", section.line))?;
        let _ = writeln!(source, "    {puzzle},");
    }
    Ok(format!("{source}];\npub(super) {}", patterns::table("PUZZLE_SHAPES", &shapes)))
}

fn puzzle(section: &Section, shapes: &mut Vec<Vec<patterns::Post>>) -> Result<String, String> {
    let (mut tip, mut pairs, mut rows) = ("", Vec::new(), Vec::<Vec<&str>>::new());
    for row in &section.rows {
        match row.split_once(' ') {
            Some(("tip", words)) => tip = words.trim(),
            Some(("pairs", queue)) => {
                pairs = queue.split_whitespace().map(pair).collect::<Result<_, _>>()?;
            }
            _ => rows.push(row.split_whitespace().collect()),
        }
    }
    if !(1..=MAX_PAIRS).contains(&pairs.len()) {
        return Err(format!("needs a line of 1 to {MAX_PAIRS} pairs, such as: pairs SW CC"));
    }
    let board: Vec<&str> = rows.iter().map(|row| row[0]).collect();
    check_board(&board)?;

    let card_count = rows.last().map_or(0, |row| row.len() - 1);
    let card_rows = rows.iter().skip_while(|row| row.len() == 1);
    if !(1..=MAX_CARDS).contains(&card_count)
        || card_rows.clone().any(|row| row.len() != card_count + 1)
    {
        return Err(format!("needs 1 to {MAX_CARDS} cards side by side, level with the floor"));
    }
    let first_shape = shapes.len();
    for card in 1..=card_count {
        let mut picture: Vec<&[u8]> = card_rows.clone().map(|row| row[card].as_bytes()).collect();
        picture.reverse();
        shapes.push(patterns::shape(&picture).map_err(|error| format!("card {card} {error}"))?);
    }
    let (name, board, pairs) = (section.title, board.join(" "), pairs.join(", "));
    Ok(format!(
        "Puzzle {{ name: {name:?}, tip: {tip:?}, board: {board:?}, pairs: &[{pairs}], \
         first_shape: {first_shape}, card_count: {card_count} }}"
    ))
}

fn pair(letters: &str) -> Result<String, String> {
    let piece = |letter| match letter {
        'S' => Some("Stone"),
        'W' => Some("Wood"),
        'C' => Some("Cloth"),
        'D' => Some("Diamond"),
        _ => (letters == "FF").then_some("Fire"),
    };
    match letters.chars().map(piece).collect::<Vec<_>>()[..] {
        [Some(lower), Some(upper)] => Ok(format!("[Piece::{lower}, Piece::{upper}]")),
        _ => Err(format!("{letters} is not a pair; use FF, or two of S, W, C and D")),
    }
}

/// `rows` has the top one first.
fn check_board(rows: &[&str]) -> Result<(), String> {
    let is_row = |row: &&str| row.len() == COLUMNS && row.chars().all(|it| "SWCDR.".contains(it));
    let floats =
        |two: &[&str]| two[0].bytes().zip(two[1].bytes()).any(|it| it.0 != b'.' && it.1 == b'.');
    if let Some(row) = rows.iter().find(|row| !is_row(row)) {
        Err(format!("{row} is not a row of the board; use {COLUMNS} of S, W, C, D, R and ."))
    } else if rows.len() > MAX_ROWS {
        Err(format!("the board has {} rows, and may have {MAX_ROWS}", rows.len()))
    } else if rows.windows(2).any(floats) {
        Err("the board has a piece with nothing under it".into())
    } else {
        Ok(())
    }
}
