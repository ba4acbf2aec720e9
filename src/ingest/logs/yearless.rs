//! The times of klog and of the journal, which have no year.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::model::time::{MINUTE, SECOND};
use crate::model::{Interval, Pattern};

/// A log may run on a little after the newest time that came with it.
const SLACK: i64 = 48 * 60 * MINUTE;

/// To compare two times that have no year, any year will do that has a leap day. This is the end of 2024.
pub const ANY_LEAP_YEAR: i64 = 1_735_430_400_000;

static JOURNAL: Pattern = Pattern::fixed(r"^[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d");
static KLOG: Pattern = Pattern::fixed(r"^[IWEF](\d{4} \d\d:\d\d:\d\d)\.");

/// The time with which the line begins, in the last year that does not put it after `now`. It is taken as UTC.
pub fn time_of(line: &str, now: i64) -> Option<Interval> {
    let (format, written) = match JOURNAL.groups(line) {
        Some([written]) => ("%Y %b %d %H:%M:%S", written),
        None => ("%Y %m%d %H:%M:%S", KLOG.groups(line).map(|[_, written]| written)?),
    };
    let latest = now.saturating_add(SLACK);
    let year = TimeZone::UTC
        .to_datetime(Timestamp::from_millisecond(latest).ok()?)
        .year();
    [year, year - 1].into_iter().find_map(|year| {
        let civil = DateTime::strptime(format, format!("{year} {written}")).ok()?;
        let time = TimeZone::UTC.to_timestamp(civil).ok()?.as_millisecond();
        (time <= latest).then(|| Interval::spanning(time, SECOND))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::time::parse_time;

    #[test]
    fn the_year_is_the_last_that_is_not_in_the_future() {
        let now = parse_time("2026-01-05T00:00:00Z").unwrap().low;
        for (line, time) in [
            ("E0104 10:00:00.000001 1 a.go:1] x", "2026-01-04T10:00:00Z"),
            ("E1231 23:59:59.000001 1 a.go:1] x", "2025-12-31T23:59:59Z"),
            ("Jan  4 10:00:00 host a[1]: x", "2026-01-04T10:00:00Z"),
            ("Dec 30 10:00:00.123456 host a[1]: x", "2025-12-30T10:00:00Z"),
        ] {
            assert_eq!(time_of(line, now), parse_time(time), "{line}");
        }
    }
}
