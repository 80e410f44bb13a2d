//! Patterns, beside automata-lib, regexsolver and rand_regex.

use std::process::{Command, Stdio};

use dp_tables::{Automaton, exact};

use crate::commands;
use crate::measure::{compare, each, process, rival, script, seconds};
use crate::package::program;

fn policy() -> Automaton {
    let classes = ["[a-z]", "[A-Z]", "[0-9]", "[^a-zA-Z0-9]"];
    let any = Automaton::pattern("[!-~]*").unwrap();
    let mixed = classes.iter().fold(any, |policy, class| policy.containing(class).unwrap());
    mixed.avoiding("(?i)pass|admin|qwerty|1234").unwrap()
}

pub fn run() {
    for n in [16, 1_000] {
        let ours = || exact::count(&policy(), n).unwrap();
        let mut python = Command::new("python3");
        let Some((_, count)) = script(python.arg(rival("automata_lib.py")).arg(n.to_string()))
        else {
            println!("automata-lib: skipped, because `python3` does not have it");
            break;
        };
        assert_eq!(ours().to_string(), count);
        let name = format!("the password policy at {n} / automata-lib");
        compare(&name, 5, || seconds(ours), || script(&mut python).unwrap().0);
    }

    let crates = "regexsolver = \"1.2\"\nrand_regex = \"0.19\"\nrand = \"0.10\"\n";
    let peers = program("regex-crates", include_str!("rivals/regex_crates.rs"), crates, true);
    let solver = || script(&mut Command::new(&peers)).unwrap();
    assert_eq!(solver().1, "184");
    // The fingerprint needs the minimal automaton, which the rival builds too.
    let ours = || each(&[(); 20], |()| policy().fingerprint());
    compare("building the policy / regexsolver", 9, ours, || solver().0);

    for (pattern, n) in [("[!-~]{16}", 16), ("[a-z]{3}(-[0-9a-f]{8}){6}", 57)] {
        let mut ours = commands::program(&format!("sample re:{pattern} {n} --count 1000000"));
        let mut theirs = Command::new(&peers);
        theirs.args([pattern, "1000000"]).stdout(Stdio::null());
        let name = format!("a million samples of {n} bytes / rand_regex");
        compare(&name, 5, || process(&mut ours), || process(&mut theirs));
    }

    let mut rng = fastrand::Rng::with_seed(2);
    let mut word = |_| String::from_iter((0..rng.usize(4..12)).map(|_| rng.lowercase()));
    let (words, any) =
        (Vec::from_iter((0..5_000).map(&mut word)), Automaton::pattern("[!-~]*").unwrap());
    for (len, flags) in [(500, ""), (500, "(?i)"), (5_000, ""), (5_000, "(?i)")] {
        let time = seconds(|| any.avoiding(&(flags.to_owned() + &words[..len].join("|"))).unwrap());
        println!("avoiding {len} words {flags}: {:.0} ms", time * 1e3);
    }
    let list = || seconds(|| any.avoiding_words(&words).unwrap());
    let joined = || seconds(|| any.avoiding(&format!("(?i){}", words.join("|"))).unwrap());
    compare("avoiding_words, 5000 words / their alternation", 3, list, joined);

    let count = |filters: String| {
        let mut command = commands::program(&format!("count re:[!-~]* 8 --avoiding {filters}"));
        move || process(&mut command)
    };
    let [separate, joined] =
        [" --avoiding ", "|"].map(|between| count(words[..1000].join(between)));
    compare("1000 times --avoiding / their alternation", 5, separate, joined);
    for pattern in ["(\\w+ ?){1,1000}", "[ab]*a[ab]{40}"] {
        println!(
            "refusing {pattern}: {:.1} s",
            seconds(|| Automaton::pattern(pattern).unwrap_err())
        );
    }
}
