//! Writes on a file system whose `flock` fails. A preloaded library makes it fail in child processes.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant, UNIX_EPOCH};
use std::{env, fs};

use crate::support::process::scratch;
use crate::support::writers::{MODULI, assert_passes, child, files, tables, write};

const ERROR_NAMES: [&str; 2] = ["ENOLCK", "ENOSYS"];

fn build_failing_flock(test_name: &str, error_name: &str) -> PathBuf {
    build_flock(test_name, &format!("errno = {error_name}; return -1;"))
}

fn build_flock(test_name: &str, body: &str) -> PathBuf {
    let directory = scratch(&format!("{test_name}-flock"));
    let source = format!("#include <errno.h>\nint flock(int file, int operation) {{ {body} }}\n");
    fs::write(directory.join("flock.c"), source).unwrap();
    let arguments = ["-shared", "-fPIC", "flock.c", "-o", "flock.so"];
    assert!(Command::new("cc").args(arguments).current_dir(&directory).status().unwrap().success());
    directory.join("flock.so")
}

/// Runs a process for each list of indices into `MODULI`, which writes those tables in turn.
fn run_writers(library: &Path, directory: &Path, schedules: &[&str]) {
    let start_writer = |schedule: &&str| {
        let mut command = child(single_writer_replaces_a_table);
        command.env("LD_PRELOAD", library).env("WRITE_IN", directory).env("SCHEDULE", schedule);
        command.spawn().unwrap()
    };
    Vec::from_iter(schedules.iter().map(start_writer)).into_iter().for_each(assert_passes);
}

#[test]
fn single_writer_replaces_a_table() {
    if let (Some(directory), Ok(schedule)) = (env::var_os("WRITE_IN"), env::var("SCHEDULE")) {
        assert!(fs::File::open(&directory).unwrap().lock().is_err());
        for index in schedule.bytes().map(|digit| usize::from(digit - b'0')) {
            write(directory.as_ref(), MODULI[index]).unwrap();
        }
        return;
    }
    let expected = tables("unlocked-single");
    for error_name in ERROR_NAMES {
        let directory = scratch("unlocked-single");
        run_writers(&build_failing_flock("single", error_name), &directory, &["01"]);
        assert!(files(&directory) == expected[1], "{:?}", files(&directory).keys());
    }
}

#[test]
fn concurrent_writers_leave_a_complete_table() {
    let expected = tables("unlocked-race");
    for error_name in ERROR_NAMES {
        let library = build_failing_flock("race", error_name);
        for schedules in [["0", "0", "0"], ["0101010", "1010101", "0011001"]].repeat(10) {
            let directory = scratch("unlocked-race");
            run_writers(&library, &directory, &schedules);
            let found = files(&directory);
            let table = expected.iter().find(|table| table["t.rs"] == found["t.rs"]).unwrap();
            assert!(
                table.iter().all(|(name, bytes)| found.get(name) == Some(bytes)),
                "{:?}",
                found.keys()
            );
        }
    }
}

#[test]
fn stale_data_stay_while_another_writer_may_need_them() {
    let ([old, new], directory) = (tables("unlocked-marker"), scratch("unlocked-marker"));
    let library = build_failing_flock("marker", "ENOLCK");
    write(&directory, MODULI[0]).unwrap();
    let marker = fs::File::create(directory.join("t.rs.0123456789abcdef.tmp")).unwrap();
    run_writers(&library, &directory, &["1"]);
    assert_eq!(files(&directory).len(), old.len() + new.len());

    // These are what a killed writer and a killed cleaner leave.
    marker.set_modified(UNIX_EPOCH).unwrap();
    fs::write(directory.join("t.rs.0123456789abcdef.clean"), "").unwrap();
    let start = Instant::now();
    run_writers(&library, &directory, &["1"]);
    assert!(
        start.elapsed() >= Duration::from_secs(2),
        "the writer must wait for the cleaner's timeout"
    );
    assert!(files(&directory) == new, "{:?}", files(&directory).keys());
}

#[test]
fn interrupted_lock_is_retried() {
    let ([_, expected], directory) = (tables("interrupted"), scratch("interrupted"));
    let library = build_flock(
        "interrupted",
        "static int call_count; errno = EINTR; return ++call_count < 3 ? -1 : 0;",
    );
    write(&directory, MODULI[0]).unwrap();
    // Only a writer that holds the lock may remove a recent marker.
    fs::write(directory.join("t.rs.0123456789abcdef.tmp"), "").unwrap();
    run_writers(&library, &directory, &["1"]);
    assert!(files(&directory) == expected, "{:?}", files(&directory).keys());
}
