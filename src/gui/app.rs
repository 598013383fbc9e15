//! The one `eframe::App`. It shows the open page, and carries out what that page asks for.

use egui::text_edit::TextEditState;
use egui::util::IdTypeMap;
use egui::{Context, Ui, ViewportCommand, Visuals};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::computer::{Computer, News};
use super::dialogs::Dialogs;
use super::input::presses;
use super::options::Options;
use super::page::Page;
use super::pages::Pages;
use super::play::wording;
use super::scene::{Command, Model, Request, Scene, Visit};
use super::shell::{Arrival, Files, WindowSize, files};
use super::style::sizes::MARGIN;
use super::style::{layout, theme, zoom};
use super::{shortcuts, top_bar};
use crate::engine::grid::Menace;
use crate::puzzles::Progress;
use crate::record::Record;
use crate::rules::Diagram;
use crate::settings::{PageName, Settings};
use crate::storage::{Loaded, State, Store};
use crate::table::{Action, Table};

pub(super) struct App {
    pub(super) model: Model,
    pub(super) pages: Pages,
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
        self.ask_page(ctx, |page, scene| page.collect_work(ctx, scene));
    }

    /// Draws a frame. Nothing in the model changes until it is drawn.
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        let mut scene = Scene::of(&self.model);
        let page = self.pages.shown(scene.settings.page);
        let needs = page.needs(&scene);
        zoom::follow(ui.ctx(), needs, scene.settings.text_size);
        if let Some(window) = frame.winit_window() {
            self.window_size.follow(ui.ctx(), window, &mut scene);
        }
        scene.computer.wake_when_due(ui.ctx());
        self.dialogs.guard(ui);
        shortcuts::read(ui, &mut scene);
        let whole = &mut layout::within(ui, needs.page_rect(ui.ctx()).shrink(MARGIN));
        let mut bar = top_bar::show(whole, page, &mut self.dialogs, &mut scene);
        page.show(whole, &mut bar, &mut scene);
        self.dialogs.show(ui.ctx(), &mut scene);
        self.apply_all(ui.ctx(), scene.requests);
    }

    /// On macOS, quitting ends the process before anything is dropped.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.store.close();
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
        let Loaded { state, games } = loaded;
        theme::install(ctx);
        theme::follow(ctx, &state.settings);
        presses::install(ctx);
        let model = Model {
            table: Table::with(state.table, Record::with(games, state.ledger)),
            settings: state.settings,
            menace: state.menace,
            progress: state.progress,
            computer: Computer::new(options.seed),
            notice: None,
            inspected: None,
            calendar: || Timestamp::now().to_zoned_datetime(TimeZone::system()).date(),
        };
        let mut app = App {
            model,
            pages: Pages::new(options.seed),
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
            Request::Progress(progress) => {
                self.model.progress = progress;
                self.save();
            }
            Request::Reset => self.reset(ctx),
            Request::Command(command) => self.pass_to_page(ctx, command),
            Request::FindHint => self.model.computer.request_hint(ctx, &self.model.table),
            Request::PlayHint => self.model.computer.play_hint_when_found(),
            Request::Notice(notice) => self.model.notice = Some(notice),
            Request::ClearNotice => self.model.notice = None,
            Request::Problem(problem) => self.dialogs.report(problem),
            Request::OfferSetUp(problem) => self.dialogs.offer_set_up(problem),
            Request::CopyText(text) => ctx.copy_text(text),
            Request::AskForPaste => {
                // This stays only if nothing arrives.
                self.model.notice = Some("To paste a board, first copy one as text.".to_owned());
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            Request::Paste(text) => self.receive(ctx, files::paste(&text)),
            Request::Save(sheet) => self.files.ask_where_to_save(ctx, &sheet),
            Request::SaveGrades(class, reports) => {
                self.files.ask_where_to_save_grades(ctx, &class, reports);
            }
            Request::AskForClass => self.files.ask_for_class(ctx),
            Request::AskForProgram => self.files.ask_for_program(ctx),
            Request::AskWhatToOpen => self.files.ask_what_to_open(ctx),
            Request::Open(path) => self.receive(ctx, Arrival::Path(path)),
            Request::OpenGame(path) => self.files.open(ctx, path),
            Request::Visit(visit) => {
                self.change_table(Action::UpdateRecord);
                self.pages.visit(self.model.settings.page, visit);
            }
            Request::SetUp if self.pages.is_setting_up() => {}
            Request::SetUp => self.ask_page(ctx, |page, scene| {
                scene.requests.push(Request::Visit(Visit::SetUp(page.position(scene))));
            }),
            Request::EndVisit => {
                self.model.notice = None;
                self.pages.end_visit();
            }
            Request::OpenPage(page) => self.open_page(ctx, page),
            Request::Inspect(diagram) => self.inspect(ctx, diagram),
            Request::ShowKeys => self.dialogs.open_keys(),
            Request::FullScreen(is_on) => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_on)),
        }
    }

    fn change_table(&mut self, action: Action) {
        if matches!(action, Action::NewGame | Action::GoFirst(_) | Action::Challenge(_)) {
            self.model.computer.games_started += 1;
        }
        // The inspected board stays until the user turns to the game.
        if !matches!(action, Action::ComputerPlays(..) | Action::TakeHelp) {
            self.model.inspected = None;
        }
        match self.model.table.apply(action, Timestamp::now()) {
            Ok(()) => {
                self.model.notice = None;
                self.model.computer.follow(&self.model.table);
                self.save();
            }
            Err(refusal) => self.model.notice = wording::refusal(refusal, &self.model.table),
        }
    }

    fn reset(&mut self, ctx: &Context) {
        self.pages.reset();
        // A text field keeps its own history, from which Ctrl+Z would bring a name back.
        ctx.data_mut(IdTypeMap::remove_by_type::<TextEditState>);
        self.model.menace = Menace::default();
        self.model.progress = Progress::default();
        self.model.settings.page = PageName::Play;
        self.change_table(Action::Reset);
        self.model.computer.games_started = 0;
    }

    fn inspect(&mut self, ctx: &Context, diagram: Diagram) {
        self.change_table(Action::SwitchBoard(diagram.kind()));
        self.pages.end_all_visits();
        self.model.inspected = Some(diagram);
        self.pass_to_page(ctx, Command::ShowInspected);
    }

    fn open_page(&mut self, ctx: &Context, page: PageName) {
        self.model.inspected = None;
        self.model.notice = None;
        self.pages.end_all_visits();
        if page != self.model.settings.page {
            self.pages.shown(self.model.settings.page).leave();
        }
        self.change_settings(ctx, Settings { page, ..self.model.settings.clone() });
    }

    fn change_settings(&mut self, ctx: &Context, settings: Settings) {
        theme::follow(ctx, &settings);
        if settings.lesson != self.model.settings.lesson {
            self.model.notice = None;
        }
        self.model.settings = settings;
        self.save();
    }

    fn save(&mut self) {
        let state = State {
            table: self.model.table.contents().clone(),
            ledger: self.model.table.record().ledger().clone(),
            settings: self.model.settings.clone(),
            menace: self.model.menace.clone(),
            progress: self.model.progress.clone(),
        };
        self.store.save(state, self.model.table.take_changes());
    }

    fn pass_to_page(&mut self, ctx: &Context, command: Command) {
        self.model.notice = None;
        self.ask_page(ctx, |page, scene| page.answer(command, scene));
    }

    /// Lets the open page act, and carries out what it requests.
    fn ask_page(&mut self, ctx: &Context, act: impl FnOnce(&mut dyn Page, &mut Scene)) {
        let mut scene = Scene::of(&self.model);
        act(self.pages.shown(scene.settings.page), &mut scene);
        self.apply_all(ctx, scene.requests);
    }

    fn take_news(&mut self, ctx: &Context, news: News) {
        ctx.request_repaint();
        match news {
            News::Move(action) => self.change_table(action),
            News::NoMove(cause) => {
                // Without the pause it would try again, and fail again, for ever.
                self.change_table(Action::Pause);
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
                self.pages.end_all_visits();
                self.pass_to_page(ctx, Command::ShowTable);
                self.model.notice = Some(notice);
            }
            Arrival::Impossible(diagram) => self.inspect(ctx, diagram),
            Arrival::Path(path) => {
                self.ask_page(ctx, |page, scene| page.take_path(ctx, &path, scene));
            }
            Arrival::Saved(notice) => self.model.notice = Some(notice),
            Arrival::Failed(problem) => self.dialogs.report(problem),
            Arrival::Unread(problem) => self.dialogs.offer_set_up(problem),
            Arrival::Cancelled => {}
        }
    }
}
