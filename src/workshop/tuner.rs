//! Tunes the numbers of `weights.toml`, to lower the mean logarithm of the nodes that a proof takes.
//!
//! A trial nudges every weight at random, and proves one position with the nudge and once more with
//! its opposite. The weights then move a little towards whichever did better. One trial says almost
//! nothing, but over thousands the chance cancels out. The method is known as SPSA.

use fastrand::Rng;
use rayon::prelude::*;
use toml::de::Error;

use super::weights_file::WeightsFile;
use crate::engine::cube::{Weights, nodes_to_prove};
use crate::rules::Cube;

/// The trials between two changes of the weights. They run side by side.
const BATCH: usize = 32;
/// Added to every count, so that very short proofs do not swing the logarithm.
const FLOOR_NODES: f32 = 100.0;
/// One lucky proof counts for no more than this, as a logarithm.
const LARGEST_GAIN: f32 = 1.5;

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
fn nudge(name: &str) -> f32 {
    // There are few twos on a board, so a weight for each has to move further to matter.
    let rarity = if name.contains("_two") { 3.0 } else { 1.0 };
    match name.rsplit('.').next().unwrap_or(name) {
        "count" | "my_crossing" | "your_crossing" | "empty" => 0.007 * rarity,
        "mark" | "heat" => 0.06 * rarity,
        "choices" | "shortfall" => 0.12,
        "habit" => 0.4,
        _ => 0.2,
    }
}

struct Trial<'a> {
    position: &'a Cube,
    nudges: Vec<f32>,
}

impl Trial<'_> {
    /// The logarithm of the nodes with the nudges, and with their opposites.
    fn run(&self, file: &WeightsFile, values: &[f32], nodes: u64) -> Result<[f32; 2], Error> {
        let cost = |sign: f32| -> Result<f32, Error> {
            let nudged = values.iter().zip(&self.nudges).map(|(value, by)| value + sign * by);
            let weights = Weights::parse(&file.with_values(&nudged.collect::<Vec<f32>>()))?;
            Ok((nodes_to_prove(self.position, &weights, nodes) as f32 + FLOOR_NODES).ln())
        };
        Ok([cost(1.0)?, cost(-1.0)?])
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
    let file = WeightsFile::read(text)?;
    let mut values: Vec<f32> = file.numbers.iter().map(|number| number.value).collect();
    let nudges: Vec<f32> = file.numbers.iter().map(|number| nudge(&number.name)).collect();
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
        let results = trials.par_iter().map(|trial| trial.run(&file, &values, settings.nodes));
        let results: Vec<[f32; 2]> = results.collect::<Result<_, _>>()?;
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
    Ok(file.with_values(&values))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_is_tuned_however_it_is_typed() {
        let file = include_str!("../engine/cube/weights.toml");
        let first_weight = file.lines().find(|line| line.starts_with("attacker.patience")).unwrap();
        let positions = super::super::training::positions(2, 300, 1);
        let settings = Settings { trials: BATCH, nodes: 300, rate: 0.1, seed: 1 };
        let tuned = |typed| {
            let text = file.replacen(first_weight, &format!("attacker.patience = {typed}"), 1);
            tune(&text, &positions, &settings, |_| {})
        };
        let expected = tuned("2.0").unwrap();
        assert!(!expected.contains("attacker.patience = 2.0000"), "the weight has not moved");
        assert_eq!(tuned("2").unwrap(), expected);
        assert!(tuned("nan").unwrap_err().to_string().contains("attacker.patience"));
    }
}
