//! What we know of each course site. It is all in `assets/grading/sites.toml`, which explains it.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::Deserialize;

#[derive(Deserialize)]
struct SitesFile {
    site: Vec<CourseSite>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CourseSite {
    pub(super) name: String,
    files: Vec<SitePattern>,
    pub(super) sign: Option<SitePattern>,
    pub(super) within: Option<SitePattern>,
    pub(super) renamed: Option<SitePattern>,
    pub(super) receipt: Option<SitePattern>,
    pub(super) feedback: Option<String>,
    pub(super) gradebook: Option<GradebookLayout>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GradebookLayout {
    pub(super) id: Option<SitePattern>,
    pub(super) id_in_cell: Option<SitePattern>,
    pub(super) grade: Vec<SitePattern>,
    pub(super) not_grade: Option<SitePattern>,
    pub(super) not_points: Option<SitePattern>,
    pub(super) maximum: MaximumPlace,
    pub(super) comment: Option<SitePattern>,
    pub(super) group: Option<SitePattern>,
    pub(super) keep: Option<SitePattern>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum MaximumPlace {
    Row(SitePattern),
    Column(SitePattern),
    Heading(SitePattern),
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct SitePattern(pub(super) Regex);

impl TryFrom<String> for SitePattern {
    type Error = regex::Error;

    fn try_from(pattern: String) -> Result<SitePattern, regex::Error> {
        Regex::new(&pattern).map(SitePattern)
    }
}

/// Whether the site has this pattern, and the text matches it.
pub(super) fn fits(pattern: Option<&SitePattern>, text: &str) -> bool {
    pattern.is_some_and(|pattern| pattern.0.is_match(text))
}

impl CourseSite {
    pub(super) fn all() -> &'static [CourseSite] {
        static SITES: LazyLock<SitesFile> = LazyLock::new(|| {
            toml::from_str(include_str!("../../assets/grading/sites.toml")).expect("it is valid")
        });
        &SITES.site
    }

    /// The parts of a path in its download. `None` if it would not name a file so.
    pub(super) fn parts_of<'a>(&self, path: &'a str) -> Option<Captures<'a>> {
        self.files.iter().find_map(|pattern| pattern.0.captures(path))
    }

    /// Whether its names of files have this part.
    pub(super) fn gives(&self, part: &str) -> bool {
        self.files.iter().any(|pattern| pattern.0.capture_names().any(|name| name == Some(part)))
    }
}
