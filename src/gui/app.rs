//! The one `eframe::App`. It shows the open page, and then carries out what that page asked for.

use std::sync::mpsc::Sender;

use egui::text_edit::TextEditState;
use egui::util::IdTypeMap;
use egui::{Context, Ui, Visuals};

use super::context::{Dialog, Request, ViewContext};
use super::dialogs::Dialogs;
use super::model::Model;
use super::options::WindowOptions;
use super::page::Page;
use super::pages::Pages;
use super::platform::{FileEvent, FileJobs, WindowSize};
use super::sounds::Sound;
use super::style::{self, MARGIN};
use super::widgets::set_language;
use super::{input, layout, shortcuts, top_bar};
use crate::play::Action;
use crate::storage::{LoadedData, Store};

pub(super) struct App {
    pub(super) model: Model,
    pub(super) pages: Pages,
    pub(super) files: FileJobs,
    dialogs: Dialogs,
    window_size: WindowSize,
}

impl eframe::App for App {
    /// Draws a frame. The model does not change until all of it is drawn.
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let ctx = &ui.ctx().clone();
        let mut cx = ViewContext::new(ctx, &self.model);
        let page = self.pages.shown(&self.model);

        // Every widget shows its words in this language.
        set_language(ctx, self.model.language);

        // Scale everything to the size of the window.
        layout::set_zoom(ctx, self.model.settings.text_size);
        if layout::awaits_first_zoom(ctx) {
            return;
        }
        if let Some(window) = frame.winit_window() {
            self.window_size.follow(window, &mut cx);
        }
        self.model.computer.wake_when_due(ctx);
        self.dialogs.guard(ui);
        shortcuts::read(ui, &mut cx);

        // Draw the top bar, the page, and any dialog over them. The Play page draws the board by
        // calling `game_view::show_grid`.
        let whole = &mut layout::within(ui, layout::window_rect(ctx).shrink(MARGIN));
        let mut bar = top_bar::show_top_bar(whole, page, &mut cx);
        layout::at_least(whole, "page", page.min_height(&cx), |ui| {
            page.show(ui, &mut bar, &mut cx);
        });
        self.dialogs.show(&mut cx);

        // Only now do what they asked for, such as playing the square that was clicked.
        self.apply_all(ctx, cx.into_requests());
    }

    /// Takes in finished work. It runs before each frame, and also while the window is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        for problem in self.model.collect_work(ctx) {
            self.dialogs.open(Dialog::Problem(problem));
        }
        if let Some(event) = self.files.collect() {
            self.apply(ctx, event);
        }
        self.call_page(ctx, |page, cx| page.collect_work(cx));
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
        options: &WindowOptions,
        store: Store,
        loaded: LoadedData,
        speaker: Sender<Sound>,
    ) -> App {
        let ctx = &creation.egui_ctx;
        style::install(ctx);
        style::apply_settings(ctx, &loaded.state.settings);
        input::install(ctx);
        let language = options.language(&loaded.state.settings);
        let mut app = App {
            model: Model::new(store, loaded, options.seed, language, speaker),
            pages: Pages::new(options.seed),
            files: FileJobs::new(creation.winit_window().cloned()),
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
                self.call_page(ctx, |page, cx| page.handle_command(command, cx));
            }
            Request::Navigate(target) => self.pages.navigate(ctx, target, &mut self.model),
            Request::Dialog(dialog) => self.dialogs.open(dialog),
            Request::Sound(sound) => self.model.sound(sound),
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
    fn call_page(&mut self, ctx: &Context, call: impl FnOnce(&mut dyn Page, &mut ViewContext)) {
        let mut cx = ViewContext::new(ctx, &self.model);
        call(self.pages.shown(&self.model), &mut cx);
        self.apply_all(ctx, cx.into_requests());
    }

    fn receive(&mut self, ctx: &Context, event: FileEvent) {
        self.model.notice = None;
        match event {
            FileEvent::Game(record, notice) => {
                self.model.apply(Action::Open(record));
                self.show_opened(ctx);
                self.model.notice = Some(notice);
            }
            FileEvent::Impossible(diagram) => {
                self.model.apply(Action::SwitchBoard(diagram.kind()));
                self.model.inspected = Some(diagram);
                self.show_opened(ctx);
            }
            FileEvent::Path(path) => self.call_page(ctx, |page, cx| page.open_path(&path, cx)),
            FileEvent::Class(path) => self.call_page(ctx, |page, cx| page.open_class(path, cx)),
            FileEvent::Saved(notice) => self.model.notice = Some(notice),
            FileEvent::Failed(problem) => self.dialogs.open(Dialog::Problem(problem)),
            FileEvent::Unread(problem) => self.dialogs.open(Dialog::UnreadBoard(problem)),
            FileEvent::Cancelled => {}
        }
    }

    fn show_opened(&mut self, ctx: &Context) {
        self.pages.close_subpages();
        self.call_page(ctx, |page, cx| page.show_opened(cx));
    }
}
