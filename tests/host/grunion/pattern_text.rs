//! What the compiler of `assets/patterns.txt` says about mistakes.

use twoup_assets::patterns;

const REAL: &str = include_str!("../../../assets/patterns.txt");

#[test]
fn each_kind_of_mistake_is_named_with_its_line() {
    let (before, rest) = REAL.split_once("[Foundation easy]").unwrap();
    let after = &rest[rest.find("\n[").unwrap()..];
    let line = before.lines().count() + 1;
    for (rows, complaint) in [
        ("SSSS WWWW", "every row needs 3 shapes side by side"),
        ("SSSS WXWW CCCC", "shape 2 has 'X'; use S, W, C or ."),
        ("SSS WWWW CCCC", "shape 1 has 3 cells, needs at least 4 and at most 5"),
        ("SSSSS WWWW CCCC", "shape 1 is larger than 4 by 3"),
        ("SS.S WWWW CCCC", "shape 1 is not one connected piece"),
        ("SSS .... ....\nS.. WWWW CCCC", "shape 1 must not have an overhang"),
        ("S .... ....\nSSS WWWW CCCC", "shape 1 has rows of different widths"),
        ("S .... ....\n. .... ....\nS WWWW CCCC", "shape 1 has a gap inside a column"),
        ("SSSS .... ....\n.... WWWW CCCC", "shape 1 does not reach the bottom row"),
        ("SSSS CCCC SSSS", "shape 3 repeats an earlier shape"),
    ] {
        let text = format!("{before}[Foundation easy]\n{rows}{after}");
        assert_eq!(patterns::compile(&text), Err(format!("line {line}: {complaint}")));
    }
}

#[test]
fn headings_must_come_in_order() {
    let complaint = patterns::compile(&REAL.replace("[Walls hard]", "[Roof hard]")).unwrap_err();
    assert!(complaint.ends_with("this heading should be [Walls hard]"), "{complaint}");
    assert_eq!(patterns::compile("[Walls easy]"), Err("has 1 sections, needs 36".into()));
}
