//! Guessing what a program asks for before the game. A wrong guess costs only a run.

use std::sync::LazyLock;

use regex::Regex;

use crate::grading::program::Reply;
use crate::grading::words::{self, NAMES, says};

/// What is worth typing at a question that we do not understand.
pub(super) const BLIND_ANSWERS: [&str; 6] = ["1", "y", "X", "", "2", NAMES[0]];

pub(super) fn seems_to_ask_for_move(reply: &Reply) -> bool {
    let prompt = words::prompt(&reply.lines);
    let is_drawn = |line: &&String| line.matches(['|', '│', '║', '[']).count() >= 2;
    reply.lines.iter().filter(is_drawn).count() >= 3
        || says!(
            prompt,
            r"move|position|square|cell|spot|\brow|\bcol|place|box|slot|field|coordinate|location|\bturn|\b1\b[ -~]{1,9}\b9\b|\b0\b[ -~]{1,9}\b8\b"
        )
}

pub(super) fn asks_for_name(prompt: &str) -> bool {
    says!(prompt, r"name|nombre|\bnom\b|\bnome\b|who are you")
}

/// The answers that suit the question, the best first. `given` holds the answers so far.
pub(super) fn likely_answers(reply: &Reply, given: &[String]) -> Vec<String> {
    let prompt = words::prompt(&reply.lines);
    let was_given = |answer: &str| given.iter().any(|earlier| earlier == answer);
    let is_yes_or_no =
        says!(prompt, r"\by(es)?\b[ -~]{1,24}\bno?\b|\[y\]|ready|(do|would|shall) (you|we) ");
    let options = menu_options(reply);
    let answers: &[&str] = if asks_for_name(prompt) && !is_yes_or_no {
        if was_given(NAMES[0]) { &NAMES[1..] } else { &NAMES[..1] }
    } else if options.len() >= 2 {
        return options;
    } else if says!(
        prompt,
        r"\bx\b[ -~]{1,12}\b[o0]\b|\bo\b[ -~]{1,8}\bx\b|symbol|\b(your|a|the) (mark|marker|letter|sign|piece|token|character)\b"
    ) {
        if was_given("X") { &["O", "x", "o"] } else { &["X", "x", "1"] }
    } else if is_yes_or_no
        && says!(prompt, r"computer|\bai\b|\bcpu\b|\bbot\b|instruction|rules|load")
    {
        &["n", "no", "N", "y"]
    } else if is_yes_or_no {
        &["y", "yes", "Y", "Yes", "1"]
    } else if says!(prompt, r"heads|tails|toss|coin") {
        &["heads", "h", "H", "1"]
    } else if says!(prompt, r"size|dimension|how (big|large)|number of (rows|col)") {
        &["3"]
    } else if says!(prompt, r"(many|number of) (human )?players|(1|one) or (2|two)|\bmode\b") {
        &["2", "1"]
    } else if says!(prompt, r"difficulty|level|\beasy\b") {
        &["1", "easy", "e"]
    } else if says!(prompt, r"first|\bstart|(many|number of) (rounds|games)") {
        &["1", "y", "X", "start"]
    } else {
        &[]
    };
    answers.iter().map(|&answer| answer.to_owned()).collect()
}

/// The keys of a menu on the screen. A game for two comes first, since then all can be tested.
fn menu_options(reply: &Reply) -> Vec<String> {
    // "1. Play", "[2] Quit", "a) Rules", "1 for two players" or "Press 2 to play".
    static OPTION: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?:\b([0-9])['\x22]?\s*(?:[.):\]=-]+>?|for\b|to\b)|(?m:^)\s*[\[(]?([A-Za-z])[.)\]])\s*((?:[12][ -]?)?[A-Za-z][A-Za-z '/-]+)";
        Regex::new(pattern).expect("the pattern is valid")
    });
    let text = reply.text();
    let mut options = Vec::new();
    for found in OPTION.captures_iter(&text) {
        let key = found.get(1).or(found.get(2)).map_or("", |key| key.as_str());
        if let Some(rank) = rank_of_option(&found[3]) {
            options.push((rank, key.to_owned()));
        }
    }
    // A numbered list of rules is no menu.
    if options.iter().all(|(rank, _)| *rank == Rank::Other) {
        return Vec::new();
    }
    options.sort();
    options.into_iter().map(|(_, key)| key).collect()
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    TwoPeople,
    Play,
    Other,
    Quit,
}

/// `None` for a sentence that is too long to be an option.
fn rank_of_option(label: &str) -> Option<Rank> {
    const LONGEST_LABEL: usize = 45;
    let has_computer = says!(label, r"computer|\bai\b|\bcpu\b|\bbot\b|single|(1|one)[ -]?player");
    if label.len() > LONGEST_LABEL {
        None
    } else if says!(label, r"quit|exit") {
        Some(Rank::Quit)
    } else if !has_computer
        && says!(label, r"(two|2)[ -]?p|friend|human|multi|pvp|\bvs?\b|versus|another")
    {
        Some(Rank::TwoPeople)
    } else if has_computer || says!(label, r"^(play|start|new|easy|one|x)\b") {
        Some(Rank::Play)
    } else {
        Some(Rank::Other)
    }
}
