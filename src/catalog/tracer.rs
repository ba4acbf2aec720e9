//! Which fields an expression reads of which kinds, as far as that is known before any input is.

use super::{Catalog, Member};
use crate::expr::{Expr, Function, Loop};
use crate::model::KindId;

/// A chain of keys that begins at a resource: a derived field, or a path such as `spec.online`.
pub struct FieldUse<'e> {
    pub kinds: Vec<KindId>,
    pub keys: Vec<&'e str>,
    /// Whether the expression asks if it is there at all, as `has` and `default` do.
    pub is_probed: bool,
}

/// Follows resources through variables, relations and loops.
pub struct Tracer<'c, 'e> {
    catalog: &'c Catalog,
    /// The kinds that each variable may hold.
    pub variables: Vec<Vec<KindId>>,
    pub uses: Vec<FieldUse<'e>>,
}

impl<'c, 'e> Tracer<'c, 'e> {
    pub fn new(catalog: &'c Catalog, subject: Vec<KindId>) -> Self {
        Self {
            catalog,
            variables: vec![subject],
            uses: Vec::new(),
        }
    }

    /// Notes what the expression reads, and returns the kinds of the resources that it may yield.
    pub fn follow(&mut self, expr: &'e Expr) -> Vec<KindId> {
        self.walk(expr, false)
    }

    fn walk(&mut self, expr: &'e Expr, is_probed: bool) -> Vec<KindId> {
        match expr {
            Expr::Variable(slot) => self.variables.get(*slot).cloned().unwrap_or_default(),
            Expr::Field(..) => self.walk_chain(expr, is_probed),
            Expr::Loop(kind, parts) => {
                let items = self.walk(&parts[0], false);
                let mapped = self.walk_body(&parts[1], items.clone());
                if *kind == Loop::Map { mapped } else { items }
            }
            Expr::If(parts) => {
                self.walk(&parts[0], false);
                self.walk_all(&parts[1..], is_probed)
            }
            Expr::Call(Function::Peers(kind) | Function::Alongside(kind), parts) => {
                self.walk_all(parts, false);
                vec![*kind]
            }
            Expr::Call(Function::Has | Function::Known | Function::Default | Function::First, parts) => {
                self.walk_all(parts, true)
            }
            Expr::List(_)
            | Expr::Index(_)
            | Expr::Binary(..)
            | Expr::Call(Function::Last | Function::Flatten | Function::Distinct | Function::Repeated, _) => {
                self.walk_all(expr.parts(), false)
            }
            _ => {
                self.walk_all(expr.parts(), false);
                Vec::new()
            }
        }
    }

    fn walk_all(&mut self, parts: &'e [Expr], is_probed: bool) -> Vec<KindId> {
        parts.iter().flat_map(|part| self.walk(part, is_probed)).collect()
    }

    fn walk_body(&mut self, body: &'e Expr, item: Vec<KindId>) -> Vec<KindId> {
        self.variables.push(item);
        let kinds = self.walk(body, false);
        self.variables.pop();
        kinds
    }

    fn walk_chain(&mut self, expr: &'e Expr, is_probed: bool) -> Vec<KindId> {
        let (root, keys) = expr.chain();
        let mut kinds = self.walk(root, false);
        for (position, key) in keys.iter().enumerate() {
            let mut related = Vec::new();
            let mut holders = Vec::new();
            for kind in kinds {
                match self.catalog.member(kind, key) {
                    Some(&Member::Relation(relation, side)) => {
                        related.extend(
                            self.catalog
                                .ids_in(&self.catalog.relations[relation].kinds[side.other() as usize]),
                        );
                    }
                    _ => holders.push(kind),
                }
            }
            if !holders.is_empty() {
                self.uses.push(FieldUse {
                    kinds: holders,
                    keys: keys[position..].to_vec(),
                    is_probed,
                });
            }
            related.sort_unstable();
            related.dedup();
            kinds = related;
        }
        kinds
    }
}
