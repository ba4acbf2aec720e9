//! `fleetdiag compare` finds what was planted, and nothing that is there by chance.

use serde_json::Value;

use crate::hub::{self, CHANCE_LINE, Method, PLANTED, PLANTED_LINE, Padding, Site};
use crate::support::{Folder, fleetdiag};

const OPERATOR_LOG: &str =
    "namespaces/multicluster-engine/pods/image-based-install-operator-7c5b4-w8n3d/manager/manager/logs/current.log";

fn hub_of(sites: &[Site], log_bytes: u64) -> Folder {
    let folder = Folder::with(&[]);
    hub::write(
        folder.path().as_ref(),
        sites,
        Padding {
            bytes: log_bytes,
            has_errors: true,
        },
    )
    .unwrap();
    folder
}

/// What the site has and its siblings do not, as `section field=value`, with a log's message for its line.
fn leads(folder: &Folder, site: &str) -> Vec<String> {
    let run = fleetdiag(&["compare", site, "-f", folder.path(), "-o", "json"]);
    assert_eq!(run.status, 0, "{}", run.err);
    let comparison: Value = serde_json::from_str(&run.out).unwrap();
    let mut leads = Vec::new();
    for lead in comparison["leads"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|lead| !lead["value"].is_null())
    {
        let text = |key: &str| lead[key].as_str().unwrap();
        leads.push(if lead["message"].is_null() {
            format!("{}={}", text("field"), text("value"))
        } else {
            text("message").to_owned()
        });
    }
    leads
}

#[test]
fn on_a_hub_it_finds_the_planted_label_and_line_and_no_chance_one() {
    let mut sites = hub::plan(1500, 7);
    let timed_out = |site: &Site| site.fault == Some("ibi-install-timeout");
    let lucky = sites
        .iter()
        .position(|site| site.has_chance_line() && site.fault.is_none())
        .unwrap();
    (sites[lucky].fault, sites[lucky].install_seconds) = (Some("ibi-install-timeout"), None);
    let folder = hub_of(&sites, 8 << 20);
    let log = std::fs::read_to_string(folder.join(OPERATOR_LOG)).unwrap();
    assert!(log.contains(&format!("{CHANCE_LINE}\" name={} ", sites[lucky].name)));
    assert_eq!(leads(&folder, &sites[lucky].name), [PLANTED_LINE]);
    let applied_twice = sites
        .iter()
        .find(|site| site.fault == Some("bmh-double-apply"))
        .unwrap();
    let found = leads(&folder, &applied_twice.name);
    assert_eq!(
        found[..2],
        [
            format!("{}={}", PLANTED.0, PLANTED.1),
            "BareMetalHost spec.online=false".to_owned()
        ]
    );
    assert!(
        found[2..]
            .iter()
            .all(|lead| lead.contains("last applied by SiteConfig")),
        "{found:?}"
    );
    for is_finished in [true, false] {
        let healthy = sites
            .iter()
            .find(|site| site.fault.is_none() && site.install_seconds.is_some() == is_finished)
            .unwrap();
        assert!(
            fleetdiag(&["compare", &healthy.name, "-f", folder.path()])
                .out
                .contains("No leads: nothing is wrong")
        );
    }
    let report = fleetdiag(&["analyze", folder.path()]).out;
    let pointed: Vec<&str> = report
        .lines()
        .filter_map(|line| line.trim().strip_prefix("$ fleetdiag compare "))
        .collect();
    assert_eq!(
        pointed,
        [format!(
            "{} -f DUMP",
            sites.iter().find(|site| timed_out(site)).unwrap().name
        )]
    );
}

#[test]
fn a_lone_failure_has_its_leads_unless_every_site_has_such_a_line_or_the_log_began_later() {
    let mut sites = hub::plan(400, 3);
    let failed = sites
        .iter()
        .position(|site| site.fault == Some("ibi-install-timeout"))
        .unwrap();
    let name = sites[failed].name.clone();
    sites.retain(|site| site.method == Method::ImageBased && (site.install_seconds.is_some() || site.name == name));
    let folder = hub_of(&sites, 0);
    let log = std::fs::read_to_string(folder.join(OPERATOR_LOG)).unwrap();
    let word = |number: usize| {
        number
            .to_string()
            .bytes()
            .map(|digit| char::from(digit - b'0' + b'a'))
            .collect::<String>()
    };
    let own = |(number, site): (usize, &Site)| {
        format!(
            "level=info msg=\"Picked the node {}\" name={}\n",
            word(number),
            site.name
        )
    };
    folder.write(
        OPERATOR_LOG,
        log.clone() + &sites.iter().enumerate().map(own).collect::<String>(),
    );
    assert_eq!(leads(&folder, &name), [PLANTED_LINE]);

    let late: String = log
        .lines()
        .filter(|line| line.contains(&name))
        .map(|line| {
            format!(
                "2026-03-04T13:59:00Z {}\n",
                line.split_once("level=")
                    .map(|(_, rest)| format!("level={rest}"))
                    .unwrap()
            )
        })
        .collect();
    folder.write(OPERATOR_LOG, late);
    assert_eq!(leads(&folder, &name), [""; 0]);
}

#[test]
fn few_siblings_are_counted_aloud_and_what_differs_among_them_is_no_lead() {
    let mut sites = hub::plan(400, 3);
    let failed = sites.remove(
        sites
            .iter()
            .position(|site| site.fault == Some("ibi-install-timeout"))
            .unwrap(),
    );
    sites.retain(|site| site.method == Method::ImageBased && site.install_seconds.is_some() && !site.has_chance_line());
    sites.truncate(4);
    let name = failed.name.clone();
    sites.push(failed);
    let folder = hub_of(&sites, 0);
    assert_eq!(leads(&folder, &name), [PLANTED_LINE]);
    assert!(
        fleetdiag(&["compare", &name, "-f", folder.path()])
            .out
            .contains("not seen in 4 healthy siblings")
    );
}
