//! The one `eframe::App`. It shows the open page, and carries out what that page asks for.

use std::path::PathBuf;

use egui::{Context, Ui, ViewportCommand, Visuals};

use super::computer::{Computer, News};
use super::dialogs::Dialogs;
use super::input::presses;
use super::learn::Learn;
use super::options::Options;
use super::page::Page;
use super::play::{Play, wording};
use super::scene::{Command, Model, Request, Scene};
use super::shell::{Arrival, Files, WindowSize, files};
use super::style::sizes::MARGIN;
use super::style::{layout, theme, zoom};
use super::{shortcuts, top_bar};
use crate::settings::{PageName, Settings};
use crate::storage::{Saved, Store};
use crate::table::{Action, Table};

struct Pages {
    play: Play,
    learn: Learn,
}

impl Pages {
    fn get(&mut self, name: PageName) -> &mut dyn Page {
        match name {
            PageName::Play => &mut self.play,
            PageName::Learn => &mut self.learn,
        }
    }
}

pub(super) struct App {
    pub(super) model: Model,
    pages: Pages,
    dialogs: Dialogs,
    store: Store,
    files: Files,
    window_size: WindowSize,
}

impl eframe::App for App {
    /// Takes in finished work. It runs before each frame, and also while the window is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if let Some(news) = self.model.computer.collect(ctx, &self.model.table) {
            self.take_news(ctx, news);
        }
        if let Some(arrival) = self.files.collect() {
            self.receive(ctx, arrival);
        }
        if let Some(problem) = self.store.problem() {
            self.dialogs.report(problem);
        }
        let mut scene = Scene::of(&self.model);
        self.pages.get(scene.settings.page).collect_work(ctx, &mut scene);
        self.apply_all(ctx, scene.requests);
    }

    /// Draws a frame. Nothing in the model changes until it is drawn.
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let mut scene = Scene::of(&self.model);
        let page = self.pages.get(scene.settings.page);
        zoom::follow(ui.ctx(), page.needs(), scene.settings.text_size);
        if let Some(window) = frame.winit_window() {
            self.window_size.follow(ui.ctx(), window, &mut scene);
        }
        scene.computer.wake_when_due(ui.ctx());
        self.dialogs.guard(ui);
        shortcuts::read(ui, &mut scene);
        let whole = &mut layout::within(ui, page.needs().page_rect(ui.ctx()).shrink(MARGIN));
        let mut bar = top_bar::show(whole, &mut self.dialogs, &mut scene);
        page.show(whole, &mut bar, &mut scene);
        self.dialogs.show(ui.ctx(), &mut scene);
        self.apply_all(ui.ctx(), scene.requests);
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}

impl App {
    pub(super) fn new(
        creation: &eframe::CreationContext,
        options: &Options,
        folder: Option<PathBuf>,
    ) -> App {
        let ctx = &creation.egui_ctx;
        let window = ctx.clone();
        let (store, saved) = Store::open(folder, move || window.request_repaint());
        theme::install(ctx);
        theme::follow(ctx, &saved.settings);
        presses::install(ctx);
        let model = Model {
            table: Table::with(saved.table),
            settings: saved.settings,
            menace: saved.menace,
            computer: Computer::new(options.seed),
            notice: None,
        };
        let mut app = App {
            model,
            pages: Pages { play: Play::default(), learn: Learn::new(options.seed) },
            dialogs: Dialogs::default(),
            store,
            files: Files::new(creation.winit_window().cloned()),
            window_size: WindowSize::new(options.fullscreen),
        };
        app.apply_all(ctx, options.requests(&app.model));
        app
    }

    fn apply_all(&mut self, ctx: &Context, requests: Vec<Request>) {
        for request in requests {
            self.apply(ctx, request);
        }
    }

    /// The one place where a request becomes a change.
    pub(super) fn apply(&mut self, ctx: &Context, request: Request) {
        ctx.request_repaint();
        match request {
            Request::Table(action) => self.change_table(action),
            Request::Settings(settings) => self.change_settings(ctx, settings),
            Request::Menace(menace) => {
                self.model.menace = *menace;
                self.save();
            }
            Request::Command(command) => self.pass_to_page(ctx, command),
            Request::FindHint => self.model.computer.request_hint(ctx, &self.model.table),
            Request::PlayHint => self.model.computer.play_hint_when_found(),
            Request::Notice(notice) => self.model.notice = Some(notice),
            Request::ClearNotice => self.model.notice = None,
            Request::Problem(problem) => self.dialogs.report(problem),
            Request::CopyText(text) => ctx.copy_text(text),
            Request::AskForPaste => {
                // This stays only if nothing arrives.
                self.model.notice = Some("To paste a board, first copy one as text.".to_owned());
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            Request::Paste(text) => self.receive(ctx, files::paste(&text)),
            Request::Save(sheet) => self.files.ask_where_to_save(ctx, &sheet),
            Request::AskWhatToOpen => self.files.ask_what_to_open(ctx),
            Request::Open(path) => self.files.open(ctx, path),
            Request::ShowKeys => self.dialogs.open_keys(),
            Request::FullScreen(is_on) => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_on)),
        }
    }

    fn change_table(&mut self, action: Action) {
        if matches!(action, Action::NewGame | Action::GoFirst(_)) {
            self.model.computer.games_started += 1;
        }
        match self.model.table.apply(action) {
            Ok(()) => {
                self.model.notice = None;
                self.model.computer.follow(&self.model.table);
                self.save();
            }
            Err(refusal) => self.model.notice = wording::refusal(refusal, &self.model.table),
        }
    }

    fn change_settings(&mut self, ctx: &Context, settings: Settings) {
        if settings.page != self.model.settings.page {
            self.pages.get(self.model.settings.page).leave();
        }
        theme::follow(ctx, &settings);
        self.model.settings = settings;
        self.model.notice = None;
        self.save();
    }

    fn save(&self) {
        self.store.save(Saved {
            table: self.model.table.contents().clone(),
            settings: self.model.settings.clone(),
            menace: self.model.menace.clone(),
        });
    }

    fn pass_to_page(&mut self, ctx: &Context, command: Command) {
        self.model.notice = None;
        let mut scene = Scene::of(&self.model);
        self.pages.get(scene.settings.page).answer(command, &mut scene);
        self.apply_all(ctx, scene.requests);
    }

    fn take_news(&mut self, ctx: &Context, news: News) {
        ctx.request_repaint();
        match news {
            News::Move(action) => self.change_table(action),
            News::NoMove(cause) => {
                // Without the pause it would try again, and fail again, for ever.
                self.change_table(Action::Pause(true));
                self.dialogs.report(format!("The computer could not move: {cause}."));
            }
            News::NoHint(cause) => self.dialogs.report(format!("No hint was found: {cause}.")),
        }
    }

    fn receive(&mut self, ctx: &Context, arrival: Arrival) {
        ctx.request_repaint();
        self.model.notice = None;
        match arrival {
            Arrival::Game(sheet, notice) => {
                self.change_table(Action::Open(sheet));
                self.pass_to_page(ctx, Command::ShowTable);
                self.model.notice = Some(notice);
            }
            Arrival::Saved(notice) => self.model.notice = Some(notice),
            Arrival::Failed(problem) => self.dialogs.report(problem),
            Arrival::Cancelled => {}
        }
    }
}
