//! The `eframe::App`: it owns the table and the views, and carries out their commands.

use std::collections::VecDeque;
use std::path::PathBuf;

use eframe::egui::{Context, Id, Memory, ThemePreference, Ui, ViewportCommand, Visuals};

use super::command::Command;
use super::computer::Computer;
use super::dialogs::Dialog;
use super::draw::Canvas;
use super::files::{self, Arrival};
use super::job::Job;
use super::layout::{Cut, MARGIN, Page};
use super::lessons::{Lessons, MenaceCommand};
use super::options::{Lesson, Options};
use super::play::{self, Boards};
use super::theme::{self, Palette};
use super::{Scene, controls, keys, wording};
use crate::engine::grid::Menace;
use crate::notation::grid;
use crate::players::Who;
use crate::rules::{BoardKind, Diagram};
use crate::settings::{PageName, Settings, ThemeChoice};
use crate::storage::{Saved, Store};
use crate::table::{Action, Table};

pub(super) struct App {
    pub(super) table: Table,
    pub(super) settings: Settings,
    pub(super) menace: Menace,
    store: Store,
    computer: Computer,
    pub(super) boards: Boards,
    lessons: Lessons,
    dialog: Option<Dialog>,
    focus_before_dialog: Option<Id>,
    /// Messages that wait until no dialog is open.
    problems: VecDeque<String>,
    notice: Option<String>,
    file_job: Option<Job<Arrival>>,
}

impl App {
    pub(super) fn new(ctx: &Context, options: &Options, folder: Option<PathBuf>) -> App {
        theme::install(ctx);
        let window = ctx.clone();
        let (store, Saved { table, settings, menace }) =
            Store::open(folder, move || window.request_repaint());
        let mut app = App {
            table: Table::with(table),
            settings,
            menace,
            store,
            computer: Computer::new(options.seed),
            boards: Boards::default(),
            lessons: Lessons::new(options.seed),
            dialog: None,
            focus_before_dialog: None,
            problems: VecDeque::new(),
            notice: None,
            file_job: None,
        };
        app.follow_options(ctx, options);
        app.use_theme(ctx);
        app
    }

    fn follow_options(&mut self, ctx: &Context, options: &Options) {
        let before = self.saved();
        let mut opened = None;
        match options.file.as_deref().map(files::open_now) {
            Some(Arrival::Game(record, notice)) => {
                (opened, self.notice) = (Some(*record), Some(notice));
            }
            Some(other) => self.receive(ctx, other),
            None => {}
        }
        options.set_table(&mut self.table, opened);
        if let Some(lesson) = options.lesson {
            self.settings = lesson.opened(&self.settings);
        }
        if self.saved() != before {
            self.store.save(self.saved());
        }
    }

    fn saved(&self) -> Saved {
        Saved {
            table: self.table.contents().clone(),
            settings: self.settings.clone(),
            menace: self.menace.clone(),
        }
    }

    fn use_theme(&self, ctx: &Context) {
        ctx.set_theme(match self.settings.theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Light => ThemePreference::Light,
            ThemeChoice::Dark => ThemePreference::Dark,
        });
    }

    /// One frame: take in finished work, draw, then do what was asked for.
    pub(super) fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.collect_work(&ctx);
        let page_is_free =
            self.dialog.is_none() && ctx.memory(|memory| memory.top_modal_layer().is_none());
        if let Some(id) = self.focus_before_dialog.take_if(|_| page_is_free) {
            ctx.memory_mut(|memory| memory.request_focus(id));
        }
        let mut commands = keys::commands(&ctx, self.dialog.is_some());
        if let Some(page) = Page::new(ctx.content_rect(), self.settings.page == PageName::Learn) {
            self.draw(ui, page, &mut commands);
        }
        for command in commands {
            self.apply(&ctx, command);
        }
    }

    fn collect_work(&mut self, ctx: &Context) {
        if let Some(action) = self.computer.update(ctx, &self.table) {
            self.change_table(action);
            ctx.request_repaint();
        }
        if let Some(arrival) = self.file_job.as_ref().and_then(Job::poll) {
            self.file_job = None;
            self.receive(ctx, arrival);
        }
        if let Some(command) = self.lessons.menace.finished_training() {
            self.apply(ctx, command.into());
        }
        self.problems.extend(self.store.problem());
        if self.dialog.is_none() {
            self.dialog = self.problems.pop_front().map(Dialog::Problem);
        }
    }

    fn draw(&mut self, ui: &mut Ui, page: Page, commands: &mut Vec<Command>) {
        let looking = self.computer.is_finding_hint().then_some("Looking for the best move…");
        let scene = Scene {
            table: &self.table,
            settings: &self.settings,
            menace: &self.menace,
            memory: &self.computer.memory,
            advice: self.computer.advice(),
            notice: self.notice.as_deref().or(looking),
        };
        let mut canvas = Canvas::new(ui, page.scale, commands);
        canvas.has_keyboard = self.dialog.is_none();
        let mut area = page.rect.shrink2([MARGIN, MARGIN - 4.0].into());
        let bar = controls::top_bar(&mut canvas, area.top_row(), scene);
        self.lessons.stop_all_but(Lesson::open_in(&self.settings));
        if self.settings.page == PageName::Learn {
            self.lessons.show(&mut canvas, bar, area, page.is_wide, scene, &mut self.boards);
        } else {
            play::show(&mut canvas, bar, area, page.is_wide, scene, &mut self.boards);
        }
        if let Some(dialog) = &mut self.dialog {
            dialog.show(ui.ctx(), scene, commands);
        }
    }

    /// The one place where anything changes.
    pub(super) fn apply(&mut self, ctx: &Context, command: Command) {
        ctx.request_repaint();
        let lesson = Lesson::open_in(&self.settings);
        let is_at_menace = self.is_at_menace();
        match command {
            Command::Table(action) => {
                match MenaceCommand::in_place_of(&action).filter(|_| is_at_menace) {
                    Some(command) => self.apply(ctx, command.into()),
                    None => self.change_table(action),
                }
            }
            Command::Menace(command) => {
                self.notice = None;
                self.lessons.menace.apply(ctx, command, &mut self.menace);
                self.store.save(self.saved());
            }
            Command::Change(settings) => {
                (self.settings, self.notice) = (settings, None);
                self.use_theme(ctx);
                self.store.save(self.saved());
            }
            Command::Hint if self.table.mover() == Some(Who::Human) => {
                self.notice = None;
                self.computer.request_hint(ctx, &self.table);
            }
            Command::Show(dialog) => {
                self.focus_before_dialog = self.focus_before_dialog.or(ctx.memory(Memory::focused));
                self.dialog = Some(dialog);
            }
            Command::CloseDialog => self.dialog = None,
            Command::ToggleFullScreen => {
                let is_full_screen = ctx.input(|input| input.viewport().fullscreen == Some(true));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full_screen));
            }
            Command::Copy => {
                let diagram = if is_at_menace {
                    Diagram::of(&self.lessons.menace.board())
                } else {
                    self.table.diagram()
                };
                let as_code = lesson == Some(Lesson::Array);
                ctx.copy_text(if as_code {
                    self.settings.language.listing(&diagram).text()
                } else {
                    grid(&diagram)
                });
                self.notice =
                    Some(format!("Copied the {}.", if as_code { "code" } else { "board" }));
            }
            Command::RequestPaste => {
                // This stays only if nothing arrives.
                self.notice = Some("To paste a board, first copy one as text.".to_owned());
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            Command::Paste(text) => self.receive(ctx, files::paste(&text)),
            Command::Open(path) => self.file_job = Some(files::open(ctx, path)),
            Command::AskWhatToOpen if self.file_job.is_none() => {
                self.file_job = Some(files::ask_what_to_open(ctx));
            }
            Command::AskWhereToSave if self.file_job.is_none() => {
                self.file_job = Some(files::ask_where_to_save(ctx, &self.table.scoresheet()));
            }
            // There is no move to advise, or a file dialog is open already.
            Command::Hint | Command::AskWhatToOpen | Command::AskWhereToSave => {}
        }
    }

    /// Whether the board on the screen is MENACE's own, and not the table's.
    fn is_at_menace(&self) -> bool {
        Lesson::open_in(&self.settings) == Some(Lesson::Menace)
            && self.table.board() == BoardKind::Grid
    }

    fn change_table(&mut self, action: Action) {
        self.computer.games_started +=
            usize::from(matches!(action, Action::NewGame | Action::GoFirst(_)));
        match self.table.apply(action) {
            Ok(()) => {
                self.notice = None;
                self.store.save(self.saved());
            }
            Err(refusal) => self.notice = wording::refusal(refusal, &self.table),
        }
    }

    fn receive(&mut self, ctx: &Context, arrival: Arrival) {
        ctx.request_repaint();
        match arrival {
            Arrival::Game(record, notice) => {
                // MENACE has its own board, which would hide the game.
                if self.is_at_menace() {
                    self.settings.page = PageName::Play;
                }
                self.change_table(Action::Open(record));
                self.notice = Some(notice);
            }
            Arrival::Saved(notice) => self.notice = Some(notice),
            Arrival::Failed(problem) => {
                self.notice = None;
                self.problems.push_back(problem);
            }
            Arrival::Cancelled => {}
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        Palette::of(eframe::egui::Theme::from_dark_mode(visuals.dark_mode))
            .page
            .to_normalized_gamma_f32()
    }
}
