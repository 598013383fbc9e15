//! The steps of `display`, which prints the board with two nested loops.

use super::listing::{ListingStep, VariableValue};
use super::run::{ProgramStep, StepVariables};
use crate::notation::CodeLanguage;
use crate::rules::{Board, BoardKind, Place, Player, Square};
use crate::words::{Message, msg};

pub(crate) type DisplayStep = ProgramStep<()>;

/// The Java lab asks for no grid lines, so there it prints only the numbers.
pub(crate) fn run(board: &Board, language: CodeLanguage) -> Vec<DisplayStep> {
    let has_lines = language != CodeLanguage::Java;
    let step = |label, values: StepVariables, sentence: Message| {
        ProgramStep::new(ListingStep::new(label, values), sentence, *board, ())
    };
    let mut trace = Vec::new();
    for row in 0..3 {
        let outer = [("row", VariableValue::Number(row as i32))];
        let squares = || Square::all().filter(move |square| square.row() == row);
        for (square, col) in squares().zip(0..) {
            let inner = [outer[0].clone(), ("col", VariableValue::Number(col))];
            let mark = board.mark_at(square);
            let value = language.value(mark);
            let printed = if has_lines {
                format!(" {} ", mark.map_or(' ', Player::letter))
            } else {
                format!("{value} ")
            };
            let element = CodeLanguage::element(BoardKind::Grid, square.index());
            let sentence = msg!("display-mark", element, value);
            let question = msg!("display-ask-mark", row, col);
            trace
                .push_mut(step("mark", &inner, sentence))
                .asks(question)
                .lights([square])
                .prints(&printed);
            if has_lines {
                let sentence = if col < 2 {
                    msg!("display-more-columns")
                } else {
                    msg!("display-last-column")
                };
                trace.push_mut(step("test-bar", &inner, sentence)).asks(msg!("display-ask-bar"));
            }
            if has_lines && col < 2 {
                trace.push_mut(step("bar", &inner, msg!("display-bar"))).prints("|");
            }
        }
        trace
            .push_mut(step("new-line", &outer, msg!("display-new-line")))
            .lights(squares())
            .prints("\n");
        if has_lines {
            let sentence =
                if row < 2 { msg!("display-more-rows") } else { msg!("display-last-row") };
            trace.push_mut(step("test-rule", &outer, sentence)).asks(msg!("display-ask-rule"));
        }
        if has_lines && row < 2 {
            trace.push_mut(step("rule", &outer, msg!("display-rule"))).prints("---+---+---\n");
        }
    }
    trace
}

/// All that these steps print.
pub(crate) fn output(steps: &[DisplayStep]) -> String {
    steps.iter().map(|step| step.printed.as_str()).collect()
}
