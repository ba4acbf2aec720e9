//! The spread of install times.

use crate::document::InstallSeconds;

pub fn of(mut seconds: Vec<f64>) -> InstallSeconds {
    seconds.sort_by(f64::total_cmp);
    let rounded = |value: f64| (value * 10.0).round() / 10.0;
    let percentile = |share: f64| {
        let rank = share * seconds.len().checked_sub(1)? as f64;
        let (below, above) = (seconds[rank.floor() as usize], seconds[rank.ceil() as usize]);
        Some(rounded(below + (above - below) * rank.fract()))
    };
    InstallSeconds {
        count: seconds.len() as u64,
        min: percentile(0.0),
        mean: (!seconds.is_empty()).then(|| rounded(seconds.iter().sum::<f64>() / seconds.len() as f64)),
        p50: percentile(0.5),
        p95: percentile(0.95),
        p99: percentile(0.99),
        max: percentile(1.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_interpolated() {
        let spread = of(vec![40.0, 10.0, 20.0, 30.0]);
        assert_eq!(
            (spread.min, spread.p50, spread.p95, spread.max),
            (Some(10.0), Some(25.0), Some(38.5), Some(40.0))
        );
        assert_eq!(of(Vec::new()), InstallSeconds::default());
    }
}
