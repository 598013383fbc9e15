//! The shape of the source: no files import each other in a circle, each layer keeps to the ones
//! above it, and no two types have one name.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::Visit;
use syn::{Attribute, Item, UseTree};

/// The modules of the crate. Each may use only those before it.
const LAYERS: [&str; 17] = [
    "rules", "players", "game", "words", "notation", "engine", "history", "play", "review",
    "puzzles", "grading", "lessons", "settings", "storage", "cli", "gui", "devtools",
];

/// A path such as `rules::board`, from the root of the crate.
type Name = Vec<String>;

/// What one file names outside itself. Test code is left out.
#[derive(Default)]
struct Uses {
    children: Vec<String>,
    paths: Vec<Name>,
    /// The paths of its `use` lines, through which other files may reach a name.
    imports: Vec<Name>,
    /// The types and traits that it defines.
    types: Vec<String>,
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let is_test = |attribute: &Attribute| {
        attribute.parse_args::<syn::Ident>().is_ok_and(|word| word == "test")
    };
    attributes.iter().any(is_test)
}

fn flatten(tree: &UseTree, prefix: &[String], paths: &mut Vec<Name>) {
    let then = |word: &syn::Ident| [prefix, &[word.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &then(&path.ident), paths),
        UseTree::Group(group) => group.items.iter().for_each(|item| flatten(item, prefix, paths)),
        UseTree::Name(name) if name.ident != "self" => paths.push(then(&name.ident)),
        UseTree::Rename(rename) => paths.push(then(&rename.ident)),
        UseTree::Name(_) | UseTree::Glob(_) => paths.push(prefix.to_vec()),
    }
}

impl Visit<'_> for Uses {
    fn visit_item(&mut self, item: &Item) {
        if let Item::Struct(syn::ItemStruct { ident, .. })
        | Item::Enum(syn::ItemEnum { ident, .. })
        | Item::Trait(syn::ItemTrait { ident, .. })
        | Item::Type(syn::ItemType { ident, .. }) = item
        {
            self.types.push(ident.to_string());
        }
        match item {
            Item::Mod(module) if is_for_tests(&module.attrs) => {}
            Item::Mod(module) => self.children.push(module.ident.to_string()),
            Item::Use(import) => flatten(&import.tree, &[], &mut self.imports),
            _ => syn::visit::visit_item(self, item),
        }
    }

    /// The path in `pub(in crate::grading)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        // A lone name is this file's own, or imported already.
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }
}

struct Source(BTreeMap<Name, Uses>);

impl Source {
    fn read() -> Source {
        let mut source = Source(BTreeMap::new());
        source.add(Name::new());
        source
    }

    fn add(&mut self, module: Name) {
        let base = Path::new("src").join(module.join("/"));
        let files = [base.with_extension("rs"), base.join("mod.rs"), base.join("lib.rs")];
        let text = files.iter().find_map(|file| fs::read_to_string(file).ok()).expect("a file");
        let mut uses = Uses::default();
        uses.visit_file(&syn::parse_file(&text).expect("Rust"));
        for child in &uses.children {
            self.add([&module[..], std::slice::from_ref(child)].concat());
        }
        self.0.insert(module, uses);
    }

    /// The file that defines what `path` names when it stands in the file `from`.
    fn home_of(&self, from: &Name, path: &[String]) -> Option<Name> {
        let mut at = from.clone();
        for (index, word) in path.iter().enumerate() {
            let uses = &self.0[&at];
            let import = uses.imports.iter().find(|import| import.last() == Some(word));
            match word.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ if uses.children.contains(word) => at.push(word.clone()),
                // Another crate, or something that this file has imported already.
                _ if index == 0 => return None,
                _ => return import.map_or(Some(at.clone()), |import| self.home_of(&at, import)),
            }
        }
        Some(at)
    }

    /// The files that a file uses or declares.
    fn used_by(&self, module: &Name) -> BTreeSet<Name> {
        let uses = &self.0[module];
        let children = uses.children.iter().map(std::slice::from_ref);
        let paths = uses.imports.iter().chain(&uses.paths).map(Vec::as_slice).chain(children);
        paths.filter_map(|path| self.home_of(module, path)).filter(|home| home != module).collect()
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let source = Source::read();
    let mut left: BTreeMap<Name, BTreeSet<Name>> =
        source.0.keys().map(|module| (module.clone(), source.used_by(module))).collect();
    assert!(left.len() > 50, "only {} files were found", left.len());
    // Take away the files that need none of those that are left. Only circles can remain.
    loop {
        let names: BTreeSet<Name> = left.keys().cloned().collect();
        left.retain(|_, used| !used.is_disjoint(&names));
        if left.len() == names.len() {
            break;
        }
    }
    assert!(left.is_empty(), "these files are in a circle, or use one: {:?}", left.keys());
}

#[test]
fn each_layer_uses_only_those_above_it() {
    let source = Source::read();
    let rank =
        |module: &Name| LAYERS.iter().position(|layer| *layer == module[0]).expect("a layer");
    for module in source.0.keys().filter(|module| !module.is_empty()) {
        for used in source.used_by(module) {
            assert!(rank(&used) <= rank(module), "{module:?} uses {used:?}");
        }
        let crates: Vec<&str> =
            source.0[module].imports.iter().map(|import| import[0].as_str()).collect();
        let is_in = |layers: &[&str]| layers.contains(&module[0].as_str());
        assert!(!crates.contains(&"egui") || is_in(&["gui"]), "{module:?} knows egui");
        assert!(
            !crates.contains(&"clap") || is_in(&["cli", "gui", "devtools"]),
            "{module:?} knows clap"
        );
    }
}

#[test]
fn no_two_types_have_one_name() {
    let mut homes = BTreeMap::new();
    for (module, uses) in &Source::read().0 {
        // A build has only one system's file, so those may define the same type.
        let systems = ["linux", "macos", "unix", "windows"];
        let is_for_a_system = module.last().is_some_and(|name| systems.contains(&name.as_str()));
        let home = module[..module.len() - usize::from(is_for_a_system)].to_vec();
        for name in &uses.types {
            let first = homes.entry(name.clone()).or_insert_with(|| home.clone());
            assert_eq!(*first, home, "two types are called {name}");
        }
    }
    assert!(homes.len() > 300, "only {} types were found", homes.len());
}

#[test]
fn the_app_and_the_shared_widgets_name_no_page() {
    let source = Source::read();
    for module in source.0.keys().filter(|module| module.starts_with(&["gui".to_owned()])) {
        for used in source.used_by(module).iter().map(|used| used.join("::")) {
            let module = module.join("::");
            assert!(
                module != "gui::app" || !used.starts_with("gui::pages::"),
                "the App uses {used}"
            );
            let is_above = ["gui::pages", "gui::context", "gui::model"]
                .iter()
                .any(|above| used.starts_with(above));
            assert!(!module.starts_with("gui::widgets") || !is_above, "{module} uses {used}");
        }
    }
}
