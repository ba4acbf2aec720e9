//! The source imports one way. Code that only tests use may import anything.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::tarjan_scc;
use petgraph::graph::DiGraph;
use syn::visit::Visit;

use crate::support::files_in;

/// Modules, each with its children in order. A child imports only those before it.
const ORDERS: [(&str, &str); 2] = [
    (
        "",
        "error model privacy expr catalog document source ingest logs graph complaint rule view fleet diagnosis compare siblings report \
         pipeline analyzer fixtures bundle cli fuzzing",
    ),
    (
        "ingest",
        "text layout segment parse logs reading collect transcript skimmer file log_files captures strangers unknown_tables copies jobs years",
    ),
];

/// A module that must not import an earlier one, although the order would let it.
const NEVER_KNOWS: [(&str, &str); 7] = [
    ("ingest/text", "catalog"),
    ("rule", "ingest"),
    ("view", "rule"),
    ("compare", "graph"),
    ("report", "source"),
    ("report", "ingest"),
    ("report", "graph"),
];

/// The paths that one file names.
#[derive(Default)]
struct Names {
    /// What each `use` binds.
    bound: BTreeMap<String, Vec<String>>,
    paths: Vec<Vec<String>>,
}

impl Names {
    fn add_use(&mut self, mut path: Vec<String>, tree: &syn::UseTree) {
        let (name, alias) = match tree {
            syn::UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.add_use(path, &inner.tree);
            }
            syn::UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(path.clone(), tree);
                }
                return;
            }
            syn::UseTree::Glob(_) => return self.paths.push(path),
            syn::UseTree::Name(name) => (&name.ident, &name.ident),
            syn::UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        let alias = if alias == "self" {
            path[path.len() - 1].clone()
        } else {
            alias.to_string()
        };
        self.bound.insert(alias, path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Names {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        assert!(
            item.content.is_none() || item.ident == "tests",
            "give `{}` a file of its own",
            item.ident
        );
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths
                .push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }
}

/// Each file by its module, such as `ingest/text`. The root's is empty.
struct Source(BTreeMap<String, Names>);

impl Source {
    fn parse(files: &[(String, String)]) -> Self {
        let mut modules = BTreeMap::new();
        for (path, text) in files {
            let Some(module) = path.strip_suffix(".rs") else {
                continue;
            };
            if !["main", "workbench"].contains(&module) && !module.ends_with("/tests") {
                let mut names = Names::default();
                names.visit_file(&syn::parse_file(text).unwrap());
                modules.insert(
                    if module == "lib" {
                        ""
                    } else {
                        module.trim_end_matches("/mod")
                    }
                    .to_owned(),
                    names,
                );
            }
        }
        Self(modules)
    }

    /// The module that defines what a path names, however often it is exported again.
    fn resolve(&self, module: &str, path: &[String]) -> String {
        let Some((first, rest)) = path.split_first() else {
            return module.to_owned();
        };
        let child = format!("{module}/{first}").trim_start_matches('/').to_owned();
        match (first.as_str(), self.0[module].bound.get(first)) {
            ("crate", _) => self.resolve("", rest),
            ("self", _) => self.resolve(module, rest),
            ("super", _) => self.resolve(module.rsplit_once('/').map_or("", |(parent, _)| parent), rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(bound)) if bound[0] != *first => self.resolve(module, &[bound, rest].concat()),
            _ => module.to_owned(),
        }
    }

    /// Without what a file imports from itself or from the modules that it is part of.
    fn imports(&self) -> BTreeSet<(String, String)> {
        let mut imports = BTreeSet::new();
        for (module, names) in &self.0 {
            for imported in names.paths.iter().map(|path| self.resolve(module, path)) {
                if !is_within(module, &imported) {
                    imports.insert((module.clone(), imported));
                }
            }
        }
        imports
    }

    fn circles(&self) -> Vec<BTreeSet<&str>> {
        let mut graph = DiGraph::<&str, ()>::new();
        let nodes: BTreeMap<&String, _> = self.0.keys().map(|module| (module, graph.add_node(module))).collect();
        graph.extend_with_edges(self.imports().iter().map(|(from, to)| (nodes[from], nodes[to])));
        let circles = tarjan_scc(&graph).into_iter().filter(|circle| circle.len() > 1);
        circles
            .map(|circle| circle.into_iter().map(|node| graph[node]).collect())
            .collect()
    }
}

fn is_within(module: &str, outer: &str) -> bool {
    outer.is_empty() || format!("{module}/").starts_with(&format!("{outer}/"))
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(Source::parse(&files_in("src")).circles(), []);
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let files = [
        ("lib.rs", "mod a;"),
        ("a/mod.rs", "pub use b::B; pub struct A;"),
        ("a/b.rs", "use super::A; fn b() { super::c::c() }"),
        ("a/c.rs", "use crate::a::{self, A}; fn c(_: a::B) {}"),
    ];
    let source = Source::parse(&files.map(|(path, text)| (path.to_owned(), text.to_owned())));
    assert_eq!(source.circles(), [BTreeSet::from(["a/b", "a/c"])]);
}

#[test]
fn no_stage_imports_a_later_one() {
    let mut faults = Vec::new();
    for (from, to) in Source::parse(&files_in("src")).imports() {
        for (parent, order) in ORDERS {
            let position = |module: &str| {
                let below = module.strip_prefix(parent)?.trim_start_matches('/');
                let child = below.split('/').next().filter(|child| !child.is_empty())?;
                let position = order.split(' ').position(|known| known == child);
                Some(position.unwrap_or_else(|| panic!("give `{module}` its place in the order")))
            };
            if position(&from).zip(position(&to)).is_some_and(|(from, to)| from < to) {
                faults.push(format!("{from} imports the later {to}"));
            }
        }
        if NEVER_KNOWS
            .iter()
            .any(|(module, unknown)| is_within(&from, module) && is_within(&to, unknown))
        {
            faults.push(format!("{from} must not know {to}"));
        }
    }
    assert_eq!(faults, [""; 0]);
}
