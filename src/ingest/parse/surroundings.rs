//! What a parser may know besides its own text.

use std::sync::Arc;

use crate::catalog::Catalog;
use crate::ingest::layout::place::Place;
use crate::ingest::segment::command::Command;
use crate::model::{Context, File, KindId, Name, Target, Text};
use crate::source::Limits;

#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub catalog: &'a Catalog,
    pub limits: &'a Limits,
    pub file: &'a Arc<File>,
    pub place: &'a Place,
    /// The command whose output is being read.
    pub command: Option<&'a Command>,
}

impl<'a> Surroundings<'a> {
    pub fn below(self, command: Option<&'a Command>) -> Self {
        Self { command, ..self }
    }

    pub fn deepest(&self) -> usize {
        self.limits.max_nesting.into()
    }

    pub fn context(&self) -> Context {
        self.command
            .map_or(Context::Unstated, |command| command.context.clone())
    }

    /// The kinds that the command line asks for or, failing that, that the file is named for.
    pub fn expected_kinds(&self) -> &'a [KindId] {
        self.command.map_or(&self.place.kinds, |command| &command.kinds)
    }

    /// The namespace that the command line or the dump's layout gives.
    pub fn expected_namespace(&self) -> Option<&'a str> {
        self.command
            .map_or(&self.place.namespace, |command| &command.namespace)
            .as_deref()
    }

    /// The name that the command line gives, if it gives just one.
    pub fn expected_name(&self) -> Option<Name> {
        match &self.command?.names[..] {
            [name] => Some(Name::Given(name.clone())),
            _ => None,
        }
    }

    pub fn target(&self, kind: KindId, namespace: Option<&str>, name: Name) -> Target {
        let namespace = namespace
            .or(self.expected_namespace())
            .filter(|_| !self.catalog.kind_of(kind).cluster_scoped);
        Target {
            kind,
            namespace: namespace.map(Text::from),
            name,
            context: self.context(),
        }
    }
}
