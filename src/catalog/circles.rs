//! Finds derived fields that are worked out from each other, and so can have no value.

use foldhash::HashSet;

use super::{Catalog, Tracer};
use crate::model::KindId;

pub type Field<'c> = (KindId, &'c str);

pub struct Search<'c> {
    catalog: &'c Catalog,
    /// Fields from which no circle can be reached.
    sound: HashSet<Field<'c>>,
    path: Vec<Field<'c>>,
}

impl<'c> Search<'c> {
    pub fn new(catalog: &'c Catalog) -> Self {
        Self {
            catalog,
            sound: HashSet::default(),
            path: Vec::new(),
        }
    }

    /// The error is a circle that the field leads to, which ends with the field that it begins with.
    pub fn from(&mut self, field: Field<'c>) -> Result<(), Vec<Field<'c>>> {
        let (kind, name) = field;
        let Some(expr) = self
            .catalog
            .derived(kind, name)
            .filter(|_| !self.sound.contains(&field))
        else {
            return Ok(());
        };
        if let Some(start) = self.path.iter().position(|known| *known == field) {
            return Err([&self.path[start..], &[field]].concat());
        }
        let mut tracer = Tracer::new(self.catalog, vec![kind]);
        tracer.follow(expr);
        self.path.push(field);
        for used in tracer.uses {
            for kind in used.kinds {
                self.from((kind, used.keys[0]))?;
            }
        }
        self.path.pop();
        self.sound.insert(field);
        Ok(())
    }
}
