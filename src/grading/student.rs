//! Who handed something in, and what their teacher has decided about it.

use std::collections::BTreeMap;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::points::Points;

/// What a course site's download says of a student.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Student {
    /// Its name in `sites.toml`.
    pub(crate) site: String,
    pub(crate) name: Option<String>,
    pub(crate) id: Option<String>,
    /// `None` if the site does not say.
    pub(crate) is_late: Option<bool>,
    /// The site's name for the attempt that was graded, if there were several.
    pub(crate) attempt: Option<String>,
    /// The number of the attempt or of the last upload, which is higher for later work.
    #[serde(default)]
    pub(crate) sequence: Option<u64>,
    /// When the site made the zip that their work came in.
    #[serde(default)]
    pub(crate) downloaded: Option<DateTime>,
    /// The path that their feedback must have in a zip, for the site to take it back.
    pub(super) feedback_path: Option<String>,
}

impl Student {
    /// It is the same in every download of one assignment.
    pub(crate) fn identity(&self) -> (&str, Option<&str>) {
        (&self.site, self.id.as_deref().or(self.name.as_deref()))
    }
}

/// It is kept apart from the report, so that grading again cannot change it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TeacherDecision {
    /// In place of the suggested points.
    pub(crate) points: Option<PointsOutOf>,
    /// Whether the code has each thing that the rubric asks the teacher to look for.
    pub(crate) by_eye: BTreeMap<String, bool>,
    pub(crate) comment: String,
    /// The hash of the files that the teacher saw.
    pub(crate) code: Option<String>,
}

/// The maximum is kept too, since the class may get another rubric later.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PointsOutOf {
    pub(crate) points: Points,
    pub(crate) out_of: Points,
}
