//! Guessing what a program asks for before the game. A wrong guess costs only a run.

use regex::regex;

use crate::grading::lexicon::{self, Keyword, NAMES, split};
use crate::grading::program::ProgramReply;

/// What is worth typing at a question that offers nothing, after a name.
const BLIND_ANSWERS: [&str; 6] = ["1", "y", "X", "", "3", "2"];
/// A longer text after a number is a sentence, and no option of a menu.
const MAX_LABEL: usize = 60;

/// An answer that suits a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MenuChoice {
    pub(super) answer: String,
    /// `None` if another answer would lead to the same game, as with a name.
    pub(super) mode: Option<GameMode>,
}

/// What an option seems to lead to. The best for grading comes first: a game for two lets us test
/// everything, and a weak computer player more than a strong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum GameMode {
    TwoPeople,
    Play,
    Computer,
    Unknown,
    HardComputer,
}

pub(super) fn shows_a_grid(reply: &ProgramReply) -> bool {
    let is_drawn = |line: &&String| line.matches(['|', '│', '║', '[']).count() >= 2;
    reply.lines.iter().filter(is_drawn).count() >= 3
}

pub(super) fn seems_to_ask_for_move(reply: &ProgramReply) -> bool {
    let prompt = lexicon::prompt(&reply.lines);
    shows_a_grid(reply)
        || [Keyword::Move, Keyword::Row, Keyword::Column].iter().any(|word| word.is_in(prompt))
        || regex!(r"(?-u:\b)(1\D{1,9}9|0\D{1,9}8)(?-u:\b)").is_match(prompt)
}

/// The answers that suit the question, the best first. `given` holds the answers so far.
pub(super) fn choices(reply: &ProgramReply, given: &[String]) -> Vec<MenuChoice> {
    let prompt = lexicon::prompt(&reply.lines);
    let is_yes_or_no = lexicon::offers_yes_or_no(prompt) || Keyword::Question.is_in(prompt);
    let offered = offered_words(prompt);
    let menu = menu_options(reply);
    let mut choices = if Keyword::Name.is_in(prompt) && !is_yes_or_no {
        return plain(&[next_name(given)]);
    } else if !menu.is_empty() && !lexicon::offers_yes_or_no(prompt) {
        return menu;
    } else if Keyword::Mark.is_in(prompt)
        || regex!(r"(?i)\bx\b.{1,12}\b[o0]\b|\bo\b.{1,8}\bx\b").is_match(prompt)
    {
        let has_x = given.iter().any(|answer| answer.eq_ignore_ascii_case("x"));
        plain(if has_x { &["O", "o", "x"] } else { &["X", "x", "1"] })
    } else if offered.iter().any(|word| mode_of(word).is_some_and(|mode| mode != GameMode::Unknown))
    {
        return sorted(offered.iter().filter_map(|word| option(word, word)).collect());
    } else if is_yes_or_no {
        yes_or_no(prompt, &offered)
    } else if Keyword::Coin.is_in(prompt) {
        plain(&["heads", "h", "H", "1"])
    } else if Keyword::Size.is_in(prompt) {
        plain(&["3"])
    } else if Keyword::PlayerCount.is_in(prompt) || offered == ["1", "2"] {
        vec![choice("2", GameMode::TwoPeople), choice("1", GameMode::Computer)]
    } else if Keyword::Difficulty.is_in(prompt) {
        let hardest = split(prompt).into_iter().rfind(|word| lexicon::is_number(word));
        let hardest = hardest.map(|level| choice(&level, GameMode::HardComputer));
        std::iter::once(choice("1", GameMode::Computer)).chain(hardest).collect()
    } else if offered.len() > 1 && !seems_to_ask_for_move(reply) {
        offered.iter().filter_map(|word| option(word, word)).collect()
    } else {
        Vec::new()
    };
    for word in offered {
        if choices.iter().all(|choice| choice.answer != word) {
            choices.push(MenuChoice { answer: word, mode: None });
        }
    }
    choices
}

/// What else is worth typing, the best first. In the end that is each word of the prompt.
pub(super) fn blind_answers(reply: &ProgramReply, given: &[String]) -> Vec<String> {
    let usual = std::iter::once(next_name(given)).chain(BLIND_ANSWERS).map(str::to_owned);
    let own_words = split(lexicon::prompt(&reply.lines)).into_iter().rev();
    usual.chain(own_words.filter(|_| !seems_to_ask_for_move(reply))).collect()
}

fn next_name(given: &[String]) -> &'static str {
    NAMES[given.iter().filter(|answer| NAMES.contains(&answer.as_str())).count() % NAMES.len()]
}

fn yes_or_no(prompt: &str, offered: &[String]) -> Vec<MenuChoice> {
    // In French, "o" is yes.
    let (no, yes): (Vec<&str>, Vec<&str>) =
        offered.iter().map(String::as_str).partition(|word| Keyword::No.is_in(word));
    let (yes, no) = (*yes.first().unwrap_or(&"y"), *no.first().unwrap_or(&"n"));
    let mut choices = if Keyword::Computer.is_in(prompt) {
        vec![choice(no, GameMode::TwoPeople), choice(yes, GameMode::Computer)]
    } else if Keyword::TwoPeople.is_in(prompt) {
        vec![choice(yes, GameMode::TwoPeople), choice(no, GameMode::Computer)]
    } else if Keyword::Instructions.is_in(prompt) {
        plain(&[no, yes])
    } else {
        plain(&[yes])
    };
    choices.extend(plain(&["yes", "Y", "Yes", "1"]));
    choices
}

/// The words that a prompt sets apart: `(s/n)`, `'start'`, `CRUZ`, or both sides of an "or".
pub(super) fn offered_words(prompt: &str) -> Vec<String> {
    let tokens: Vec<_> = regex!(r"[\p{L}0-9]+").find_iter(prompt).collect();
    let is_mixed_case = prompt.chars().any(char::is_lowercase);
    // In Spanish "o" means "or", and in French it stands for "oui".
    let is_or = |index: Option<usize>| {
        let inner = index.filter(|&index| index > 0 && index + 1 < tokens.len());
        inner.map(|index| tokens[index]).is_some_and(|token| {
            token.as_str() != "O"
                && prompt[token.end()..].starts_with(' ')
                && Keyword::Or.is_in(token.as_str())
        })
    };
    let mut offered: Vec<String> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let (word, before, after) =
            (token.as_str(), &prompt[..token.start()], &prompt[token.end()..]);
        let is_listed =
            before.trim_end().ends_with(['/', '|']) || after.trim_start().starts_with(['/', '|']);
        let is_quoted = before.ends_with(['\'', '"', '[', '(', '<', '«', '“'])
            && after.starts_with(['\'', '"', ']', ')', '>', '»', '”']);
        let is_capitals =
            is_mixed_case && word.chars().count() > 1 && word.chars().all(char::is_uppercase);
        let is_beside_or = is_or(index.checked_sub(1)) || is_or(Some(index + 1));
        if (is_listed || is_quoted || is_capitals || is_beside_or)
            && !offered.iter().any(|w| w == word)
        {
            offered.push(word.to_owned());
        }
    }
    offered
}

/// The keys of a menu: "1. Play", `[2] Quit`, "a) Rules", "1 for two players" or "Press 2 to play".
fn menu_options(reply: &ProgramReply) -> Vec<MenuChoice> {
    let option_pattern = regex!(
        r#"(?x) (?: (?-u:\b)([0-9]) ['"]? \x20* (?: [.):\]=-]+>? | (?:for|to|para|pour|für|per)\x20 )
                  | (?m:^) \x20* (?: [\[(]? ([A-Za-z]) \x20? [.)\]-] | ([0-9]) \x20 ) )
                \x20* ( (?:[12][\x20-]?)? \p{L} [\p{L}\x20'./-]+ )"#
    );
    let text = reply.text();
    let mut options = Vec::new();
    // "(f)riend or [c]omputer" has each key in its label.
    for found in regex!(r"[(\[](\p{L})[)\]](\p{L}+)").captures_iter(&text) {
        options.push(option(&found[1], &format!("{}{}", &found[1], &found[2])));
    }
    if options.len() < 2 {
        for found in option_pattern.captures_iter(&text).filter(|found| found[4].len() <= MAX_LABEL)
        {
            let key = (1..=3).find_map(|group| found.get(group)).map_or("", |key| key.as_str());
            options.push(option(key, &found[4]));
        }
    }
    let is_known = |option: &Option<MenuChoice>| {
        option.as_ref().is_none_or(|o| o.mode != Some(GameMode::Unknown))
    };
    // A numbered list of rules is no menu.
    if options.len() < 2 || (seems_to_ask_for_move(reply) && !options.iter().any(is_known)) {
        return Vec::new();
    }
    sorted(options.into_iter().flatten().collect())
}

/// `None` for the option to quit.
fn option(key: &str, label: &str) -> Option<MenuChoice> {
    mode_of(label).map(|mode| choice(key, mode))
}

fn mode_of(label: &str) -> Option<GameMode> {
    if Keyword::Quit.is_in(label) {
        return None;
    }
    let modes = [
        (Keyword::Hard, GameMode::HardComputer),
        (Keyword::Computer, GameMode::Computer),
        (Keyword::Difficulty, GameMode::Computer),
        (Keyword::TwoPeople, GameMode::TwoPeople),
        (Keyword::Play, GameMode::Play),
    ];
    Some(
        modes
            .into_iter()
            .find(|(word, _)| word.is_in(label))
            .map_or(GameMode::Unknown, |(_, mode)| mode),
    )
}

fn sorted(mut choices: Vec<MenuChoice>) -> Vec<MenuChoice> {
    choices.sort_by_key(|choice| choice.mode);
    choices
}

fn choice(answer: &str, mode: GameMode) -> MenuChoice {
    MenuChoice { answer: answer.to_owned(), mode: Some(mode) }
}

fn plain(answers: &[&str]) -> Vec<MenuChoice> {
    answers.iter().map(|&answer| MenuChoice { answer: answer.to_owned(), mode: None }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grading::program::RunState;

    #[test]
    fn the_first_answer_is_one_that_the_prompt_offers() {
        for (screen, answer) in [
            ("Commencer la partie ? (o/n) ", "o"),
            ("Haluatko pelata [k/e]? ", "k"),
            ("Kirjoita 'aloita' kun olet valmis: ", "aloita"),
            ("Wpisz KRZYZYK albo KOLKO: ", "KRZYZYK"),
            ("The (c)omputer or a (f)riend? ", "f"),
            ("1 Impossible\n2 Easy\nLevel: ", "2"),
            ("Cara o cruz? ", "Cara"),
            ("Do you want the rules? (yes/no) ", "no"),
            ("1) Salir\n2) Contra la máquina\n3) Dos jugadores\n> ", "3"),
            ("1 - Lopeta\n2 - Pelaa\n> ", "1"),
            ("Against the computer or a friend? (computer/friend) ", "friend"),
        ] {
            let lines = screen.split('\n').map(str::to_owned).collect();
            let choices = choices(&ProgramReply { lines, state: RunState::Waiting }, &[]);
            assert_eq!(choices[0].answer, answer, "{screen}");
        }
    }
}
