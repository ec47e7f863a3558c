//! Holds the source to the table of layers in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// The one list of games, and the first release's names.
const MAY_NAME_GAMES: [&str; 2] = ["app::catalogue", "app::released"];

/// A module's path from the crate's root.
type Module = Vec<String>;

/// Each layer with those that it may use, from the top down.
fn table() -> Vec<(String, Vec<String>)> {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    let quoted = |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect();
    let rows = page.lines().skip_while(|line| !line.ends_with("| May use |")).skip(2);
    rows.take_while(|line| line.starts_with('|'))
        .map(|line| line.split('|').map(quoted).collect::<Vec<Vec<_>>>())
        .map(|cells| (cells[1][0].clone(), cells[3].clone()))
        .collect()
}

/// Every module with what it names, leaving out tests.
fn uses() -> Vec<(Module, Module)> {
    let (mut folders, mut uses) = (vec![Module::new()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(Path::new(ROOT).join("src").join(folder.join("/"))).unwrap() {
            let path = entry.unwrap().path();
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let own = [stem.to_owned()].into_iter().filter(|it| it != "mod");
            let module: Module = folder.iter().cloned().chain(own).collect();
            match stem {
                "tests" | "lib" => {}
                _ if path.is_dir() => folders.push(module),
                _ => {
                    let named = paths_in(&fs::read_to_string(&path).unwrap(), &module);
                    uses.extend(named.into_iter().map(|used| (module.clone(), used)));
                }
            }
        }
    }
    uses
}

/// What `source` reaches through `crate::` and `super::`, from the crate's root.
fn paths_in(source: &str, module: &[String]) -> Vec<Module> {
    let lines: Vec<_> = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let starts_tests = |pair: &[&str]| pair[0] == "#[cfg(test)]" && pair[1].ends_with('{');
    let code = lines[..lines.windows(2).position(starts_tests).unwrap_or(lines.len())].join(" ");
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:".contains(letter);
    let mut paths = Vec::new();
    for (at, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if code[..at].ends_with(is_in_path) {
            continue;
        }
        let (stem, rest) = code[at..].split_at(code[at..].find(|it| !is_in_path(it)).unwrap());
        let group = rest.strip_prefix('{').map_or("", |rest| &rest[..rest.find(';').unwrap()]);
        for leaf in group.split(',') {
            let leaf = leaf.trim().split(|it| !is_in_path(it)).next().unwrap();
            let mut path = module.to_vec();
            for part in format!("{stem}{leaf}").split("::") {
                match part {
                    "crate" => path.clear(),
                    "super" => _ = path.pop(),
                    _ => path.push(part.into()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

/// The row that a path falls under, and its game. `None` for a macro at the crate's root.
fn layer(path: &[String]) -> Option<(String, Option<&str>)> {
    match &path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["label"] | ["games"] | [] => None,
        ["games", game, part @ ("computer" | "rules" | "garden"), ..] => {
            Some((format!("games/*/{part}"), Some(*game)))
        }
        ["games", game, ..] => Some(("games/*".into(), Some(*game))),
        [folder, ..] => Some((folder.to_string(), None)),
    }
}

#[test]
fn the_scan_follows_every_way_of_naming_a_module() {
    let source = "use super::super::{view, rules::Rule};\n// crate::no\nfn f() { crate::ui::f() }\n\
        #[cfg(test)]\nmod tests {\nuse crate::host;\n}";
    let module = ["games", "tug", "computer", "mind"].map(String::from);
    let found: Vec<_> = paths_in(source, &module).iter().map(|path| path.join("::")).collect();
    assert_eq!(found, ["ui::f", "games::tug::view", "games::tug::rules::Rule"]);
}

/// So no two layers can import each other.
#[test]
fn each_layer_may_use_only_those_below_it() {
    let table = table();
    for (place, (layer, allowed)) in table.iter().enumerate() {
        for used in allowed {
            assert!(table[place + 1..].iter().any(|row| row.0 == *used), "{layer} may use {used}");
        }
    }
}

#[test]
fn the_source_keeps_to_the_table_and_only_the_catalogue_names_games() {
    let table: BTreeMap<_, _> = table().into_iter().collect();
    let (mut seen, mut faults) = (BTreeSet::new(), BTreeSet::new());
    for (module, path) in uses() {
        let (Some((user, own_game)), Some((used, game))) = (layer(&module), layer(&path)) else {
            continue;
        };
        let (module, path) = (module.join("::"), path.join("::"));
        let is_allowed = user == used || table.get(&user).is_some_and(|it| it.contains(&used));
        let may_name = game.is_none() || game == own_game || MAY_NAME_GAMES.contains(&&*module);
        if !is_allowed || !may_name {
            faults.insert(format!("{module} uses {path}"));
        }
        seen.extend([user, used]);
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(seen.iter().eq(table.keys()), "the source has the layers {seen:?}");
}
