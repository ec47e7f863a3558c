//! What the compiler of `assets/puzzles.txt` says about mistakes.

use twoup_assets::puzzles;

#[test]
fn each_kind_of_mistake_is_named_with_its_line() {
    for (body, complaint) in [
        ("S..... SSS", "needs a line of 1 to 3 pairs, such as: pairs SW CC"),
        ("pairs SF\nS..... SSS", "SF is not a pair; use FF, or two of S, W, C and D"),
        ("pairs SS\nS.... SSS", "S.... is not a row of the board; use 6 of S, W, C, D, R and ."),
        ("pairs SS\n.S....\nS..... SSS", "the board has a piece with nothing under it"),
        ("pairs SS\nS.....", "needs 1 to 4 cards side by side, level with the floor"),
        ("pairs SS\nS..... SS S.S", "card 2 is not one connected piece"),
    ] {
        let text = format!("# A comment\n[Name]\n{body}");
        assert_eq!(puzzles::compile(&text), Err(format!("line 2: {complaint}")));
    }
}
