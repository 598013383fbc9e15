//! The list of pages, and which of them is on the screen.

mod games;
pub(super) mod grade;
pub(super) mod learn;
mod play;
mod puzzles;
mod review;
mod set_up;

use egui::Context;

use super::context::{Navigate, Subpage, ViewContext};
use super::model::Model;
use super::page::Page;
use crate::play::Action;
use crate::settings::PageName;
use games::GamesPage;
use grade::GradePage;
use learn::LearnPage;
use play::PlayPage;
use puzzles::PuzzlesPage;
use review::review_page;
use set_up::SetUpPage;

const MAX_KEPT_SUBPAGES: usize = 20;

pub(super) struct Pages {
    /// In the order of [`PageName`].
    main: [Box<dyn Page>; 3],
    /// The subpages that are open over the main page, the latest last.
    open: Vec<(Subpage, Box<dyn Page>)>,
    /// The subpages that were closed with work on them, the latest last.
    kept: Vec<(Subpage, Box<dyn Page>)>,
    seed: Option<u64>,
}

fn new_subpage(subpage: Subpage) -> Box<dyn Page> {
    match subpage {
        Subpage::Games => Box::new(GamesPage::default()),
        Subpage::Grade => Box::new(GradePage::default()),
        Subpage::SetUp(diagram) => Box::new(SetUpPage::new(diagram)),
        Subpage::Review(game) => review_page(*game),
    }
}

impl Pages {
    pub(super) fn new(seed: Option<u64>) -> Pages {
        let main: [Box<dyn Page>; 3] = [
            Box::new(PlayPage::default()),
            Box::new(PuzzlesPage::new(seed)),
            Box::new(LearnPage::new(seed)),
        ];
        Pages { main, open: Vec::new(), kept: Vec::new(), seed }
    }

    /// Stops any grading, and forgets all that was done on any page.
    pub(super) fn reset(&mut self) {
        *self = Pages::new(self.seed);
    }

    /// The page on the screen.
    pub(super) fn shown(&mut self, model: &Model) -> &mut dyn Page {
        match self.open.last_mut() {
            Some((_, page)) => page.as_mut(),
            None => self.main[model.settings.page as usize].as_mut(),
        }
    }

    pub(super) fn navigate(&mut self, ctx: &Context, target: Navigate, model: &mut Model) {
        match target {
            Navigate::Page(page) => self.open_page(page, model),
            Navigate::Subpage(subpage) => self.open_subpage(subpage, model),
            Navigate::SetUp if matches!(self.open.last(), Some((Subpage::SetUp(_), _))) => {}
            Navigate::SetUp => {
                let position = self.shown(model).position(&ViewContext::new(ctx, model));
                self.open_subpage(Subpage::SetUp(position), model);
            }
            Navigate::Back => {
                model.notice = None;
                self.close_subpage();
            }
        }
    }

    fn open_page(&mut self, page: PageName, model: &mut Model) {
        self.close_subpages();
        if page != model.settings.page {
            self.shown(model).leave();
        }
        model.inspected = None;
        model.notice = None;
        model.settings.page = page;
        model.save();
    }

    fn open_subpage(&mut self, subpage: Subpage, model: &mut Model) {
        model.apply(Action::UpdateHistory);
        self.shown(model).leave();
        // Only a review leads back to the subpage that it was opened from.
        if !matches!(subpage, Subpage::Review(..)) {
            self.close_subpages();
        }
        let opened = match self.kept.iter().position(|(kept, _)| *kept == subpage) {
            Some(index) => self.kept.remove(index),
            None => (subpage.clone(), new_subpage(subpage)),
        };
        self.open.push(opened);
    }

    fn close_subpage(&mut self) {
        if let Some((subpage, mut page)) = self.open.pop()
            && page.has_work()
        {
            page.leave();
            self.keep(subpage, page);
        }
    }

    pub(super) fn close_subpages(&mut self) {
        while !self.open.is_empty() {
            self.close_subpage();
        }
    }

    /// Makes `page` the one that opens when this subpage is next asked for.
    pub(super) fn keep(&mut self, subpage: Subpage, page: Box<dyn Page>) {
        self.kept.push((subpage, page));
        // Grading goes on while its page is closed, and its results must not be lost.
        if self.kept.len() > MAX_KEPT_SUBPAGES
            && let Some(oldest) = self.kept.iter().position(|(kept, _)| *kept != Subpage::Grade)
        {
            self.kept.remove(oldest);
        }
    }
}
