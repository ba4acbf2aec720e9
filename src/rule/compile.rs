//! Turns a rule file into a [`Rule`]. Whatever is wrong with it is found here, before any input is read.

use super::spec::{GapSpec, ResolvedSpec, RuleFile, Steps, Subject, Tests, TieSpec};
use super::{Clause, GapWording, Proof, Rule, Setting, Tie, Via, steps};
use crate::catalog::{At, Catalog, CatalogFile};
use crate::error::{Error, unknown};
use crate::expr::{Names, Template, Type, Val};
use crate::model::{Confidence, KindId, Text};

/// The variable that holds the subjects of a `groupBy`.
pub const GROUP_SLOT: usize = 1;
/// The shared steps have the slots from here on, in their order.
pub const FIRST_STEP_SLOT: usize = 2;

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
    check_id_and_wording(&spec, file)?;
    apply_settings(&mut spec, file.stem(), settings)?;
    let (subject, kinds) = subject(&spec.subject, file, catalog)?;
    let compiler = Compiler { file, slots: slots(&spec, subject, file)? };
    let mut names = Names { pattern: file.pattern_reader(), ..Names::new(catalog) };
    names.params = spec.params.iter().map(|(name, value)| (name.into(), Val::from_setting(value))).collect();
    // A slot is nameless until a step has bound it.
    names.variables = vec![(Text::default(), Type::Any); compiler.slots.len()];
    names.variables[0] = (subject.into(), Type::Resource(kinds.clone()));
    if spec.group_by.is_some() {
        names.variables[GROUP_SLOT] = ("group".into(), Type::Resource(kinds.clone()).list());
    }
    let shared = compiler.steps(&spec.find, &mut names)?;
    let proofs = compiler.proofs(&spec, &mut names)?;

    let expression = |source: &At<String>| file.check(source, names.compile(source));
    let template = |source: &At<String>| compiler.template(source, &names);
    let any_kind = Type::Resource(catalog.kind_ids().collect());
    let ties = |specs: &[At<TieSpec>]| -> Result<Vec<Tie>, Error> {
        specs.iter().map(|spec| file.check(spec, tie(spec, file, &names, &any_kind))).collect()
    };
    let resolved = |resolved: &ResolvedSpec| Ok((expression(&resolved.when)?, template(&resolved.note)?));
    let is_bound_again =
        |shared: &steps::Step| proofs.iter().flat_map(|proof| &proof.steps).any(|step| step.slot == shared.slot);
    let remedy = template(&spec.remedy)?;
    Ok(Rule {
        id: file.stem().to_owned(),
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
        guards: compiler.guards(&spec.unless, &names)?,
        resolved: spec.resolved.as_ref().map(resolved).transpose()?,
        message: template(&spec.message)?,
        signature: spec.signature.as_ref().map(template).transpose()?,
        group_by: spec.group_by.as_ref().map(expression).transpose()?,
        gaps: spec.gaps.iter().map(|gap| compiler.gap(gap, &names)).collect::<Result<_, _>>()?,
        references: spec.references,
        params: spec.params.into_iter().collect(),
        remedy_outline: remedy.outline(),
        remedy,
        explanation: spec.explanation.trim().to_owned(),
        replaces: spec.replaces.iter().map(|id| (id.value.clone(), file.place(id.line))).collect(),
        title: spec.title,
        kinds,
        common_values: shared.iter().take_while(|step| step.is_value && !is_bound_again(step)).count(),
        shared,
        proofs,
    })
}

fn check_id_and_wording(spec: &RuleFile, file: &CatalogFile) -> Result<(), Error> {
    let id = file.stem();
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    if id.is_empty() || id == Tie::TERMINAL || !id.bytes().all(is_allowed) {
        let message = "a rule's file name is its id, and has only lower-case letters, digits and dashes";
        return Err(Error::at(&file.path, 1, message));
    }
    let texts = [(&spec.message, "a message"), (&spec.remedy, "a remedy"), (&spec.explanation, "an explanation")];
    let blank = texts.into_iter().find(|(text, _)| text.trim().is_empty());
    blank.map_or(Ok(()), |(text, what)| Err(file.fault(text, format!("a rule needs {what}"))))
}

fn apply_settings(spec: &mut RuleFile, id: &str, settings: &[Setting]) -> Result<(), Error> {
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
    Ok(())
}

/// Every name has one slot, whichever proofs bind it.
fn slots<'s>(spec: &'s RuleFile, subject: &'s str, file: &CatalogFile) -> Result<Vec<&'s str>, Error> {
    let mut slots = vec![subject, "group"];
    for (name, step) in spec.find.iter().chain(spec.proofs.iter().flat_map(|proof| &proof.find)) {
        if [subject, "group", "other", "params"].contains(&name.as_str()) {
            return Err(file.fault(step, format!("the name `{name}` is taken")));
        }
        slots.extend((!slots.contains(&name.as_str())).then_some(name.as_str()));
    }
    Ok(slots)
}

struct Compiler<'f> {
    file: &'f CatalogFile,
    slots: Vec<&'f str>,
}

impl Compiler<'_> {
    /// Adds to `all_names` those of every proof, since wording may use them all.
    fn proofs(&self, spec: &RuleFile, all_names: &mut Names<'_>) -> Result<Vec<Proof>, Error> {
        let has_shared_part = spec.tests.as_ref().is_some_and(|tests| !tests.is_empty()) || !spec.find.is_empty();
        if spec.proofs.is_empty() {
            let (confidence, clauses) = (Confidence::Confirmed, self.tests(&spec.tests, all_names)?);
            let only = Proof { confidence, severity: None, steps: vec![], clauses, guards: vec![], message: None };
            let lacking = || Error::at(&self.file.path, 1, "a rule needs `proofs`, a `find` or a `where`");
            return has_shared_part.then(|| vec![only]).ok_or_else(lacking);
        }
        let shared_names = all_names.clone();
        let mut proofs = Vec::new();
        for proof in &spec.proofs {
            if proof.find.is_empty() && proof.tests.is_none() && !has_shared_part {
                return Err(self.file.fault(proof, "a proof needs a `find` or a `where`"));
            }
            let mut names = shared_names.clone();
            let steps = self.steps(&proof.find, &mut names)?;
            let mut clauses = self.tests(&spec.tests, &names)?;
            clauses.extend(self.tests(&proof.tests, &names)?);
            for step in &steps {
                let (name, of_type) = names.variables[step.slot].clone();
                let (known, known_type) = std::mem::take(&mut all_names.variables[step.slot]);
                all_names.variables[step.slot] =
                    (name, if known.is_empty() { of_type } else { known_type.or(of_type) });
            }
            let (confidence, severity, guards) =
                (proof.confidence, proof.severity, self.guards(&proof.unless, &names)?);
            proofs.push(Proof { confidence, severity, steps, clauses, guards, message: None });
        }
        for (proof, spec) in proofs.iter_mut().zip(&spec.proofs) {
            proof.message = spec.message.as_ref().map(|message| self.template(message, all_names)).transpose()?;
        }
        Ok(proofs)
    }

    fn gap(&self, gap: &GapSpec, names: &Names<'_>) -> Result<GapWording, Error> {
        Ok(GapWording {
            when: self.file.check(&gap.when, steps::clauses(&gap.when, names))?,
            with_finding: gap.with_finding,
            message: self.template(&gap.message, names)?,
            collect: self.file.check(&gap.collect, Template::compile_command(&gap.collect, names))?,
        })
    }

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

fn tie(spec: &At<TieSpec>, file: &CatalogFile, names: &Names<'_>, other: &Type) -> Result<Tie, String> {
    Ok(Tie {
        rules: spec.rule.iter().map(Text::from).collect(),
        via: match spec.via.as_deref() {
            None => Via::SameSubject,
            Some("cluster") => Via::SameCluster,
            Some(source) => Via::Resources(names.compile(source)?),
        },
        when: spec.when.as_deref().map(|source| names.with("other", other.clone()).compile(source)).transpose()?,
        matching: spec.matching.as_deref().map(names.pattern).transpose()?,
        place: file.place(spec.line),
    })
}
