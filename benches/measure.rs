//! Runs two contestants in turns, so that a noisy machine slows both alike.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

/// Prints the median of the seconds that each closure reports, and of their ratio in a round.
pub fn compare(
    name: &str,
    rounds: usize,
    mut ours: impl FnMut() -> f64,
    mut rival: impl FnMut() -> f64,
) {
    let times: Vec<_> = (0..rounds).map(|_| (ours(), rival())).collect();
    let median = |of: fn(&(f64, f64)) -> f64| {
        let mut values: Vec<_> = times.iter().map(of).collect();
        values.sort_by(f64::total_cmp);
        values[rounds / 2]
    };
    let (ours, rival, speed) = (median(|t| t.0), median(|t| t.1), median(|t| t.1 / t.0));
    println!("{name:<58} {:>10} {:>10} {speed:>7.2}x", duration(ours), duration(rival));
}

fn duration(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e3, "ms"), (1e6, "µs")];
    let (scale, unit) =
        units.into_iter().find(|(scale, _)| seconds * scale >= 1.0).unwrap_or((1e9, "ns"));
    format!("{:.2} {unit}", seconds * scale)
}

pub fn seconds<T>(job: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(job());
    start.elapsed().as_secs_f64()
}

/// The seconds that `job` takes for each input.
#[inline(never)]
pub fn each<I, T>(inputs: &[I], mut job: impl FnMut(&I) -> T) -> f64 {
    let run = || {
        // Eight at a time, or where a tiny loop happens to lie in memory would decide the race.
        let (eights, rest) = black_box(inputs).as_chunks::<8>();
        for eight in eights {
            for input in eight {
                black_box(job(input));
            }
        }
        for input in rest {
            black_box(job(input));
        }
    };
    seconds(run) / inputs.len() as f64
}

pub fn process(command: &mut Command) -> f64 {
    seconds(|| assert!(command.status().unwrap().success(), "{command:?} failed"))
}

/// What a rival's script prints: the seconds that it measured, and an answer to check.
pub fn script(command: &mut Command) -> Option<(f64, String)> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    let (seconds, answer) = std::str::from_utf8(&output.stdout).ok()?.split_once(' ')?;
    Some((seconds.parse().ok()?, answer.trim().into()))
}

/// As GNU time reports it.
pub fn peak_memory(command: &Command, input: Stdio) -> String {
    if !Path::new("/usr/bin/time").exists() {
        return "peak memory unknown without /usr/bin/time".into();
    }
    let mut time = Command::new("/usr/bin/time");
    time.args(["-f", "%M KiB at peak"]).arg(command.get_program()).args(command.get_args());
    time.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let output = time.stdin(input).stdout(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stderr).trim().into()
}

pub fn random_ns(count: usize, max_n: u64) -> Vec<u64> {
    let mut rng = fastrand::Rng::with_seed(max_n);
    (0..count).map(|_| rng.u64(1..=max_n)).collect()
}

pub fn rival(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/rivals").join(name)
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}
