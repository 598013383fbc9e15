//! The teacher's rubric: how faults become points, and hints for programs that we cannot play
//! without help.

use std::collections::BTreeMap;
use std::path::Path;

use indexmap::IndexMap;
use regex::regex;
use serde::{Deserialize, Deserializer};

use super::fault::{CheckFinding, CheckFindings, FaultCost, FaultKind, GradingCheck, NoGameKind};
use super::learning::{MoveForm, bad_move_form};
use super::lexicon::printable;
use super::points::{Points, RubricValue, bad_points};
use super::report::GradeOutcome;
use crate::notation::{read_file, shortened, tidy};
use crate::words::{Message, msg};

const MAX_QUOTE: usize = 60;
/// As many things to judge by eye as fit on the page, and the most letters in each.
const MAX_BY_EYE: usize = 10;
const MAX_BY_EYE_CHARS: usize = 40;

/// A lab that comes with a rubric.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lab {
    Python,
    Java,
    Mouse,
}

impl Lab {
    pub(crate) const ALL: [Lab; 3] = [Lab::Python, Lab::Java, Lab::Mouse];

    pub(crate) fn with_rubric(text: &str) -> Option<Lab> {
        Lab::ALL.into_iter().find(|lab| lab.rubric_text() == text)
    }

    pub(crate) fn rubric_text(self) -> &'static str {
        match self {
            Lab::Python => include_str!("../../lab/rubric-python.toml"),
            Lab::Java => include_str!("../../lab/rubric-java.toml"),
            Lab::Mouse => include_str!("../../lab/rubric-mouse.toml"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Rubric {
    points: PointsScale,
    no_game: Option<Points>,
    empty: Points,
    /// The checks that cost nothing.
    ignore: Vec<GradingCheck>,
    /// In each of these groups, any number of faults count as one.
    together: Vec<Vec<GradingCheck>>,
    /// Whether the board must have lines between its squares.
    grid_lines: bool,
    /// What the teacher looks for in the code, each with the points that it adds.
    pub(super) by_eye: IndexMap<String, Points>,
    /// The hints for every program.
    pub(crate) play: InputHints,
    /// The hints for single programs, by name.
    pub(super) programs: BTreeMap<String, InputHints>,
}

/// The points for no slip, for one, and so on. The last is for any more.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<Points>")]
struct PointsScale(Vec<Points>);

/// What the teacher knows of how to play a program. The rest is found by experiment.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct InputHints {
    #[serde(default, deserialize_with = "texts")]
    pub(crate) answers: Option<Vec<String>>,
    #[serde(rename = "move")]
    pub(crate) form: Option<MoveForm>,
}

impl Default for Rubric {
    fn default() -> Rubric {
        Rubric {
            points: PointsScale(vec![Points(4.0), Points(3.0), Points(2.0)]),
            no_game: None,
            empty: Points(0.0),
            ignore: Vec::new(),
            together: vec![vec![GradingCheck::Taken, GradingCheck::Range, GradingCheck::Text]],
            grid_lines: true,
            by_eye: IndexMap::new(),
            play: InputHints::default(),
            programs: BTreeMap::new(),
        }
    }
}

impl Rubric {
    /// The rubric in a file, and the text of that file.
    pub(super) fn read(path: &Path) -> Result<(Rubric, String), Message> {
        let text = read_file(path).map_err(Message::from);
        let rubric = text.and_then(|text| Ok((Rubric::parse(&text)?, text)));
        rubric.map_err(|cause| {
            msg!("rubric-refused", cause, path = path.display().to_string()).map_text(printable)
        })
    }

    pub(super) fn parse(text: &str) -> Result<Rubric, Message> {
        // A word processor makes quotes curly.
        let text = tidy(text).replace(['“', '”'], "\"");
        let rubric: Rubric = toml::from_str(&text).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start);
            let line = text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
            let quote = shortened(text.lines().nth(line - 1).unwrap_or_default().trim(), MAX_QUOTE);
            let is_toml = toml::de::DeTable::parse(&text).is_ok();
            let cause = in_plain_words(error.message());
            if is_toml {
                msg!("rubric-line", line, quote, cause)
            } else {
                msg!("rubric-not-toml", line, quote, cause, example = "points = [4, 3, 2]")
            }
        })?;
        if rubric.no_game.into_iter().chain([rubric.empty]).any(|each| each > rubric.full_points())
        {
            return Err(msg!("rubric-too-many-points"));
        }
        let is_bad = |thing: &String| {
            !(1..=MAX_BY_EYE_CHARS).contains(&thing.chars().count()) || printable(thing) != *thing
        };
        if rubric.by_eye.len() > MAX_BY_EYE || rubric.by_eye.keys().any(is_bad) {
            return Err(msg!("rubric-by-eye", things = MAX_BY_EYE, letters = MAX_BY_EYE_CHARS));
        }
        let is_in_two =
            |check: &GradingCheck| rubric.together.iter().filter(|g| g.contains(check)).count() > 1;
        match GradingCheck::ALL.into_iter().find(is_in_two) {
            Some(check) => Err(msg!("rubric-two-groups", check = check.to_string())),
            None => Ok(rubric),
        }
    }

    pub(super) fn hints_for(&self, name: &str) -> InputHints {
        self.programs.get(name).cloned().unwrap_or_default().or(&self.play)
    }

    pub(crate) fn full_points(&self) -> Points {
        self.points.after(0)
    }

    /// Whether playing a program can earn any points.
    pub(crate) fn plays_programs(&self) -> bool {
        self.full_points().0 > 0.0 || self.by_eye.is_empty()
    }

    /// Takes away the faults in what this lab never asked for.
    pub(super) fn excuse(&self, mut outcome: GradeOutcome) -> GradeOutcome {
        if let GradeOutcome::Played(played) = &mut outcome
            && !self.grid_lines
            && played.faults().any(|fault| fault.kind == FaultKind::NoGridLines)
        {
            played.findings.insert(GradingCheck::Board, CheckFinding::Pass);
        }
        outcome
    }

    /// `None` if what we are unsure of could change them.
    pub(super) fn points(&self, outcome: &GradeOutcome) -> Option<Points> {
        match outcome {
            GradeOutcome::Empty => Some(self.empty),
            GradeOutcome::NoGame(no_game) if no_game.kind == NoGameKind::NoSignOfAGame => {
                Some(self.no_game.unwrap_or(self.empty))
            }
            GradeOutcome::NoGame(_) => Some(self.no_game.unwrap_or(self.usual_for_no_game())),
            GradeOutcome::Unsure(_) | GradeOutcome::Imported(_) => None,
            GradeOutcome::Played(played) if played.broken_mode.is_some() => None,
            GradeOutcome::Played(played) => {
                let findings = &played.findings;
                let at_best = self.points.after(self.slips(findings, |_| 0));
                let at_worst = self.points.after(self.slips(findings, most_slips));
                (at_best == at_worst).then_some(at_best)
            }
        }
    }

    /// One point, but never more than a faulty game gets.
    fn usual_for_no_game(&self) -> Points {
        Points(self.points.after(usize::MAX).0.min(1.0))
    }

    fn slips(&self, findings: &CheckFindings, if_unsure: fn(GradingCheck) -> usize) -> usize {
        let slips_of = |check: &GradingCheck| match findings.get(check) {
            _ if self.ignore.contains(check) => 0,
            Some(CheckFinding::Pass | CheckFinding::OutOfReach(_)) => 0,
            Some(CheckFinding::Fail(fault)) => fault.cost as usize,
            Some(CheckFinding::Unsure(_)) | None => if_unsure(*check),
        };
        let is_alone =
            |check: &&GradingCheck| !self.together.iter().any(|group| group.contains(check));
        let alone: usize = GradingCheck::ALL.iter().filter(is_alone).map(slips_of).sum();
        let groups = self.together.iter().filter_map(|group| group.iter().map(slips_of).max());
        alone + groups.sum::<usize>()
    }
}

fn texts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<String>>, D::Error> {
    Ok(Some(Vec::<RubricValue>::deserialize(deserializer)?.into_iter().map(String::from).collect()))
}

/// The parser's message, without the terms that only a Rust programmer knows.
fn in_plain_words(message: &str) -> Message {
    // The parser hands on our own refusals as English text.
    if let Some(ours) = [bad_points(), bad_scale(), bad_move_form()]
        .into_iter()
        .find(|ours| ours.to_string() == message)
    {
        return ours;
    }
    if let Some(found) =
        regex!("^unknown (field|variant) (`.*`), expected one of (.*)").captures(message)
    {
        let (name, known) = (&found[2], &found[3]);
        return if &found[1] == "field" {
            msg!("rubric-unknown-key", name, known)
        } else {
            msg!("rubric-unknown-check", name, known)
        };
    }
    // A bare term would also match in an error of syntax, and in the teacher's own text.
    let terms = [
        ("invalid type:", "found"),
        ("unknown field", "there is no key"),
        ("found sequence", "found a list"),
        ("found string", "found the text"),
        ("found floating point", "found the number"),
        ("found integer", "found the number"),
        ("expected a sequence", "expected a list in square brackets"),
        ("expected a string", "expected text in quotes"),
        ("expected a boolean", "expected true or false"),
        ("expected struct InputHints", "expected a section such as [play]"),
        ("expected a map", "expected a section in square brackets"),
    ];
    let detail =
        terms.into_iter().fold(message.to_owned(), |text, (term, plain)| text.replace(term, plain));
    msg!("rubric-other", detail)
}

fn most_slips(check: GradingCheck) -> usize {
    (if check.can_be_serious() { FaultCost::TwoSlips } else { FaultCost::Slip }) as usize
}

impl InputHints {
    /// This one, with its gaps filled from `other`.
    pub(crate) fn or(self, other: &InputHints) -> InputHints {
        InputHints {
            answers: self.answers.or_else(|| other.answers.clone()),
            form: self.form.or_else(|| other.form.clone()),
        }
    }
}

impl PointsScale {
    fn after(&self, slips: usize) -> Points {
        self.0[slips.min(self.0.len() - 1)]
    }
}

impl TryFrom<Vec<Points>> for PointsScale {
    type Error = Message;

    fn try_from(points: Vec<Points>) -> Result<PointsScale, Message> {
        if points.is_empty() || !points.is_sorted_by(|earlier, later| earlier >= later) {
            return Err(bad_scale());
        }
        Ok(PointsScale(points))
    }
}

fn bad_scale() -> Message {
    msg!("rubric-bad-scale", example = "[4, 3, 2]")
}
