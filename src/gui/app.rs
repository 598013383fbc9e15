//! The one `eframe::App`. It shows the open page, and then carries out what that page asked for.

use egui::text_edit::TextEditState;
use egui::util::IdTypeMap;
use egui::{Context, Ui, Visuals};

use super::dialogs::Dialogs;
use super::input::presses;
use super::model::Model;
use super::options::Options;
use super::page::Page;
use super::pages::Pages;
use super::scene::{Dialog, Request, Scene};
use super::shell::{Arrival, Files, WindowSize};
use super::style::sizes::MARGIN;
use super::style::{layout, theme, zoom};
use super::{shortcuts, top_bar};
use crate::storage::{Loaded, Store};
use crate::table::Action;

pub(super) struct App {
    pub(super) model: Model,
    pub(super) pages: Pages,
    pub(super) files: Files,
    dialogs: Dialogs,
    window_size: WindowSize,
}

impl eframe::App for App {
    /// Draws a frame. The model does not change until all of it is drawn.
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        let mut scene = Scene::new(ctx, &self.model);
        let page = self.pages.shown(&self.model);

        // Scale everything to the size of the window.
        let needs = page.needs(&scene);
        zoom::follow(ctx, needs, self.model.settings.text_size);
        if let Some(window) = frame.winit_window() {
            self.window_size.follow(window, &mut scene);
        }
        self.model.computer.wake_when_due(ctx);
        self.dialogs.guard(ui);
        shortcuts::read(ui, &mut scene);

        // Draw the top bar, the page, and any dialog over them.
        let whole = &mut layout::within(ui, needs.page_rect(ctx).shrink(MARGIN));
        let mut bar = top_bar::show(whole, page, &mut scene);
        page.show(whole, &mut bar, &mut scene);
        self.dialogs.show(&mut scene);

        // Only now do what they asked for, such as playing the square that was clicked.
        self.apply_all(ctx, scene.into_requests());
    }

    /// Takes in finished work. It runs before each frame, and also while the window is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        for problem in self.model.collect_work(ctx) {
            self.dialogs.open(Dialog::Problem(problem));
        }
        if let Some(event) = self.files.collect() {
            self.apply(ctx, event);
        }
        self.call_page(ctx, |page, scene| page.collect_work(scene));
    }

    /// On macOS, quitting ends the process before anything is dropped.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.model.close();
        self.pages.reset();
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}

impl App {
    /// `store` must wake the window when it has a problem to report.
    pub(super) fn new(
        creation: &eframe::CreationContext,
        options: &Options,
        store: Store,
        loaded: Loaded,
    ) -> App {
        let ctx = &creation.egui_ctx;
        theme::install(ctx);
        theme::follow(ctx, &loaded.state.settings);
        presses::install(ctx);
        let mut app = App {
            model: Model::new(store, loaded, options.seed),
            pages: Pages::new(options.seed),
            files: Files::new(creation.winit_window().cloned()),
            dialogs: Dialogs::default(),
            window_size: WindowSize::new(options.fullscreen),
        };
        app.apply_all(ctx, options.requests(&app.model));
        app
    }

    /// The one place where a request becomes a change.
    pub(super) fn apply(&mut self, ctx: &Context, request: impl Into<Request>) {
        ctx.request_repaint();
        match request.into() {
            Request::Action(action) => self.model.apply(action),
            Request::Update(update) => self.model.update(ctx, update),
            Request::Command(command) => {
                self.model.notice = None;
                self.call_page(ctx, |page, scene| page.handle_command(command, scene));
            }
            Request::Navigate(target) => self.pages.navigate(ctx, target, &mut self.model),
            Request::Dialog(dialog) => self.dialogs.open(dialog),
            Request::File(task) => self.files.start(ctx, task),
            Request::Receive(event) => self.receive(ctx, event),
            Request::Reset => {
                self.pages.reset();
                self.model.reset();
                // A text field keeps its own history, from which Ctrl+Z would bring a name back.
                ctx.data_mut(IdTypeMap::remove_by_type::<TextEditState>);
            }
        }
    }

    fn apply_all(&mut self, ctx: &Context, requests: Vec<Request>) {
        for request in requests {
            self.apply(ctx, request);
        }
    }

    /// Calls a method of the open page, and carries out what it requests.
    fn call_page(&mut self, ctx: &Context, call: impl FnOnce(&mut dyn Page, &mut Scene)) {
        let mut scene = Scene::new(ctx, &self.model);
        call(self.pages.shown(&self.model), &mut scene);
        self.apply_all(ctx, scene.into_requests());
    }

    fn receive(&mut self, ctx: &Context, event: Arrival) {
        self.model.notice = None;
        match event {
            Arrival::Game(sheet, notice) => {
                self.model.apply(Action::Open(sheet));
                self.show_opened(ctx);
                self.model.notice = Some(notice);
            }
            Arrival::Impossible(diagram) => {
                self.model.apply(Action::SwitchBoard(diagram.kind()));
                self.model.inspected = Some(diagram);
                self.show_opened(ctx);
            }
            Arrival::Path(path) => self.call_page(ctx, |page, scene| page.open_path(&path, scene)),
            Arrival::Saved(notice) => self.model.notice = Some(notice),
            Arrival::Failed(problem) => self.dialogs.open(Dialog::Problem(problem)),
            Arrival::Unread(problem) => self.dialogs.open(Dialog::UnreadBoard(problem)),
            Arrival::Cancelled => {}
        }
    }

    fn show_opened(&mut self, ctx: &Context) {
        self.pages.close_subpages();
        self.call_page(ctx, |page, scene| page.show_opened(scene));
    }
}
