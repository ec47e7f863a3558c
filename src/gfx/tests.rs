//! The renderer against a model that draws the whole screen one pixel at a time.

use alloc::vec;
use alloc::vec::Vec;

use proptest::prelude::*;

use super::cache::SPRITES;
use super::palette::{BLACK, COLOURS, RED, WHITE};
use super::*;
use crate::host::{Pc, seeded};

/// Returns how many bytes it took.
fn show(screen: &mut Screen, pc: &mut Pc) -> u64 {
    pc.vga_bytes = 0;
    screen.compose();
    screen.present(pc);
    pc.vga_bytes
}

fn draw_slowly(pixels: &mut [u8], stamp: &Stamp) {
    let area = stamp.area.intersection(Rect::SCREEN);
    let shape = match stamp.sprite {
        Some(sprite) => sprite.pixels().iter().map(|&(at, it)| (stamp.corner + at, it)).collect(),
        None => (area.top..area.bottom)
            .flat_map(|y| (area.left..area.right).map(move |x| (Point::new(x, y), WHITE)))
            .collect::<Vec<_>>(),
    };
    for (at, own) in shape.into_iter().filter(|&(at, _)| area.contains(at)) {
        let pixel = &mut pixels[(at.y * WIDTH + at.x) as usize];
        match stamp.ink {
            Ink::Own => *pixel = own.0,
            Ink::Flat(colour) => *pixel = colour.0,
            Ink::Tinted(ramp) => *pixel = ramp.shade((own.0 % 8).into()).0,
            Ink::Shadow if *pixel % 8 >= 2 => *pixel -= 2,
            Ink::Shadow => {}
        }
    }
}

fn any_stamp() -> impl Strategy<Value = Stamp> {
    // Crowded into the corners, so that stamps overlap one another and the screen's edges.
    let near_an_end = |length: i32| prop_oneof![-20..50, length - 50..length + 5];
    let corner = (near_an_end(WIDTH), near_an_end(HEIGHT)).prop_map(|(x, y)| Point::new(x, y));
    let flat = any::<u8>().prop_map(|index| Ink::Flat(Colour(index)));
    let ink = prop_oneof![
        Just(Ink::Own),
        Just(Ink::Shadow),
        Just(Ink::Tinted(super::palette::TEAL)),
        flat
    ];
    let compiled: Vec<usize> = (0..SPRITES.len()).filter(|&it| SPRITES[it].routine != 0).collect();
    let shape = prop_oneof![0..SPRITES.len(), prop::sample::select(compiled)];
    (corner, ink, shape, -6..6, 1..60, 1..40).prop_map(|(corner, ink, shape, cut, w, h)| {
        let window = Rect::at(corner.offset(cut, -cut), w, h);
        let sprite = &SPRITES[shape];
        match ink {
            Ink::Flat(_) | Ink::Shadow if shape % 6 == 0 => Stamp::block(window, ink),
            _ if cut % 2 == 0 => Stamp::of(sprite, corner, ink),
            _ => Stamp::of(sprite, corner, ink).clipped(window),
        }
    })
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn dirty_updates_always_equal_a_full_redraw(
        frames in prop::collection::vec(prop::collection::vec((0..6, 0..99_usize, any_stamp()), 0..8), 1..36),
    ) {
        let (mut screen, mut pc) = (Screen::default(), Pc::default());
        let (mut backdrop, mut overlay) = (vec![0; PIXELS], Vec::<Stamp>::new());
        let mut groups: [Group<Vec<Stamp>>; 3] = Default::default();
        for edits in frames {
            for (edit, place, stamp) in edits {
                let place = place % (overlay.len() + 1);
                match (edit, place < overlay.len()) {
                    (0, _) => {
                        screen.backdrop.stamp(stamp);
                        draw_slowly(&mut backdrop, &stamp);
                    }
                    (1, true) => drop(overlay.remove(place)),
                    (2, true) => overlay.swap(0, place),
                    (3, true) => {
                        let (moved, step) = (&mut overlay[place], stamp.corner);
                        let (dx, dy) = (step.x % 5, step.y % 5);
                        moved.area = moved.area.offset(dx, dy);
                        moved.corner = moved.corner.offset(dx, dy);
                    }
                    _ => overlay.insert(place, stamp),
                }
            }
            let mut expected = backdrop.clone();
            overlay.iter().for_each(|stamp| draw_slowly(&mut expected, stamp));
            // Counted from the top, so that edits leave some groups as they were.
            for (number, stamps) in overlay.rchunks(3).enumerate().rev() {
                let list = |overlay: &mut Overlay| stamps.iter().for_each(|it| overlay.stamp(*it));
                match groups.get_mut(number / 2).filter(|_| number % 2 == 0) {
                    Some(group) => group.draw(&mut screen.overlay, stamps.to_vec(), list),
                    None => list(&mut screen.overlay),
                }
            }
            show(&mut screen, &mut pc);
            prop_assert!(pc.video_memory == expected);
        }
    }
}

#[test]
fn every_routine_draws_its_sprite() {
    let mut canvas = Screen::default().backdrop;
    for sprite in SPRITES.iter().filter(|sprite| sprite.routine != 0) {
        let corner = Point::new(WIDTH - sprite.width(), HEIGHT - sprite.height());
        canvas.fill(sprite.area(corner), WHITE);
        let mut expected = canvas.pixels().to_vec();
        let inks = [Ink::Own, Ink::Tinted(super::palette::TEAL), Ink::Shadow];
        let ink = inks.into_iter().find(|ink| ink.kind() == sprite.routine_ink).unwrap();
        canvas.inked(sprite, corner, ink);
        draw_slowly(&mut expected, &Stamp::of(sprite, corner, ink));
        assert!(expected == canvas.pixels(), "{sprite:?}");
    }
}

#[test]
fn a_group_is_listed_only_when_it_changes_or_has_gone() {
    let (mut screen, mut pc) = (Screen::default(), Pc::default());
    let mut group = Group::default();
    let frames = [Some(4), Some(4), Some(8), Some(8), None, Some(8)].map(|left| {
        let mut is_listed = false;
        if let Some(left) = left {
            group.draw(&mut screen.overlay, left, |overlay| {
                is_listed = true;
                overlay.fill(Rect::new(left, 0, 4, 1), WHITE);
            });
        }
        show(&mut screen, &mut pc);
        assert_eq!(pc.video_memory.iter().position(|&it| it != 0), left.map(|it| it as usize));
        is_listed
    });
    assert_eq!(frames, [true, false, true, false, false, true]);
}

#[test]
fn work_is_put_off_for_only_so_long() {
    let mut screen = Screen::default();
    let rushed = [(); 5].map(|()| {
        screen.set_rushed(true);
        screen.is_rushed()
    });
    assert_eq!(rushed, [true, true, true, false, true]);

    screen.note_overrun(true);
    let strained = (0..10_000).take_while(|_| {
        screen.note_overrun(false);
        screen.is_strained()
    });
    assert_eq!(strained.count() + 1, 10 * crate::engine::TICKS_PER_SECOND as usize);
}

#[test]
fn a_full_overlay_can_change_completely_and_drops_only_its_last_stamps() {
    let (mut screen, mut pc) = (Screen::default(), Pc::default());
    for top in [0, 100] {
        for x in 0..300 {
            screen.overlay.fill(Rect::new(x, top, 1, 1), WHITE);
        }
        show(&mut screen, &mut pc);
        let lit: Vec<i32> =
            (0..).zip(&pc.video_memory).filter(|it| *it.1 != 0).map(|it| it.0).collect();
        assert_eq!(lit, Vec::from_iter(top * WIDTH..top * WIDTH + 253));
    }
}

#[test]
fn only_the_scene_is_repeated_and_flattened() {
    let (mut screen, mut pc) = (Screen::default(), Pc::default());
    screen.overlay.fill(Rect::new(0, 0, 1, 1), WHITE);
    screen.overlay.end_scene();
    screen.overlay.fill(Rect::new(1, 0, 1, 1), WHITE);
    show(&mut screen, &mut pc);
    assert_eq!(pc.video_memory[..2], [WHITE.0; 2]);
    screen.repeat_overlay();
    show(&mut screen, &mut pc);
    assert_eq!((&pc.video_memory[..2], screen.backdrop.pixels()[0]), (&[WHITE.0, 0][..], 0));
    screen.flatten();
    show(&mut screen, &mut pc);
    assert_eq!((&pc.video_memory[..2], screen.backdrop.pixels()[0]), (&[WHITE.0, 0][..], WHITE.0));
}

#[test]
fn more_changes_than_there_are_rectangles_all_arrive() {
    let (mut screen, mut pc) = (Screen::default(), Pc::default());
    for dot in 0..16 * 10 {
        screen.backdrop.plot(Point::new(dot % 16 * 20, dot / 16 * 20), WHITE);
    }
    show(&mut screen, &mut pc);
    assert!(pc.video_memory == screen.backdrop.pixels());
}

#[test]
fn only_what_changed_is_copied() {
    let (mut screen, mut pc) = (Screen::default(), Pc::default());
    let mut frame = |x| {
        screen.overlay.fill(Rect::new(x, 8, 16, 16), WHITE);
        screen.overlay.text("still", Point::new(100, 100), Pen::small(WHITE));
        show(&mut screen, &mut pc)
    };
    frame(8);
    assert_eq!([frame(8), frame(9)], [0, 20 * 16]);
}

#[test]
fn a_long_run_of_new_stamps_does_not_disturb_those_after_it() {
    let (mut screen, mut pc) = (Screen::default(), Pc::default());
    let mut frame = |dots| {
        (0..dots).for_each(|_| screen.overlay.fill(Rect::new(8, 8, 4, 1), WHITE));
        screen.overlay.text("still", Point::new(100, 100), Pen::small(WHITE));
        show(&mut screen, &mut pc)
    };
    frame(0);
    assert_eq!([frame(20), frame(0)], [4, 4]);
}

#[test]
fn a_patch_of_any_size_is_pasted_whole_or_clipped() {
    for (width, height, window) in
        [(16, 16, Rect::SCREEN), (21, 35, Rect::SCREEN), (21, 35, Rect::new(103, 109, 10, 20))]
    {
        let mut canvas = Screen::default().backdrop;
        canvas.gradient(Rect::SCREEN, RED, 0, 7);
        canvas.plot(Point::new(7, 16), BLACK);
        let before = canvas.pixels().to_vec();
        let patch = canvas.save(Rect::new(3, 5, width, height));
        canvas.within(window, |canvas| canvas.paste(&patch, Point::new(101, 105)));
        let pasted = Rect::new(101, 105, width, height).intersection(window);
        for (at, &pixel) in (0..).zip(canvas.pixels()) {
            let is_pasted = pasted.contains(Point::new(at % WIDTH, at / WIDTH));
            let source = if is_pasted { at - 100 * WIDTH - 98 } else { at };
            assert_eq!(pixel, before[source as usize], "{width} x {height} at {at}");
        }
    }
}

#[test]
fn a_sprite_squeezed_to_half_shows_every_other_column() {
    let mut canvas = Screen::default().backdrop;
    let sprite = SPRITES.iter().find(|it| (it.width(), it.height()) == (40, 40)).unwrap();
    canvas.squeeze(sprite, Point::new(10, 20), 20);
    for at in (0..20 * 40).map(|at| Point::new(at % 20, at / 20)) {
        let expected = sprite.pixel(Point::new(2 * at.x + 1, at.y)).unwrap_or(BLACK);
        assert_eq!(canvas.pixels()[(at.y * WIDTH + at.x) as usize], expected.0, "{at:?}");
    }
}

#[test]
fn fading_and_cycling_end_on_the_true_palette() {
    let (mut screen, mut pc) = (Screen::default(), Pc::default());
    show(&mut screen, &mut pc);
    assert_eq!(pc.palette, [[0; 3]; 256]);
    screen.set_brightness(curves::FULL_BRIGHTNESS);
    screen.cycle(RED, 1);
    show(&mut screen, &mut pc);
    assert_eq!(pc.palette[usize::from(RED.shade(7).0)], COLOURS[usize::from(RED.shade(0).0)]);
    screen.clear();
    show(&mut screen, &mut pc);
    assert_eq!(pc.palette, COLOURS);
}

#[test]
fn text_wraps_at_spaces_and_cuts_only_overlong_words() {
    let wrap = |text, like| Font::SMALL.wrap(text, Font::SMALL.width(like)).collect::<Vec<_>>();
    assert_eq!(wrap("pop the fruit\nnow", "pop the"), ["pop the", "fruit", "now"]);
    assert_eq!(wrap("ééééé", "ee"), ["éé", "éé", "é"]);
}

#[test]
fn fitted_text_never_overflows() {
    for width in 8..120 {
        assert!(Font::SMALL.width(&Font::SMALL.fitted("A très long name", width)) <= width);
    }
    assert_eq!(&*Font::SMALL.fitted("Short", 100), "Short");
}
