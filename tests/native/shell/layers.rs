//! The shape of docs/architecture.md, held against every `use` in src.

use bullpen::rules::GAMES;
use quote::ToTokens;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use syn::{Item, UseTree};

/// Each may import only itself and those before it.
const LAYERS: [&str; 10] = [
    "rules",
    "coach",
    "records",
    "text",
    "browser",
    "ui::widgets",
    "ui::prelude",
    "ui::play",
    "ui::games",
    "ui::shell",
];

/// The two lists of games, and the worker's table of the questions that it answers.
const LISTS: [&str; 3] = ["rules", "ui::games", "coach"];

/// The modules by their paths, such as `ui::play::screen`.
struct Crate(BTreeMap<String, Module>);

#[derive(Default)]
struct Module {
    /// Each name that is brought in, with its whole path.
    imports: Vec<(String, String)>,
    children: Vec<String>,
    other_code: String,
}

fn join(path: &str, name: &str) -> String {
    if path.is_empty() { name.into() } else { format!("{path}::{name}") }
}

fn is_within(path: &str, folder: &str) -> bool {
    format!("{path}::").starts_with(&format!("{folder}::"))
}

fn flatten(tree: &UseTree, path: String, imports: &mut Vec<(String, String)>) {
    let step = |name: &syn::Ident| match name.to_string().as_str() {
        "crate" => String::new(),
        "self" => path.clone(),
        "super" => path.rsplit_once("::").map_or("", |(parent, _)| parent).into(),
        name => join(&path, name),
    };
    match tree {
        UseTree::Path(branch) => flatten(&branch.tree, step(&branch.ident), imports),
        UseTree::Name(leaf) => imports.push((leaf.ident.to_string(), step(&leaf.ident))),
        UseTree::Rename(leaf) => imports.push((leaf.rename.to_string(), step(&leaf.ident))),
        UseTree::Glob(_) => imports.push(("*".into(), path)),
        UseTree::Group(group) => {
            for tree in &group.items {
                flatten(tree, path.clone(), imports);
            }
        }
    }
}

impl Crate {
    fn read() -> Crate {
        let (mut modules, mut waiting) = (BTreeMap::new(), Vec::from(LAYERS.map(String::from)));
        while let Some(path) = waiting.pop() {
            let base = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path.replace("::", "/"));
            let source = fs::read_to_string(if base.is_dir() {
                base.join("mod.rs")
            } else {
                base.with_extension("rs")
            });
            let mut module = Module::default();
            for item in syn::parse_file(&source.unwrap()).unwrap().items {
                match item {
                    Item::Use(import) => flatten(&import.tree, path.clone(), &mut module.imports),
                    Item::Mod(child) if child.content.is_none() => {
                        module.children.push(join(&path, &child.ident.to_string()))
                    }
                    other => module.other_code += &other.to_token_stream().to_string(),
                }
            }
            waiting.extend(module.children.clone());
            modules.insert(path, module);
        }
        Crate(modules)
    }

    /// The file that defines what a path names, through any re-exports.
    fn home_of(&self, path: &str) -> String {
        if self.0.contains_key(path) {
            return path.into();
        }
        let (parent, name) = path.rsplit_once("::").unwrap();
        let Some(module) = self.0.get(parent) else { return self.home_of(parent) };
        // A macro is exported by importing it from its own file.
        let import = module.imports.iter().find(|(imported, source)| imported == name && source != path);
        import.map_or(parent.into(), |(_, source)| self.home_of(source))
    }

    /// A path into another crate reads as one below the file itself, and is left out.
    fn imported_by(&self, path: &str) -> Vec<String> {
        let module = &self.0[path];
        let homes = module.imports.iter().map(|(_, source)| self.home_of(source));
        homes.chain(module.children.clone()).filter(|home| home != path).collect()
    }

    fn find_circle(&self, trail: &mut Vec<String>, cleared: &mut Vec<String>) -> Option<Vec<String>> {
        let path = trail.last().unwrap().clone();
        for next in self.imported_by(&path).into_iter().filter(|next| !is_rule_or_coach(next)) {
            let closes_circle = trail.contains(&next);
            if !cleared.contains(&next) {
                trail.push(next);
                if closes_circle {
                    return Some(trail.clone());
                }
                if let Some(circle) = self.find_circle(trail, cleared) {
                    return Some(circle);
                }
                trail.pop();
            }
        }
        cleared.push(path);
        None
    }
}

/// One game's rules, or its coach, are one piece of logic whose files may refer to each other.
fn is_rule_or_coach(path: &str) -> bool {
    game_of(path).is_some() && !is_within(path, "ui")
}

fn game_of(path: &str) -> Option<&'static str> {
    GAMES.iter().map(|game| game.home).find(|name| {
        ["rules", "coach", "text", "ui::games"].iter().any(|layer| is_within(path, &join(layer, name)))
    })
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let (source, layer) =
        (Crate::read(), |path: &str| LAYERS.iter().position(|layer| is_within(path, layer)).unwrap());
    assert!(source.0.len() > 150);
    for (path, module) in &source.0 {
        for imported in source.imported_by(path) {
            assert!(layer(&imported) <= layer(path), "{path} imports {imported}");
        }
        let is_pure = layer(path) < layer("browser");
        for (_, imported) in module.imports.iter().filter(|_| is_pure) {
            assert!(
                !["yew", "web_sys", "js_sys", "wasm_bindgen"].iter().any(|name| imported.contains(name)),
                "{path} imports {imported}"
            );
        }
        // A macro has no other way to name things.
        let code = module.other_code.replace("$ crate", "");
        assert!(!code.contains("crate ::") && !code.contains("super ::"), "{path} has a path outside `use`");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let (source, mut cleared) = (Crate::read(), Vec::new());
    for path in source.0.keys().filter(|path| !is_rule_or_coach(path)) {
        assert_eq!(source.find_circle(&mut vec![path.clone()], &mut cleared), None);
    }
}

#[test]
fn outside_its_folders_a_game_is_named_only_in_the_lists() {
    let source = Crate::read();
    for (path, module) in source.0.iter().filter(|(path, _)| !LISTS.contains(&path.as_str())) {
        for (_, imported) in &module.imports {
            assert!(
                game_of(imported).is_none_or(|game| Some(game) == game_of(path)),
                "{path} imports {imported}"
            );
        }
        for game in GAMES.iter().filter(|game| Some(game.home) != game_of(path)) {
            assert!(!module.other_code.contains(&format!("\"{}\"", game.name)), "{path} names {game:?}");
        }
    }
}

pub fn code_of_all_modules() -> Vec<String> {
    Crate::read().0.into_values().map(|module| module.other_code).collect()
}
