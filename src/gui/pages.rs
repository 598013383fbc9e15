//! The pages, and which of them is on the screen.

use super::games::Games;
use super::grade::Grade;
use super::learn::Learn;
use super::page::Page;
use super::play::Play;
use super::puzzles::Puzzles;
use super::review::review_page;
use super::scene::Visit;
use super::set_up::SetUp;
use crate::settings::PageName;

const MAX_KEPT_VISITS: usize = 20;

pub(super) struct Pages {
    play: Play,
    puzzles: Puzzles,
    learn: Learn,
    /// It is kept, so that grading goes on and no result is lost while another page is open.
    pub(super) grade: Grade,
    /// The pages that were opened over the main one, the latest last.
    visits: Vec<Visited>,
    /// Those that were left with work on them, the latest last.
    kept: Vec<Visited>,
    seed: Option<u64>,
}

struct Visited {
    visit: Visit,
    /// `None` for Grade, which has a field of its own.
    page: Option<Box<dyn Page>>,
}

impl Pages {
    pub(super) fn new(seed: Option<u64>) -> Pages {
        Pages {
            play: Play::default(),
            puzzles: Puzzles::new(seed),
            learn: Learn::new(seed),
            grade: Grade::default(),
            visits: Vec::new(),
            kept: Vec::new(),
            seed,
        }
    }

    /// Stops any grading, and forgets all that was done on any page.
    pub(super) fn reset(&mut self) {
        *self = Pages::new(self.seed);
    }

    /// The page on the screen, where `main` is the one that the top bar has chosen.
    pub(super) fn shown(&mut self, main: PageName) -> &mut dyn Page {
        match (self.visits.last_mut().map(|visited| &mut visited.page), main) {
            (Some(Some(page)), _) => page.as_mut(),
            (Some(None), _) => &mut self.grade,
            (None, PageName::Play) => &mut self.play,
            (None, PageName::Puzzles) => &mut self.puzzles,
            (None, PageName::Learn) => &mut self.learn,
        }
    }

    pub(super) fn visit(&mut self, main: PageName, visit: Visit) {
        self.shown(main).leave();
        // Only a review leads back to the visit that it was opened from.
        if !matches!(visit, Visit::Review(..)) {
            self.end_all_visits();
        }
        let index = self.kept.iter().position(|kept| kept.visit == visit);
        let page = match (index, visit.clone()) {
            (Some(index), _) => self.kept.remove(index).page,
            (None, Visit::Grade) => None,
            (None, Visit::Games) => Some(Box::new(Games::default()) as Box<dyn Page>),
            (None, Visit::SetUp(diagram)) => Some(Box::new(SetUp::new(diagram)) as Box<dyn Page>),
            (None, Visit::Review(sheet, side_lines)) => Some(review_page(*sheet, side_lines)),
        };
        self.visits.push(Visited { visit, page });
    }

    pub(super) fn is_setting_up(&self) -> bool {
        self.visits.last().is_some_and(|visited| matches!(visited.visit, Visit::SetUp(_)))
    }

    pub(super) fn end_visit(&mut self) {
        if let Some(Visited { visit, page: Some(mut page) }) = self.visits.pop()
            && page.has_work()
        {
            page.leave();
            self.kept.push(Visited { visit, page: Some(page) });
            self.kept.drain(..self.kept.len().saturating_sub(MAX_KEPT_VISITS));
        }
    }

    pub(super) fn end_all_visits(&mut self) {
        while !self.visits.is_empty() {
            self.end_visit();
        }
    }
}
