//! Writing `state.json`, which another window or a sync tool may have changed meanwhile.
//!
//! If the file has gone on from what this window last saw, as it does when a second window is
//! open, the two are merged field by field. Any other file is kept as a copy before it is replaced.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::data_files::{DataFiles, STATE_FILE};
use super::games_file::Extent;
use super::state::{State, VERSION};
use crate::notation::decode;

/// How many windows the version vector remembers.
const MAX_WINDOWS: usize = 16;

/// One entry of a version vector: how often a window has written the file.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Writes {
    window: u32,
    count: u64,
}

/// The version vector in a file. The window that wrote it last comes last.
fn writes_in(json: &Value) -> Vec<Writes> {
    Vec::deserialize(&json["writes"]).unwrap_or_default()
}

pub(super) struct StateFile {
    this_window: Writes,
    /// The file as we last read or wrote it.
    last_seen: Option<Vec<u8>>,
    /// What the file is to hold, apart from the changes that come next.
    fields: Value,
    /// This window's state when it last stored it, which shows what it has changed since.
    own_fields: Value,
}

impl StateFile {
    /// `state` is what was loaded from the bytes `last_seen`, and `json` what they hold.
    pub(super) fn new(last_seen: Option<Vec<u8>>, json: &Value, state: &State) -> StateFile {
        let own_fields = state.to_json().unwrap_or_default();
        let mut fields = own_fields.clone();
        fields["writes"] = json!(writes_in(json));
        let this_window = Writes { window: fastrand::u32(..), count: 0 };
        StateFile { this_window, last_seen, fields, own_fields }
    }

    /// Takes in what others have written.
    pub(super) fn catch_up(&mut self, files: &mut DataFiles) -> io::Result<()> {
        let there = files.read(STATE_FILE)?;
        if let Some(bytes) = there.clone().filter(|_| there != self.last_seen) {
            let theirs: Value = serde_json::from_str(&decode(&bytes)).unwrap_or_default();
            if self.is_continued_by(&theirs) {
                self.fields = theirs;
            } else {
                let problem = format!(
                    "Something else replaced {STATE_FILE}. What this window has is stored in its place."
                );
                files.keep_and_report(STATE_FILE, bytes, &problem);
            }
        }
        self.last_seen = there;
        Ok(())
    }

    fn is_continued_by(&self, theirs: &Value) -> bool {
        let our_last = writes_in(&self.fields).pop();
        let includes_it = |writes: &Writes| {
            our_last.is_none_or(|ours| writes.window == ours.window && writes.count >= ours.count)
        };
        theirs["version"] == VERSION && writes_in(theirs).iter().any(includes_it)
    }

    /// Writes the fields that this window has changed. `games` is what `games.jsonl` holds.
    pub(super) fn save(
        &mut self,
        files: &mut DataFiles,
        state: &State,
        games: Option<Extent>,
    ) -> io::Result<()> {
        let own_fields = state.to_json()?;
        for (name, value) in own_fields.as_object().unwrap_or(&Map::new()) {
            if self.own_fields[name] != *value {
                self.fields[name] = value.clone();
            }
        }
        self.own_fields = own_fields;
        if let Some(games) = games {
            self.fields["record"] = json!(games);
            self.fields["next_number"] = json!(state.ledger.next_number.max(games.next_number));
        }
        if self.last_seen == Some(serde_json::to_vec(&self.fields)?) {
            return Ok(());
        }

        self.this_window.count += 1;
        let mut writes = writes_in(&self.fields);
        writes.retain(|writes| writes.window != self.this_window.window);
        writes.push(self.this_window);
        let mut fields = self.fields.clone();
        fields["writes"] = json!(writes[writes.len().saturating_sub(MAX_WINDOWS)..]);
        let bytes = serde_json::to_vec(&fields)?;
        files.replace(STATE_FILE, &bytes)?;
        (self.fields, self.last_seen) = (fields, Some(bytes));
        Ok(())
    }
}
