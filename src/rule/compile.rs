//! Turns a rule file into a [`Rule`]. Whatever is wrong with it is found here, before any input is read.

use super::spec::{RuleFile, Steps, Subject, Tests, TieSpec};
use super::{Clause, Confidence, Gap, Proof, Reference, Rule, Setting, Tie, Via, steps};
use crate::catalog::{At, Catalog, CatalogFile};
use crate::error::{Error, unknown};
use crate::expr::{Names, Template, Type, Val};
use crate::model::{KindId, Text};

/// The variable that holds the subjects of a `groupBy`.
pub const GROUP_SLOT: usize = 1;

/// The subject's name and its kinds.
pub fn subject<'s>(
    spec: &'s Subject,
    file: &CatalogFile,
    catalog: &Catalog,
) -> Result<(&'s String, Vec<KindId>), Error> {
    match (spec.first(), spec.len()) {
        (Some((name, kinds)), 1) => Ok((name, catalog.resolve_kinds(file, kinds)?)),
        _ => Err(file.fault(spec, "`for` names one subject, such as `{ host: BareMetalHost }`")),
    }
}

/// `settings` are those of all rules.
pub fn rule(file: &CatalogFile, catalog: &Catalog, settings: &[Setting]) -> Result<Rule, Error> {
    let mut spec: RuleFile = file.parse()?;
    let id = file.stem();
    if id.is_empty()
        || id == Tie::TERMINAL
        || !id.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-')
    {
        return Err(Error::at(
            &file.path,
            1,
            "a rule's file name is its id, and has only lower-case letters, digits and dashes",
        ));
    }
    for Setting { param, value, .. } in settings.iter().filter(|setting| setting.rule == id) {
        let default = spec
            .params
            .get(param)
            .ok_or_else(|| Error::new(format!("--set {id}: {}", unknown("parameter", param, spec.params.keys()))))?;
        if std::mem::discriminant(&Val::from_setting(default)) != std::mem::discriminant(&Val::from_setting(value)) {
            return Err(Error::new(format!("--set {id}.{param}: `{value}` is not a value like `{default}`")));
        }
        spec.params.insert(param.to_owned(), value.to_owned());
    }
    let (subject, kinds) = subject(&spec.subject, file, catalog)?;
    for (text, what) in
        [(&spec.message, "a message"), (&spec.remedy, "a remedy"), (&spec.explanation, "an explanation")]
    {
        if text.trim().is_empty() {
            return Err(file.fault(text, format!("a rule needs {what}")));
        }
    }

    // Every name has one slot, whichever proofs bind it. A slot is nameless until a step has bound it.
    let mut slots = vec![subject.as_str(), "group"];
    for (name, step) in spec.find.iter().chain(spec.proofs.iter().flat_map(|proof| &proof.find)) {
        if [subject, "group", "other", "params"].contains(&name.as_str()) {
            return Err(file.fault(step, format!("the name `{name}` is taken")));
        }
        slots.extend((!slots.contains(&name.as_str())).then_some(name.as_str()));
    }
    let mut names = Names { pattern: file.pattern_reader(), ..Names::new(catalog) };
    names.params = spec.params.iter().map(|(name, value)| (name.into(), Val::from_setting(value))).collect();
    names.variables = vec![(Text::default(), Type::Any); slots.len()];
    names.variables[0] = (subject.into(), Type::Resource(kinds.clone()));
    if spec.group_by.is_some() {
        names.variables[GROUP_SLOT] = ("group".into(), Type::Resource(kinds.clone()).list());
    }

    let compiler = Compiler { file, slots };
    let shared = compiler.steps(&spec.find, &mut names)?;
    let mut all_names = names.clone();
    let mut proofs = Vec::new();
    for proof in &spec.proofs {
        let mut names = names.clone();
        let steps = compiler.steps(&proof.find, &mut names)?;
        if steps.is_empty() && proof.tests.is_none() && spec.tests.is_none() && shared.is_empty() {
            return Err(file.fault(proof, "a proof needs a `find` or a `where`"));
        }
        let mut clauses = compiler.tests(&spec.tests, &names)?;
        clauses.extend(compiler.tests(&proof.tests, &names)?);
        for step in &steps {
            let (name, of_type) = names.variables[step.slot].clone();
            let (known, known_type) = std::mem::take(&mut all_names.variables[step.slot]);
            all_names.variables[step.slot] = (name, if known.is_empty() { of_type } else { known_type.or(of_type) });
        }
        proofs.push(Proof {
            confidence: proof.confidence,
            severity: proof.severity,
            steps,
            clauses,
            guards: compiler.guards(&proof.unless, &names)?,
            message: None,
        });
    }
    if proofs.is_empty() {
        let clauses = compiler.tests(&spec.tests, &names)?;
        if clauses.is_empty() && shared.is_empty() {
            return Err(Error::at(&file.path, 1, "a rule needs `proofs`, a `find` or a `where`"));
        }
        proofs.push(Proof {
            confidence: Confidence::Confirmed,
            severity: None,
            steps: Vec::new(),
            clauses,
            guards: Vec::new(),
            message: None,
        });
    }

    // Wording may use the names of every proof. Those that its own did not bind are unknown.
    let names = &all_names;
    for (proof, spec) in proofs.iter_mut().zip(&spec.proofs) {
        proof.message = spec.message.as_ref().map(|message| compiler.template(message, names)).transpose()?;
    }
    let expression = |source: &At<String>| file.check(source, names.compile(source));
    let ties = |specs: &[At<TieSpec>]| {
        specs.iter().map(|spec| file.check(spec, tie(spec, file, names))).collect::<Result<Vec<_>, _>>()
    };
    let gaps = spec.gaps.iter().map(|gap| {
        Ok(Gap {
            when: file.check(&gap.when, steps::clauses(&gap.when, names))?,
            with_finding: gap.with_finding,
            message: compiler.template(&gap.message, names)?,
            collect: file.check(&gap.collect, Template::compile_command(&gap.collect, names))?,
        })
    });
    let remedy = compiler.template(&spec.remedy, names)?;
    Ok(Rule {
        id: id.to_owned(),
        severity: spec.severity,
        terminal: spec.terminal,
        fallback: spec.fallback,
        symptom: spec.symptom,
        only_as_consequence: spec.only_as_consequence,
        while_suspended: spec.while_suspended,
        explains: ties(&spec.explains)?,
        follows: ties(&spec.follows)?,
        unless_found: ties(&spec.unless_found)?,
        slots: compiler.slots.len(),
        guards: compiler.guards(&spec.unless, names)?,
        resolved: spec
            .resolved
            .as_ref()
            .map(|resolved| Ok((expression(&resolved.when)?, compiler.template(&resolved.note, names)?)))
            .transpose()?,
        message: compiler.template(&spec.message, names)?,
        signature: spec.signature.as_ref().map(|signature| compiler.template(signature, names)).transpose()?,
        group_by: spec.group_by.as_ref().map(expression).transpose()?,
        gaps: gaps.collect::<Result<_, Error>>()?,
        references: spec
            .references
            .into_iter()
            .map(|spec| Reference { title: spec.title, url: spec.url, fixed_in: spec.fixed_in })
            .collect(),
        params: spec.params.into_iter().collect(),
        remedy_outline: remedy.outline(),
        remedy,
        explanation: spec.explanation.trim().to_owned(),
        replaces: spec.replaces.iter().map(|id| (id.value.clone(), file.place(id.line))).collect(),
        title: spec.title,
        kinds,
        shared,
        proofs,
    })
}

struct Compiler<'f> {
    file: &'f CatalogFile,
    slots: Vec<&'f str>,
}

impl Compiler<'_> {
    fn steps(&self, specs: &Steps, names: &mut Names<'_>) -> Result<Vec<steps::Step>, Error> {
        let step = |(name, spec): (&String, &At<_>)| {
            let slot = self.slots.iter().position(|known| known == name).unwrap_or_default();
            self.file.check(spec, steps::compile(name, slot, spec, names))
        };
        specs.iter().map(step).collect()
    }

    fn tests(&self, tests: &Tests, names: &Names<'_>) -> Result<Vec<Clause>, Error> {
        tests.as_ref().map_or(Ok(Vec::new()), |tests| self.file.check(tests, steps::clauses(tests, names)))
    }

    fn guards(&self, guards: &Tests, names: &Names<'_>) -> Result<Vec<Clause>, Error> {
        guards
            .iter()
            .flat_map(|guards| guards.iter().map(|source| self.file.check(guards, steps::clause(source, names))))
            .collect()
    }

    fn template(&self, source: &At<String>, names: &Names<'_>) -> Result<Template, Error> {
        self.file.check(source, Template::compile(source, names))
    }
}

fn tie(spec: &At<TieSpec>, file: &CatalogFile, names: &Names<'_>) -> Result<Tie, String> {
    Ok(Tie {
        rules: spec.rule.iter().map(Text::from).collect(),
        via: match spec.via.as_deref() {
            None => Via::SameSubject,
            Some("cluster") => Via::SameCluster,
            Some(source) => Via::Resources(names.compile(source)?),
        },
        when: spec.when.as_deref().map(|source| names.with("other", Type::Any).compile(source)).transpose()?,
        matching: spec.matching.as_deref().map(names.pattern).transpose()?,
        place: file.place(spec.line),
    })
}
