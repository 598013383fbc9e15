//! The game's sounds. Each is a few notes, which are worked out as sine waves that die away.

use std::f32::consts::TAU;

use crate::engine::threats;
use crate::game::AnyGame;
use crate::play::PlayState;
use crate::players::PlayerKind;
use crate::rules::{Outcome, Position};

/// Samples a second.
pub(super) const SAMPLE_RATE: u32 = 44_100;
/// As a part of the loudest that a speaker can play.
const NOTE_VOLUME: f32 = 0.12;
const SECONDS_BETWEEN_NOTES: f32 = 0.09;
const NOTE_SECONDS: f32 = 0.2;
/// A note that began at once would click.
const ATTACK_SECONDS: f32 = 0.006;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Move,
    Threat,
    Win,
    /// The computer has won.
    Loss,
    Solved,
}

impl Sound {
    /// For the move that was just made. On the cube a threat is heard only if it is shown too.
    pub(super) fn of_last_move(play: &PlayState, shows_threats: bool) -> Sound {
        let mover = play.game().to_move().opponent();
        let has_threat = match play.game() {
            AnyGame::Grid(game) => has_threat(&game.position()),
            AnyGame::Cube(game) => shows_threats && has_threat(&game.position()),
        };
        let is_person = play.seats()[play.lineup().seat_of(mover)].who == PlayerKind::Human;
        match play.game().outcome() {
            Some(Outcome::Win(_)) if is_person => Sound::Win,
            Some(Outcome::Win(_)) => Sound::Loss,
            None if has_threat => Sound::Threat,
            _ => Sound::Move,
        }
    }

    /// In hertz.
    fn notes(self) -> &'static [f32] {
        match self {
            Sound::Move => &[392.0],
            Sound::Threat => &[392.0, 554.4],
            Sound::Win => &[523.3, 659.3, 784.0, 1046.5],
            Sound::Loss => &[392.0, 329.6, 261.6],
            Sound::Solved => &[659.3, 784.0, 1046.5],
        }
    }

    /// One channel, from -1 to 1.
    pub(super) fn samples(self) -> Vec<f32> {
        let notes = self.notes();
        let seconds = (notes.len() - 1) as f32 * SECONDS_BETWEEN_NOTES + NOTE_SECONDS;
        let sample = |index: u32| {
            let time = index as f32 / SAMPLE_RATE as f32;
            let start = |number: usize| number as f32 * SECONDS_BETWEEN_NOTES;
            notes.iter().enumerate().map(|(number, &pitch)| note(pitch, time - start(number))).sum()
        };
        (0..(seconds * SAMPLE_RATE as f32) as u32).map(sample).collect()
    }
}

/// Whether the side that has just moved could complete a line.
fn has_threat(position: &impl Position) -> bool {
    !threats(position, position.to_move().opponent()).is_empty()
}

/// The height of a note's wave, `time` seconds after it began.
fn note(pitch: f32, time: f32) -> f32 {
    let rise = (time / ATTACK_SECONDS).clamp(0.0, 1.0);
    let fall = (1.0 - time / NOTE_SECONDS).clamp(0.0, 1.0).powi(3);
    NOTE_VOLUME * rise * fall * (TAU * pitch * time).sin()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_and_soft_and_has_no_click() {
        for sound in [Sound::Move, Sound::Threat, Sound::Win, Sound::Loss, Sound::Solved] {
            let samples = [&[0.0], &sound.samples()[..], &[0.0]].concat();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!(
                samples.len() < SAMPLE_RATE as usize / 2 && (0.05..0.2).contains(&peak),
                "{sound:?}"
            );
            assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.03), "{sound:?}");
        }
    }
}
