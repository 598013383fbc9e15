//! The programs of `tests/programs/regression.toml`, each with the grade that it must get.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;

use crate::folder::{TestFolder, grades, reports};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    from: Option<String>,
    before: Option<String>,
    changes: Vec<(String, String)>,
    grade: String,
    says: String,
}

impl Case {
    fn code(&self) -> String {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
        let read = |name| fs::read_to_string(folder.join(name)).unwrap();
        let mut code = self.from.as_ref().map(read).unwrap_or_default();
        for (old, new) in &self.changes {
            let [old, new] = [old, new].map(|text| {
                text.split(r"\\n")
                    .map(|part| part.replace(r"\n", "\n"))
                    .collect::<Vec<_>>()
                    .join(r"\n")
            });
            assert!(code.contains(&old), "{old}");
            code = code.replace(&old, &new);
        }
        self.before.iter().map(|before| format!("{before}\n")).chain([code]).collect()
    }
}

#[test]
#[ignore = "needs Python, Java, C and C++"]
fn every_program_keeps_its_grade() {
    let cases: BTreeMap<String, Case> =
        toml::from_str(include_str!("../programs/regression.toml")).unwrap();
    let folder = TestFolder::with(&[]);
    for (name, case) in &cases {
        folder.add(&format!("class/{name}"), &case.code());
    }
    let output = folder.run("--json --out results class");
    let mut mistakes = Vec::new();
    for (report, grade) in reports(&output).iter().zip(grades(&output)) {
        let name = report["name"].as_str().unwrap();
        let page =
            fs::read_to_string(folder.path(&format!("results/{name}/feedback.txt"))).unwrap();
        let (screen, _) = page.split_once("=====").unwrap();
        let has_words =
            page.split_whitespace().collect::<Vec<_>>().join(" ").contains(&cases[name].says);
        let is_plain = screen.lines().count() <= 24 && !page.contains("tictactoe-grade-");
        if grade != cases[name].grade || !has_words || !is_plain {
            mistakes.push(format!("{grade}, for {screen}"));
        }
    }
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));
    assert_eq!(reports(&output).len(), cases.len());
}
