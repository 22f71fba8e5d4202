//! The table, and its remarks on what deserves a look.

use std::time::Duration;

use crate::cases::Case;
use crate::measure::{Series, Usage};

/// A ratio is remarked on when it is this many times what it should be. Caches and noise explain
/// less.
const SLACK: f64 = 2.0;

/// Shorter times are mostly the start of the process.
const TELLING_TIME: Duration = Duration::from_millis(30);

pub fn header(seed: u64) {
    println!("Seed {seed}. Times are in ms and peak memory in MiB, on one thread unless named.");
    println!(
        "Both doors read the same file. The library prints nothing, the CLI to a null device."
    );
    println!("'growth' is the CPU time of the large run over that of the medium one.\n");
    let sizes = ["small", "medium", "large"].map(|size| format!("{size:>24}")).concat();
    let units = format!("{:>10}{:>8}{:>6}", "wall", "cpu", "MiB").repeat(3);
    println!("{:48}{sizes}\n{:34}{:>9} door{units}  growth", "", "case", "large");
}

pub fn case(case: &Case, cli: &Series, library: &Series) {
    let mut remarks = remarks(case, cli);
    if let ([_, _, cli], [_, _, library]) = (&cli.runs[..], &library.runs[..])
        && cli.cpu > TELLING_TIME
        && cli.cpu > library.cpu.mul_f64(SLACK)
    {
        remarks.push(format!("{:.1}x the library", cli.cpu.div_duration_f64(library.cpu)));
    }
    line(&format!("{:34}{:>9} cli ", case.name, case.sizes[2]), cli, &remarks);
    line(&format!("{:43} lib ", ""), library, &self::remarks(case, library));
}

fn remarks(case: &Case, series: &Series) -> Vec<String> {
    let mut remarks = Vec::from_iter(series.failure.iter().map(|why| format!("FAILED: {why}")));
    if let [.., smaller, larger] = &series.runs[..] {
        let most = case.growth * SLACK;
        if larger.cpu > TELLING_TIME && larger.cpu > smaller.cpu.mul_f64(most) {
            remarks.push("TIME OUTGROWS THE JOB".into());
        }
        if larger.peak_bytes as f64 > smaller.peak_bytes as f64 * most {
            remarks.push("MEMORY OUTGROWS THE JOB".into());
        }
    }
    remarks
}

fn line(title: &str, series: &Series, remarks: &[String]) {
    let figures: String = series.runs.iter().map(figures).collect();
    let growth = match &series.runs[..] {
        [_, medium, large] => format!("{:.1}", large.cpu.div_duration_f64(medium.cpu)),
        _ => String::new(),
    };
    println!("{}", format!("{title}{figures:72}{growth:>8}  {}", remarks.join("; ")).trim_end());
}

fn figures(usage: &Usage) -> String {
    let [wall, cpu] = [usage.wall, usage.cpu].map(|time| time.as_secs_f64() * 1e3);
    format!("{wall:10.1}{cpu:8.1}{:6.1}", usage.peak_bytes as f64 / f64::from(1 << 20))
}
