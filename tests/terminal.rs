//! The program at a terminal.

use std::fs::File;
use std::io::{Read, Write};

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::support::process::program;

/// The user's end of a terminal, and the program's.
fn terminal() -> (File, File) {
    let user = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&user).and_then(|()| unlockpt(&user)).unwrap();
    let path = ptsname(&user, []).unwrap().into_string().unwrap();
    (user.into(), File::options().read(true).write(true).open(path).unwrap())
}

#[test]
fn the_judge_answers_at_once_and_ends_after_the_last_value() {
    for (args, typed, answered) in
        [("judge 10844", "2\n", "17\n"), ("judge 15990", "2\n4\n7\n", "3\n9\n")]
    {
        let (mut keyboard, terminal) = terminal();
        keyboard.write_all(typed.as_bytes()).unwrap();
        let output = program(args).stdin(terminal).output().unwrap();
        assert_eq!((output.stdout, output.status.success()), (answered.into(), true));
    }
}

fn read_until(screen: &mut File, end: &str) -> String {
    let mut text = String::new();
    while !text.ends_with(end) {
        let mut byte = [0];
        screen.read_exact(&mut byte).unwrap();
        text.push(byte[0].into());
    }
    text
}

/// The answer has 85 million digits, so the job is killed long before it ends.
#[test]
fn a_long_count_shows_that_it_is_alive() {
    let ((mut screen, terminal), mut command) = (terminal(), program("count stairs 3e8 --exact"));
    command.stdout(std::process::Stdio::null());
    let mut child = command.stdin(terminal.try_clone().unwrap()).stderr(terminal).spawn().unwrap();
    drop(command);
    let shown = read_until(&mut screen, " s\r");
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(shown.starts_with("\rworking, "), "{shown:?}");
}

/// Each job lasts until it gets its input, so this does not depend on the machine's speed.
#[test]
fn a_long_job_shows_that_it_is_alive_only_at_a_terminal_and_wipes_that_off() {
    let at_terminal = |args, typed: bool| {
        let ((screen, terminal), mut command) = (terminal(), program(args));
        if typed {
            command.stdin(terminal.try_clone().unwrap());
        }
        (screen, command.stdout(terminal.try_clone().unwrap()).stderr(terminal).spawn().unwrap())
    };
    let typed =
        ["rank stairs", "unrank stairs 1", "judge stairs"].map(|args| at_terminal(args, true));
    let mut redirected = program("rank stairs").spawn().unwrap();
    let piped = [("45656\n", "52\r\n"), ("11\n", "error: ")]
        .map(|(input, shown)| (at_terminal("rank stairs", false), input, shown));

    for ((mut screen, mut child), input, shown) in piped {
        assert!(read_until(&mut screen, "working, 2 s\r").starts_with("\rworking, 1 s\r"));
        child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
        assert!(read_until(&mut screen, shown).ends_with(&format!("   \r{shown}")));
        if shown.ends_with('\n') {
            assert!(read_until(&mut screen, " s\r").starts_with("\rworking, "));
        }
        child.wait().unwrap();
    }
    for (mut screen, mut child) in typed {
        screen.write_all(b"1\n\x04").unwrap();
        assert_eq!(read_until(&mut screen, "\n"), "1\r\n");
        assert!(child.wait().unwrap().success());
    }
    redirected.stdin.take().unwrap().write_all(b"45656\n").unwrap();
    let output = redirected.wait_with_output().unwrap();
    assert_eq!((&*output.stdout, &*output.stderr), (&b"52\n"[..], &b""[..]));
}
