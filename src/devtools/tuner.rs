//! Tunes the numbers of `weights.toml`, to lower the mean logarithm of the nodes that a proof
//! takes.
//!
//! A trial nudges every weight at random, and proves one position with the nudge and once more with
//! its opposite. The weights then move a little towards whichever did better. One trial says almost
//! nothing, but over thousands the chance cancels out. The method is known as SPSA.
//!
//! The positions come from games played here, so none is from a set that the engine is measured on.

use std::ops::Range;

use fastrand::Rng;
use rayon::prelude::*;
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Error, ValueDeserializer};

use crate::engine::cube::{TUNED, TranspositionTable, Weights, value_and_nodes};
use crate::engine::{Budget, GameValue, Searchable};
use crate::players::Level;
use crate::rules::{Cube, Position};

/// The trials between two changes of the weights. They run side by side.
const BATCH: usize = 32;
/// Added to every count, so that very short proofs do not swing the logarithm.
const FLOOR_NODES: f32 = 100.0;
/// One lucky proof counts for no more than this, as a logarithm.
const MAX_GAIN: f32 = 1.5;

#[derive(clap::Args)]
pub(super) struct TunerSettings {
    #[arg(long, default_value_t = 20_000)]
    trials: usize,
    /// The nodes after which a proof is given up
    #[arg(long, default_value_t = 10_000)]
    pub(super) nodes: u64,
    /// How far the weights follow a trial at first. It falls to nothing by the end
    #[arg(long, default_value_t = 0.03)]
    rate: f32,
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
        "history" => 0.4,
        _ => 0.2,
    }
}

struct TuningTrial<'a> {
    position: &'a Cube,
    nudges: Vec<f32>,
}

impl TuningTrial<'_> {
    /// The logarithm of the nodes with the nudges, and with their opposites.
    fn run(&self, file: &WeightsFile, values: &[f32], nodes: u64) -> Result<[f32; 2], Error> {
        let cost = |sign: f32| -> Result<f32, Error> {
            let nudged = values.iter().zip(&self.nudges).map(|(value, by)| value + sign * by);
            let weights = Weights::parse(&file.with_values(&nudged.collect::<Vec<f32>>()))?;
            let (_, spent) = value_and_nodes(self.position, &weights, nodes);
            Ok((spent as f32 + FLOOR_NODES).ln())
        };
        Ok([cost(1.0)?, cost(-1.0)?])
    }
}

/// The text of a weights file with better numbers. `report` is given the typical nodes of a proof
/// after each tenth of the trials.
pub(super) fn tune(
    text: &str,
    positions: &[Cube],
    settings: &TunerSettings,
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
            trials.push(TuningTrial { position, nudges });
        }
        let results = trials.par_iter().map(|trial| trial.run(&file, &values, settings.nodes));
        let results: Vec<[f32; 2]> = results.collect::<Result<_, _>>()?;
        let rate = settings.rate * (1.0 - batch as f32 / batches as f32);
        for (trial, [with, against]) in trials.iter().zip(results) {
            let gain = (against - with).clamp(-MAX_GAIN, MAX_GAIN);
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

/// A game starts with this many random moves.
const OPENING_MOVES: std::ops::RangeInclusive<usize> = 2..=6;
const NODES_A_MOVE: u64 = 600;
/// With fewer marks there are so few positions that every set has the same ones.
const MIN_MARKS: usize = 5;
/// From this many marks on, most positions that take any work are ties.
const LATE_MARKS: usize = 16;
/// A position is too easy to learn from if it takes less than this part of the limit.
const MIN_NODES_SHARE: u64 = 30;

/// `count` positions that each take up to `nodes` to prove. A third are early wins and losses, a
/// third early ties, and a third late positions.
pub(super) fn training_positions(count: usize, nodes: u64, seed: u64) -> Vec<Cube> {
    let mut rng = Rng::with_seed(seed);
    let (mut decided, mut tied, mut late) = (Vec::new(), Vec::new(), Vec::new());
    let of_each = count / 3;
    while decided.len() + tied.len() + late.len() < 3 * of_each {
        for (marks, position) in training_game(&mut rng).into_iter().enumerate().skip(MIN_MARKS) {
            if marks >= LATE_MARKS && late.len() == of_each {
                break;
            }
            // An analysis values every move, not just those that are played.
            let position = if rng.bool() { after_any_move(position, &mut rng) } else { position };
            let (value, spent) = value_and_nodes(&position, &TUNED, nodes);
            let kind = match value {
                _ if marks >= LATE_MARKS => &mut late,
                GameValue::Tie => &mut tied,
                _ => &mut decided,
            };
            if kind.len() < of_each && (nodes / MIN_NODES_SHARE..nodes).contains(&spent) {
                kind.push(position);
            }
        }
    }
    [decided, tied, late].concat()
}

/// The positions of one game, of `hard` or `best` against itself.
fn training_game(rng: &mut Rng) -> Vec<Cube> {
    let level = if rng.bool() { Level::Hard } else { Level::Best };
    let opening = rng.usize(OPENING_MOVES);
    let cache = TranspositionTable::default();
    let budget = Budget::unlimited().capped(NODES_A_MOVE);
    let mut positions = Vec::new();
    let mut position = Cube::default();
    while position.outcome().is_none() {
        positions.push(position);
        position = if positions.len() <= opening {
            after_any_move(position, rng)
        } else {
            let choice = position.choose(level, &cache, &budget, rng);
            let Some(next) = choice.and_then(|choice| position.after(choice.place).ok()) else {
                break;
            };
            next
        };
    }
    positions
}

fn after_any_move(position: Cube, rng: &mut Rng) -> Cube {
    let successors: Vec<_> = position.successors().collect();
    rng.choice(successors).map_or(position, |(_, next)| next)
}

pub(super) struct WeightEntry {
    /// Its keys, joined by dots: `attacker.proof.base`.
    pub(super) name: String,
    pub(super) value: f32,
    place: Range<usize>,
}

pub(super) struct WeightsFile<'a> {
    text: &'a str,
    /// In the order of the text.
    pub(super) numbers: Vec<WeightEntry>,
}

impl WeightsFile<'_> {
    pub(super) fn read(text: &str) -> Result<WeightsFile<'_>, Error> {
        let mut numbers = Vec::new();
        for (key, value) in DeTable::parse(text)?.into_inner() {
            find_numbers(key.get_ref(), value, &mut numbers)?;
        }
        numbers.sort_by_key(|number| number.place.start);
        Ok(WeightsFile { text, numbers })
    }

    /// The text with each number replaced, and its comments and layout kept.
    fn with_values(&self, values: &[f32]) -> String {
        let mut text = self.text.to_owned();
        // From the end, so that the places before it stay right.
        for (number, value) in self.numbers.iter().zip(values).rev() {
            text.replace_range(number.place.clone(), &format!("{value:.4}"));
        }
        text
    }
}

fn find_numbers(
    name: &str,
    value: Spanned<DeValue>,
    found: &mut Vec<WeightEntry>,
) -> Result<(), Error> {
    let place = value.span();
    match value.into_inner() {
        DeValue::Table(table) => {
            for (key, inner) in table {
                find_numbers(&format!("{name}.{}", key.get_ref()), inner, found)?;
            }
        }
        other => {
            let number = ValueDeserializer::from(Spanned::new(place.clone(), other));
            found.push(WeightEntry {
                name: name.to_owned(),
                value: f32::deserialize(number)?,
                place,
            });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_is_tuned_however_it_is_typed() {
        let file = include_str!("../../assets/engine/weights.toml");
        let first_weight = file.lines().find(|line| line.starts_with("attacker.patience")).unwrap();
        let positions = training_positions(3, 600, 1);
        assert_eq!(positions.len(), 3);
        let settings = TunerSettings { trials: BATCH, nodes: 300, rate: 0.1, seed: 1 };
        let tuned = |typed| {
            let text = file.replacen(first_weight, &format!("attacker.patience = {typed}"), 1);
            tune(&text, &positions, &settings, |_| {})
        };
        let expected = tuned("2.0").unwrap();
        assert!(!expected.contains("attacker.patience = 2.0000"), "the weight has not moved");
        assert_eq!(tuned("2").unwrap(), expected);
        assert!(tuned("nan").unwrap_err().to_string().contains("attacker.patience"));
    }

    #[test]
    fn a_number_is_found_however_it_is_typed_and_nothing_else_is_changed() {
        for key in ["base = ", "base=", "base\t=\t", "\"base\" = "] {
            for ten in ["10", "+10.0", "1_0", "1e1", "0xA"] {
                let with = |first, second| {
                    format!(
                        "# day = 2026-12-29\r\n[b]\n{key}{first} # 4.5\n[a]\nc.d={{e={second}}}"
                    )
                };
                let text = with(ten, "-1");
                let file = WeightsFile::read(&text).unwrap();
                let found = file.numbers.iter().map(|number| (&*number.name, number.value));
                assert_eq!(found.collect::<Vec<_>>(), [("b.base", 10.0), ("a.c.d.e", -1.0)]);
                assert_eq!(file.with_values(&[0.5, 2.0]), with("0.5000", "2.0000"));
            }
        }
    }
}
