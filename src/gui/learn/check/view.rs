//! What the picture, the words and the code of the Check lesson all show.

use crate::gui::learn::quiz::Question;
use crate::listings::check::Call;
use crate::rules::Position;

/// A call of `check` at one of its steps.
pub(super) struct View<P: Position> {
    pub(super) position: P,
    pub(super) call: Call<P::Move>,
    pub(super) step: usize,
    pub(super) question: Question,
    /// Until the class has worked the result out, nothing else may give it away.
    pub(super) conceals_result: bool,
}

impl<P: Position> View<P> {
    pub(super) fn is_returning(&self) -> bool {
        self.step == self.call.tests_run()
    }

    /// The line that is being tested, or that has just made the function return.
    pub(super) fn line(&self) -> Option<&[P::Move]> {
        let test = &self.call.tests[self.step.min(self.call.tests_run() - 1)];
        if self.is_returning() && !test.is_true { None } else { test.line.as_deref() }
    }
}
