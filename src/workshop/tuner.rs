//! Tunes the numbers of `weights.toml`, to lower the mean logarithm of the nodes that a proof takes.
//!
//! A trial nudges every weight at random, and proves one position with the nudge and once more with
//! its opposite. The weights then move a little towards whichever did better. One trial says almost
//! nothing, but over thousands the chance cancels out. The method is known as SPSA.

use std::sync::LazyLock;

use fastrand::Rng;
use rayon::prelude::*;
use regex::{Captures, Regex};

use crate::engine::cube::{Weights, nodes_to_prove};
use crate::rules::Cube;

/// The trials between two changes of the weights. They run side by side.
const BATCH: usize = 32;
/// Added to every count, so that very short proofs do not swing the logarithm.
const FLOOR_NODES: f32 = 100.0;
/// One lucky proof counts for no more than this, as a logarithm.
const LARGEST_GAIN: f32 = 1.5;

static WEIGHT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\w+) *= *([-+]?\d[-+.eE\d]*)").expect("a valid pattern"));

#[derive(clap::Args)]
pub(super) struct Settings {
    #[arg(long, default_value_t = 20_000)]
    pub(super) trials: usize,
    /// The nodes after which a proof is given up
    #[arg(long, default_value_t = 10_000)]
    pub(super) nodes: u64,
    /// How far the weights follow a trial at first. It falls to nothing by the end
    #[arg(long, default_value_t = 0.03)]
    pub(super) rate: f32,
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

/// How far a trial nudges a weight: about as much as makes a small difference to a search.
fn nudge(name: &str, line: &str) -> f32 {
    // There are few twos on a board, so a weight for each has to move further to matter.
    let rarity = if line.contains("_two") { 3.0 } else { 1.0 };
    match name {
        "count" | "my_crossing" | "your_crossing" | "empty" => 0.007 * rarity,
        "mark" | "heat" => 0.06 * rarity,
        "choices" | "shortfall" => 0.12,
        "habit" => 0.4,
        _ => 0.2,
    }
}

/// `text` with each number replaced, and its comments and layout kept.
fn with_values(text: &str, values: &[f32]) -> String {
    let mut values = values.iter();
    let replace =
        |found: &Captures| format!("{} = {:.4}", &found[1], values.next().unwrap_or(&0.0));
    WEIGHT.replace_all(text, replace).into_owned()
}

struct Trial<'a> {
    position: &'a Cube,
    nudges: Vec<f32>,
}

impl Trial<'_> {
    /// The logarithm of the nodes with the nudges, and with their opposites.
    fn run(&self, text: &str, values: &[f32], nodes: u64) -> [f32; 2] {
        [1.0, -1.0].map(|sign| {
            let nudged = values.iter().zip(&self.nudges).map(|(value, by)| value + sign * by);
            let weights = Weights::parse(&with_values(text, &nudged.collect::<Vec<f32>>()))
                .expect("only the numbers have changed");
            (nodes_to_prove(self.position, &weights, nodes) as f32 + FLOOR_NODES).ln()
        })
    }
}

/// The text of a weights file with better numbers. `report` is given the typical nodes of a proof
/// after each tenth of the trials.
pub(super) fn tune(
    text: &str,
    positions: &[Cube],
    settings: &Settings,
    mut report: impl FnMut(f32),
) -> Result<String, Box<dyn std::error::Error>> {
    Weights::parse(text)?;
    let mut values: Vec<f32> = Vec::new();
    let mut nudges = Vec::new();
    for line in text.lines() {
        for found in WEIGHT.captures_iter(line) {
            values.push(found[2].parse()?);
            nudges.push(nudge(&found[1], line));
        }
    }
    let mut rng = Rng::with_seed(settings.seed);
    let batches = settings.trials / BATCH;
    let mut recent = Vec::new();
    for batch in 0..batches {
        let mut trials = Vec::new();
        for _ in 0..BATCH {
            let position = rng.choice(positions).ok_or("there are no positions to tune on")?;
            let nudges = nudges.iter().map(|&by| if rng.bool() { by } else { -by }).collect();
            trials.push(Trial { position, nudges });
        }
        let results: Vec<[f32; 2]> =
            trials.par_iter().map(|trial| trial.run(text, &values, settings.nodes)).collect();
        let rate = settings.rate * (1.0 - batch as f32 / batches as f32);
        for (trial, [with, against]) in trials.iter().zip(results) {
            let gain = (against - with).clamp(-LARGEST_GAIN, LARGEST_GAIN);
            for (value, by) in values.iter_mut().zip(&trial.nudges) {
                *value += rate * gain / 2.0 * by;
            }
            recent.extend([with, against]);
        }
        if recent.len() >= 2 * settings.trials / 10 {
            report((recent.iter().sum::<f32>() / recent.len() as f32).exp() - FLOOR_NODES);
            recent.clear();
        }
    }
    Ok(with_values(text, &values))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_is_tuned_however_it_is_typed() {
        let file = include_str!("../engine/cube/weights.toml");
        let first_weight = WEIGHT.find(file).unwrap().as_str();
        let positions = super::super::training::positions(2, 300, 1);
        let settings = Settings { trials: BATCH, nodes: 300, rate: 0.1, seed: 1 };
        let tuned = |typed| {
            let text = file.replacen(first_weight, typed, 1);
            tune(&text, &positions, &settings, |_| {}).unwrap()
        };
        let expected = tuned("patience = 2.0");
        assert!(!expected.contains("attacker.patience = 2.0000"), "the weight has not moved");
        for typed in ["patience = 2", "patience=2.0", "patience  = +2.0", "patience = 20.0e-1"] {
            assert_eq!(tuned(typed), expected, "{typed}");
        }
    }
}
