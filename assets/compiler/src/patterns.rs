//! Compiles Grunion's patterns from `assets/patterns.txt`, whose header gives the format.

use std::fmt::Write;
use std::ops::RangeInclusive;

const SOURCE: &str = "assets/patterns.txt";
const VERSION_1_SOURCE: &str = "assets/patterns-v1.txt";
const STAGES: usize = 12;
const SHAPES_PER_NAME: usize = 3;
const MAX_WIDTH: usize = 4;
const MAX_HEIGHT: usize = 3;

const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];

/// How many cells a set's shapes have at each difficulty.
type Sizes = [RangeInclusive<usize>; 3];
const SIZES: Sizes = [4..=5, 5..=6, 5..=7];
const VERSION_1_SIZES: Sizes = [3..=4, 4..=4, 4..=5];

struct Difficulty<'a> {
    name: &'static str,
    cells: &'a RangeInclusive<usize>,
}

/// The names of the stages, and every shape by difficulty, stage and variant.
#[derive(Debug, PartialEq)]
pub struct Set {
    names: Vec<String>,
    shapes: Vec<Vec<Post>>,
}

/// One column of a shape: the row where it starts, and its materials from there up.
#[derive(Debug, PartialEq)]
pub(crate) struct Post {
    foot: usize,
    materials: Vec<&'static str>,
}

pub(crate) struct Section<'a> {
    pub line: usize,
    pub title: &'a str,
    pub rows: Vec<&'a str>,
}

/// The Rust source of `NAMES` and `SHAPES`, or what is wrong and on which line.
pub fn code() -> Result<String, String> {
    let mut shapes = compile_file(VERSION_1_SOURCE, |text| set(text, &VERSION_1_SIZES))?.shapes;
    let present = compile_file(SOURCE, compile)?;
    shapes.extend(present.shapes);
    let names = present.names;
    Ok(format!("static NAMES: [&str; {STAGES}] = {names:?};\n{}", table("SHAPES", &shapes)))
}

pub fn compile(text: &str) -> Result<Set, String> {
    set(text, &SIZES)
}

pub(crate) fn compile_file<T>(
    path: &str,
    compile: fn(&str) -> Result<T, String>,
) -> Result<T, String> {
    let text = std::fs::read_to_string(path).map_err(|error| error.to_string());
    text.and_then(|text| compile(&text)).map_err(|error| format!("{path}: {error}"))
}

fn set(text: &str, sizes: &Sizes) -> Result<Set, String> {
    let sections = sections(text)?;
    let expected = STAGES * DIFFICULTIES.len();
    if sections.len() != expected {
        return Err(format!("has {} sections, needs {expected}", sections.len()));
    }
    let mut names = Vec::new();
    let mut shapes: [Vec<Vec<Post>>; 3] = Default::default();
    for stage in sections.chunks(DIFFICULTIES.len()) {
        let name = stage[0].title.split(' ').next().unwrap_or_default();
        names.push(name.into());
        for (level, section) in stage.iter().enumerate() {
            let difficulty = Difficulty { name: DIFFICULTIES[level], cells: &sizes[level] };
            add_shapes(section, name, &difficulty, &mut shapes[level])
                .map_err(|error| format!("line {}: {error}", section.line))?;
        }
    }
    Ok(Set { names, shapes: shapes.into_iter().flatten().collect() })
}

pub(crate) fn sections(text: &str) -> Result<Vec<Section<'_>>, String> {
    let mut sections: Vec<Section> = Vec::new();
    for (line, row) in (1..).zip(text.lines().map(str::trim)) {
        if let Some(title) = row.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            sections.push(Section { line, title, rows: Vec::new() });
        } else if !row.is_empty() && !row.starts_with('#') {
            let section =
                sections.last_mut().ok_or(format!("line {line}: needs a [heading] above it"))?;
            section.rows.push(row);
        }
    }
    Ok(sections)
}

fn add_shapes(
    section: &Section,
    name: &str,
    difficulty: &Difficulty,
    known: &mut Vec<Vec<Post>>,
) -> Result<(), String> {
    if section.title != format!("{name} {}", difficulty.name) {
        return Err(format!("this heading should be [{name} {}]", difficulty.name));
    }
    let rows: Vec<Vec<&str>> =
        section.rows.iter().rev().map(|row| row.split_whitespace().collect()).collect();
    if rows.is_empty() || rows.iter().any(|row| row.len() != SHAPES_PER_NAME) {
        return Err(format!("every row needs {SHAPES_PER_NAME} shapes side by side"));
    }
    for index in 0..SHAPES_PER_NAME {
        let picture: Vec<&[u8]> = rows.iter().map(|row| row[index].as_bytes()).collect();
        let shape = shape(&picture)
            .and_then(|shape| check(&shape, difficulty, known).map(|()| shape))
            .map_err(|error| format!("shape {} {error}", index + 1))?;
        known.push(shape);
    }
    Ok(())
}

fn posts(picture: &[&[u8]]) -> Result<Vec<Post>, String> {
    let width = picture[0].len();
    if picture.iter().any(|row| row.len() != width) {
        return Err("has rows of different widths".into());
    }
    (0..width).map(|column| post(picture.iter().map(|row| row[column]))).collect()
}

fn post(letters: impl Iterator<Item = u8>) -> Result<Post, String> {
    let mut post = Post { foot: 0, materials: Vec::new() };
    for (row, letter) in letters.enumerate() {
        let material = match letter {
            b'.' => continue,
            b'S' => "Stone",
            b'W' => "Wood",
            b'C' => "Cloth",
            other => return Err(format!("has '{}'; use S, W, C or .", char::from(other))),
        };
        if post.materials.is_empty() {
            post.foot = row;
        } else if row != post.top() {
            return Err("has a gap inside a column".into());
        }
        post.materials.push(material);
    }
    Ok(post)
}

impl Post {
    fn top(&self) -> usize {
        self.foot + self.materials.len()
    }
}

/// `picture` has its bottom row first.
pub(crate) fn shape(picture: &[&[u8]]) -> Result<Vec<Post>, String> {
    let shape = posts(picture)?;
    let touch = |pair: &[Post]| pair[0].foot < pair[1].top() && pair[1].foot < pair[0].top();
    if shape.len() > MAX_WIDTH || shape.iter().any(|post| post.top() > MAX_HEIGHT) {
        Err(format!("is larger than {MAX_WIDTH} by {MAX_HEIGHT}"))
    } else if !shape.windows(2).all(touch) || shape[0].materials.is_empty() {
        Err("is not one connected piece".into())
    } else if shape.iter().all(|post| post.foot > 0) {
        Err("does not reach the bottom row".into())
    } else {
        Ok(shape)
    }
}

fn check(shape: &[Post], difficulty: &Difficulty, known: &[Vec<Post>]) -> Result<(), String> {
    let cells: usize = shape.iter().map(|post| post.materials.len()).sum();
    let overhangs = difficulty.name == "hard";
    let fault = if !difficulty.cells.contains(&cells) {
        let (least, most) = difficulty.cells.clone().into_inner();
        format!("has {cells} cells, needs at least {least} and at most {most}")
    } else if shape.iter().any(|post| post.foot > 0) != overhangs {
        format!("{} have an overhang", if overhangs { "must" } else { "must not" })
    } else if known.iter().any(|other| other == shape) {
        "repeats an earlier shape".into()
    } else {
        return Ok(());
    };
    Err(fault)
}

pub(crate) fn table(name: &str, shapes: &[Vec<Post>]) -> String {
    let mut source = format!("static {name}: [Shape; {}] = [\n", shapes.len());
    for shape in shapes {
        let post = |post: &Post| format!("({}, &[{}])", post.foot, post.materials.join(", "));
        let posts: Vec<String> = shape.iter().map(post).collect();
        let _ = writeln!(source, "    Shape::new(&[{}]),", posts.join(", "));
    }
    source + "];\n"
}
