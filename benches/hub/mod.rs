//! Writes the must-gather of a hub of any size, with known faults. The same seed gives the same bytes.

mod logs;
mod objects;

use std::io;
use std::path::Path;

/// 2026-03-04T00:00:00Z. Clusters start over the ten hours after it, and the dump is taken after fourteen.
const EPOCH: i64 = 1_772_582_400;
const CAPTURE: i64 = EPOCH + 14 * 3600;
/// Every cluster that was applied twice has this gateway, and no other has.
pub const PLANTED: (&str, &str) = ("gateway", "gw-7");

/// The image-based install operator says this of every install that only timed out, and of no other.
pub const PLANTED_LINE: &str = "Falling back to the cached seed image";
/// It says this of one site in thirty, whatever becomes of it.
pub const CHANCE_LINE: &str = "Reusing the existing pull secret";
const BMC_ERRORS: [&str; 2] = [
    "Failed to get power state for node. Error: HTTP GET https://198.51.100.7/redfish/v1/Systems/1 returned code 401. Security.1.0.AccessDenied: Unauthorized",
    "Failed to get power state for node. Error: Unable to connect to https://198.51.100.9/redfish/v1/. Error: [Errno 113] No route to host",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    ImageBased,
    Assisted,
    Hosted,
    Hive,
}

pub struct Site {
    pub name: String,
    pub method: Method,
    /// The rule that should be its one root cause.
    pub fault: Option<&'static str>,
    /// Seconds since the epoch.
    pub started: i64,
    /// `None` if it has not finished.
    pub install_seconds: Option<i64>,
    number: usize,
    gateway: String,
    /// A label that has nothing to do with any fault.
    colour: &'static str,
}

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound.max(1) as u64) as usize
    }
}

pub fn plan(clusters: usize, seed: u64) -> Vec<Site> {
    let mut random = Random(seed);
    let site = |number: usize| {
        let method = [Method::ImageBased, Method::Assisted, Method::Hosted, Method::Hive]
            [[0, 0, 0, 0, 0, 1, 1, 1, 2, 3][random.below(10)]];
        let (fault, is_young) = match (method, random.below(100)) {
            (Method::ImageBased, 0) => (Some("bmh-double-apply"), false),
            (Method::ImageBased, 1) => (Some("ibi-install-timeout"), false),
            (Method::ImageBased, 2) => (None, true),
            (Method::Assisted, 0 | 1) => (Some("agent-clock-unsynced"), false),
            (Method::Assisted, 2 | 3) => (Some("bmh-registration-error"), false),
            (Method::Hosted, 0..4) => (Some("agent-install-failed"), false),
            (Method::Hive, 0..3) => (Some("duplicate-machineset"), false),
            _ => (None, false),
        };
        let finishes = !is_young && (fault.is_none() || matches!(method, Method::Hosted | Method::Hive));
        let usual = if method == Method::ImageBased { 780 } else { 2100 };
        Site {
            name: format!("site-{number:05}"),
            started: if is_young {
                CAPTURE - 300
            } else {
                EPOCH + random.below(10 * 3600) as i64
            },
            install_seconds: finishes.then(|| usual + (random.below(400) + random.below(30) * random.below(30)) as i64),
            gateway: if fault == Some("bmh-double-apply") {
                PLANTED.1.to_owned()
            } else {
                format!("gw-{}", random.below(7))
            },
            colour: ["red", "green", "blue", "grey"][random.below(4)],
            method,
            fault,
            number,
        }
    };
    (0..clusters).map(site).collect()
}

/// What the controllers' logs hold beside each site's own lines.
#[derive(Clone, Copy)]
pub struct Padding {
    /// Of all the logs together.
    pub bytes: u64,
    /// Whether one line in twenty is an error that its controller got over.
    pub has_errors: bool,
}

pub fn write(root: &Path, sites: &[Site], padding: Padding) -> io::Result<()> {
    std::fs::create_dir_all(root)?;
    std::fs::write(
        root.join("timestamp"),
        format!(
            "{} +0000 UTC m=+90.5\n",
            time(CAPTURE).replace('T', " ").trim_end_matches('Z')
        ),
    )?;
    std::fs::write(root.join("version"), "openshift/must-gather\n4.20.3\n")?;
    sites.iter().try_for_each(|site| objects::write(root, site))?;
    logs::write(root, sites, padding)
}

fn time(seconds: i64) -> String {
    jiff::Timestamp::from_second(seconds)
        .map(|time| time.to_string())
        .unwrap_or_default()
}

impl Site {
    fn agent(&self, host: usize) -> String {
        format!("{:08x}-0000-4000-8000-{host:012x}", self.number)
    }

    /// One rule finds these two bugs.
    pub fn bmc_error(&self) -> Option<&'static str> {
        (self.fault == Some("bmh-registration-error")).then_some(BMC_ERRORS[self.number % 2])
    }

    pub fn has_chance_line(&self) -> bool {
        self.method == Method::ImageBased && self.number.is_multiple_of(30)
    }

    /// When the image-based install operator powered its host on.
    fn booted(&self) -> i64 {
        self.started + 20
    }

    /// When SiteConfig last applied its manifests.
    fn applied(&self) -> i64 {
        if self.fault == Some("bmh-double-apply") {
            self.started + 110
        } else {
            self.started + 2
        }
    }
}
