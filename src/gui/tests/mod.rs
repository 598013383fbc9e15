//! Tests that drive the real App through `egui_kittest`, with no display.

mod code;
mod computer;
mod cube;
mod files;
mod fit;
mod grade;
mod history;
mod keyboard;
mod language;
mod layout;
mod lessons;
mod monkey;
mod picture;
mod play;
mod presses;
mod puzzles;
mod review;
mod set_up;
mod subpages;

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use clap::Parser;
use egui::{
    Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Rect, Role, Vec2, ViewportCommand,
    vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;

use super::app::App;
use super::context::Request;
use super::model::Model;
use super::options::WindowOptions;
use super::sounds::Sound;
use crate::notation::plain;
use crate::rules::{Place, Square};
use crate::storage::Store;

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(40);
const FRAME_SECONDS: f64 = 0.05;
/// Two clicks this far apart are not a double click.
const PAUSE_SECONDS: f64 = 1.0;

/// The App in a pretended window. Its size is in pixels, and all else is in egui's points.
struct Window {
    // Before the folder, so that the last save ends before the folder is removed.
    harness: Harness<'static, App>,
    folder: Option<TempDir>,
    size: Vec2,
    time: f64,
    last_click: Pos2,
    /// What the App has asked of the window system.
    viewport_commands: Vec<ViewportCommand>,
    sounds: Receiver<Sound>,
    /// What it has put on the clipboard.
    copied: Vec<String>,
}

impl Window {
    fn open(flags: &str) -> Window {
        let folder = tempfile::tempdir().unwrap();
        let mut window = Window::open_in(folder.path(), flags);
        window.folder = Some(folder);
        window
    }

    fn open_in(folder: &Path, flags: &str) -> Window {
        let options =
            WindowOptions::parse_from(["tictactoe"].into_iter().chain(flags.split_whitespace()));
        let size = vec2(1280.0, 720.0);
        let builder = Harness::builder().with_size(size).with_step_dt(0.001).with_max_steps(20);
        let folder = folder.to_owned();
        let (speaker, sounds) = mpsc::channel();
        let harness = builder.build_eframe(move |creation| {
            let (store, loaded) = Store::open(Some(folder), || {});
            App::new(creation, &options, store, loaded, speaker)
        });
        // The harness turns animation off.
        crate::gui::style::apply_settings(&harness.ctx, &harness.state().model.settings);
        let time = harness.ctx.input(|input| input.time);
        let mut window = Window {
            harness,
            folder: None,
            size,
            time,
            last_click: Pos2::ZERO,
            viewport_commands: Vec::new(),
            sounds,
            copied: Vec::new(),
        };
        window.settle();
        window
    }

    fn model(&self) -> &Model {
        &self.harness.state().model
    }

    fn apply(&mut self, request: impl Into<Request>) {
        let ctx = self.harness.ctx.clone();
        self.harness.state_mut().apply(&ctx, request);
    }

    fn step(&mut self) {
        self.time += FRAME_SECONDS;
        self.harness.input_mut().time = Some(self.time);
        self.harness.set_size(self.size / self.harness.ctx.zoom_factor());
        self.harness.step();
        for viewport in self.harness.output().viewport_output.values() {
            self.viewport_commands.extend(viewport.commands.iter().cloned());
        }
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copied.push(text.clone());
            }
        }
    }

    fn steps(&mut self, count: usize) {
        (0..count).for_each(|_| self.step());
    }

    fn settle(&mut self) {
        self.steps(3);
    }

    fn resize(&mut self, size: impl Into<Vec2>) {
        self.size = size.into();
        self.settle();
    }

    /// Runs frames until background work has brought about `is_done`.
    fn wait_until(&mut self, is_done: impl Fn(&Window) -> bool) {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            if is_done(self) {
                return self.settle();
            }
            std::thread::sleep(Duration::from_millis(2));
            self.step();
        }
        panic!("gave up waiting; the window says {:?}", self.texts());
    }

    fn wait_for(&mut self, words: &str) {
        self.wait_until(|window| window.says(words));
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    fn button(pos: Pos2, pressed: bool) -> Event {
        Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }
    }

    fn click_at(&mut self, pos: Pos2) {
        self.slide(pos, pos);
    }

    /// Presses at one point and lets go at another.
    fn slide(&mut self, from: Pos2, to: Pos2) {
        if self.last_click.distance(from) < 50.0 {
            self.time += PAUSE_SECONDS;
        }
        self.last_click = from;
        self.harness
            .input_mut()
            .events
            .extend([Event::PointerMoved(from), Window::button(from, true)]);
        if from != to {
            self.step();
            self.harness.input_mut().events.push(Event::PointerMoved(to));
            self.step();
        }
        self.send([Window::button(to, false)]);
    }

    /// The button or switch with this name, or else the one whose name starts with it.
    fn rect(&self, name: &str) -> Rect {
        let controls = || {
            [Role::Button, Role::CheckBox]
                .into_iter()
                .flat_map(|role| self.harness.query_all_by_role(role))
        };
        let label = |node: &egui_kittest::Node| node.accesskit_node().label().unwrap_or_default();
        let exact = controls().filter(|node| label(node) == name).last();
        let found = exact.or_else(|| controls().find(|node| label(node).starts_with(name)));
        found.unwrap_or_else(|| panic!("no {name:?} among {:?}", self.texts())).rect()
    }

    fn click(&mut self, name: &str) {
        self.click_at(self.rect(name).center());
    }

    fn click_all(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    fn square(&self, index: usize) -> Rect {
        self.rect(&format!("{},", Square::from_index(index).unwrap()))
    }

    fn play(&mut self, squares: &[usize]) {
        for &index in squares {
            self.click_at(self.square(index).center());
        }
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.press_with(Modifiers::NONE, key);
        }
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.send(Window::keystroke(modifiers, key, None));
    }

    fn keystroke(modifiers: Modifiers, key: Key, physical_key: Option<Key>) -> [Event; 2] {
        [true, false].map(|pressed| Event::Key {
            key,
            physical_key,
            pressed,
            repeat: false,
            modifiers,
        })
    }

    fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
    }

    fn copy(&mut self) -> String {
        self.copied.clear();
        self.send([Event::Copy]);
        self.copied.pop().expect("something was copied")
    }

    /// All that a screen reader can read.
    fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive();
        nodes
            .filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value()))
            .collect()
    }

    fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        assert!(self.says(words), "no {words:?} in {:#?}", self.texts());
    }

    fn board(&self) -> String {
        plain(&self.model().play.game().diagram())
    }

    /// Lets any motion end, and checks that the layout is settled and no further frame is asked for.
    #[track_caller]
    fn assert_rests(&mut self) {
        self.steps(40);
        let delays =
            self.harness.output().viewport_output.values().map(|viewport| viewport.repaint_delay);
        assert_eq!(delays.min(), Some(Duration::MAX), "{:?}", self.harness.ctx.repaint_causes());
        assert_eq!(self.harness.output().platform_output.num_completed_passes, 1);
    }
}
