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

pub(super) struct Pages {
    play: Play,
    pub(super) puzzles: Puzzles,
    learn: Learn,
    /// It is kept, so that grading goes on and no result is lost while another page is open.
    pub(super) grade: Grade,
    /// The pages that were opened over the main one, the latest last.
    visits: Vec<Visited>,
}

enum Visited {
    Grade,
    Other(Box<dyn Page>),
}

impl Pages {
    pub(super) fn new(seed: Option<u64>) -> Pages {
        Pages {
            play: Play::default(),
            puzzles: Puzzles::new(seed),
            learn: Learn::new(seed),
            grade: Grade::default(),
            visits: Vec::new(),
        }
    }

    /// The page on the screen, where `main` is the one that the top bar has chosen.
    pub(super) fn shown(&mut self, main: PageName) -> &mut dyn Page {
        match (self.visits.last_mut(), main) {
            (Some(Visited::Other(page)), _) => page.as_mut(),
            (Some(Visited::Grade), _) => &mut self.grade,
            (None, PageName::Play) => &mut self.play,
            (None, PageName::Puzzles) => &mut self.puzzles,
            (None, PageName::Learn) => &mut self.learn,
        }
    }

    pub(super) fn visit(&mut self, main: PageName, visit: Visit) {
        self.shown(main).leave();
        // Only a review leads back to the visit that it was opened from.
        if !matches!(visit, Visit::Review(..)) {
            self.visits.clear();
        }
        self.visits.push(match visit {
            Visit::Grade => Visited::Grade,
            Visit::Games => Visited::Other(Box::new(Games::default())),
            Visit::SetUp(diagram) => Visited::Other(Box::new(SetUp::new(diagram))),
            Visit::Review(sheet, side_lines) => Visited::Other(review_page(*sheet, side_lines)),
        });
    }

    pub(super) fn end_visit(&mut self) {
        self.visits.pop();
    }

    pub(super) fn end_all_visits(&mut self) {
        self.visits.clear();
    }
}
