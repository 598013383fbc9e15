//! The pages, and which of them is on the screen.

use super::games::Games;
use super::learn::Learn;
use super::page::Page;
use super::play::Play;
use super::review::review_page;
use super::scene::Visit;
use super::set_up::SetUp;
use crate::settings::PageName;

pub(super) struct Pages {
    play: Play,
    learn: Learn,
    /// The pages that were opened over the main one, the latest last.
    visits: Vec<Box<dyn Page>>,
}

impl Pages {
    pub(super) fn new(seed: Option<u64>) -> Pages {
        Pages { play: Play::default(), learn: Learn::new(seed), visits: Vec::new() }
    }

    /// The page on the screen, where `main` is the one that the top bar has chosen.
    pub(super) fn shown(&mut self, main: PageName) -> &mut dyn Page {
        if let Some(visit) = self.visits.last_mut() {
            return visit.as_mut();
        }
        match main {
            PageName::Play => &mut self.play,
            PageName::Learn => &mut self.learn,
        }
    }

    pub(super) fn visit(&mut self, main: PageName, visit: Visit) {
        self.shown(main).leave();
        match visit {
            Visit::Games => self.visits = vec![Box::new(Games::default())],
            Visit::SetUp(diagram) => self.visits = vec![Box::new(SetUp::new(diagram))],
            Visit::Review(sheet, side_lines) => self.visits.push(review_page(*sheet, side_lines)),
        }
    }

    pub(super) fn end_visit(&mut self) {
        self.visits.pop();
    }

    pub(super) fn end_all_visits(&mut self) {
        self.visits.clear();
    }
}
