//! The real App with no window, for measuring the work of a frame.

use std::time::Duration;

use clap::Parser;
use eframe::App as _;
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, pos2};

use super::app::App;
use super::context::{Navigate, Subpage};
use super::options::WindowOptions;
use super::platform::files::paste;
use crate::play::Action;
use crate::rules::{Place, Square};
use crate::settings::PageName;
use crate::storage::Store;

/// The flags that open each view, after the name of any page to open.
pub const VIEWS: [&str; 15] = [
    "--board 3x3",
    "--board 4x4x4",
    "games",
    "review --board 4x4x4",
    "puzzles --board 4x4x4",
    "--lesson array",
    "--lesson array --board 4x4x4",
    "--lesson clicks",
    "--lesson display",
    "--lesson turns",
    "--lesson check",
    "--lesson values",
    "--lesson values --board 4x4x4",
    "--lesson minimax",
    "--lesson menace",
];

/// A busy cube: 22 marks, and a three for each side.
const MIDDLE_GAME: &str = "XXX.OO...O.X..O.X.O..O.X...O.X....X.O..X..O....O..X..O......X...";

const GAMES_LISTED: usize = 10_000;

/// A view at 1920x1080, with the pointer over its board.
pub struct FrameBenchmark {
    ctx: Context,
    app: App,
    time: f64,
}

impl FrameBenchmark {
    /// Opens one of [`VIEWS`], and gives its background work time to fill it.
    #[must_use]
    pub fn open(flags: &str) -> FrameBenchmark {
        let ctx = Context::default();
        let words = flags.split(' ').skip_while(|word| !word.starts_with("--"));
        let options = WindowOptions::parse_from(["tictactoe"].into_iter().chain(words));
        let (store, loaded) = Store::open(None, || {});
        let creation = eframe::CreationContext::_new_kittest(ctx.clone());
        let (speaker, _) = std::sync::mpsc::channel();
        let app = App::new(&creation, &options, store, loaded, speaker);
        let mut frames = FrameBenchmark { ctx, app, time: 0.0 };
        if flags.contains("4x4x4") {
            frames.app.apply(&frames.ctx, paste(MIDDLE_GAME));
        }
        // Escape closes the message that there is nowhere to save.
        for key in [Key::Escape, Key::Escape, Key::Escape, Key::PageDown, Key::Escape] {
            std::thread::sleep(Duration::from_millis(400));
            frames.run(Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::NONE,
            });
        }
        frames.open_page(flags);
        frames
    }

    fn open_page(&mut self, flags: &str) {
        if flags.starts_with("games") {
            for _ in 0..GAMES_LISTED {
                let first_move = Action::Play(Square::Center.into_any());
                for action in [first_move, Action::NewGame] {
                    self.app.apply(&self.ctx, action);
                }
            }
            self.app.apply(&self.ctx, Navigate::Subpage(Subpage::Games));
        } else if flags.starts_with("puzzles") {
            self.app.apply(&self.ctx, Navigate::Page(PageName::Puzzles));
        } else if flags.starts_with("review") {
            self.app.apply(
                &self.ctx,
                Navigate::review(self.app.model.play.game_record(), Vec::new(), None),
            );
        }
    }

    /// Lays out and tessellates one frame. Returns the number of meshes.
    pub fn draw(&mut self) -> usize {
        self.run(Event::PointerMoved(pos2(600.0, 450.0) / self.ctx.zoom_factor()))
    }

    fn run(&mut self, event: Event) -> usize {
        self.time += 0.016;
        let screen_rect =
            Some(Rect::from_min_max(Pos2::ZERO, pos2(1920.0, 1080.0) / self.ctx.zoom_factor()));
        let input = RawInput {
            screen_rect,
            time: Some(self.time),
            events: vec![event],
            ..RawInput::default()
        };
        let mut frame = eframe::Frame::_new_kittest();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.logic(ui.ctx(), &mut frame);
            self.app.ui(ui, &mut frame);
        });
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point).len()
    }
}
