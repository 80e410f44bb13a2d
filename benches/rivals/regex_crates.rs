//! With no argument, prints the seconds that regexsolver takes to build the password policy, and
//! its states. With a pattern and a number, prints that many of rand_regex's samples.

use std::io::Write;
use std::time::Instant;

use rand::RngExt;
use regexsolver::Term;

fn policy() -> Term {
    let term = |pattern: &str| Term::from_pattern(pattern).unwrap();
    let needed =
        ["[a-z]", "[A-Z]", "[0-9]", "[^a-zA-Z0-9]"].map(|class| term(&format!(".*{class}.*")));
    let banned = term(".*([pP][aA][sS]{2}|[aA][dD][mM][iI][nN]|[qQ][wW][eE][rR][tT][yY]|1234).*");
    term("[!-~]*").intersection(&needed).unwrap().difference(&banned).unwrap().minimize().unwrap()
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    if let [_, pattern, count] = &args[..] {
        let (words, mut rng) = (rand_regex::Regex::compile(pattern, 1).unwrap(), rand::rng());
        let mut out = std::io::BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
        for _ in 0..count.parse().unwrap() {
            writeln!(out, "{}", rng.sample::<String, _>(&words)).unwrap();
        }
    } else {
        let states = policy().to_automaton().unwrap().number_of_states();
        let began = Instant::now();
        (0..20).for_each(|_| drop(policy()));
        println!("{} {states}", began.elapsed().as_secs_f64() / 20.0);
    }
}
