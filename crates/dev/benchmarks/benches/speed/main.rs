//! The timed benchmarks. `cargo bench -p benchmarks --bench speed -- NAME` runs one group:
//! `decode`, `check` or `render`.

mod check;
#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod render;
mod wire;

use anyhow::Result;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, path] = arguments.as_slice()
        && flag == check::ONLY_PARSE
    {
        return check::only_parse(path);
    }
    let names: Vec<_> = arguments.iter().filter(|it| !it.starts_with('-')).collect();
    let groups = [
        ("decode", wire::decode as fn() -> Result<()>),
        ("check", check::run),
        ("render", render::run),
    ];
    for (name, run) in groups {
        if names.is_empty() || names.iter().any(|it| *it == name) {
            run()?;
        }
    }
    Ok(())
}

/// Each contender's median. They run in turns, so that a busy moment slows them alike.
fn medians<const N: usize>(
    rounds: usize,
    mut contenders: [&mut dyn FnMut() -> Result<f64>; N],
) -> Result<[f64; N]> {
    let mut samples = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (samples, contender) in samples.iter_mut().zip(&mut contenders) {
            samples.push(contender()?);
        }
    }
    Ok(samples.map(|mut it| *it.select_nth_unstable_by(rounds / 2, f64::total_cmp).1))
}
