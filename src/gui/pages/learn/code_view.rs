//! A listing in a lesson's card, with the running line lit and the variables below it.

use std::ops::Range;

use egui::style::ScrollStyle;
use egui::{Align, Color32, Frame, Id, Layout, Ui, UiBuilder, vec2};

use crate::gui::context::ViewContext;
use crate::gui::layout;
use crate::gui::style::{BODY_TEXT, CONTROL, GAP, Palette, SMALL_TEXT, THICK_LINE};
use crate::gui::widgets::{Button, CODE_LINE_HEIGHT, ColouredCode, LineLook, Text};
use crate::lessons::{Listing, ListingLine, ListingName, ListingStep, MAX_LINE_CHARS};
use crate::notation::CodeLanguage;
use crate::words::msg;

/// In less room, the variables would leave none for the code.
const MIN_HEIGHT: f32 = 120.0;
const MAX_TEXT_SIZE: f32 = 30.0;
/// The text is no larger than leaves this many lines in view.
const MIN_LINES: f32 = 15.0;
/// The characters that a line's number takes, and one more for the scroll bar.
const MARGIN_CHARS: usize = 5;
/// The lines that stay in view below the running one.
const LINES_BELOW: usize = 2;

/// A listing at one of its steps.
pub(super) struct CodeView {
    topic: ListingName,
    variant: Option<&'static str>,
    /// `None` while it would give an answer away.
    step: Option<ListingStep>,
    /// A call that waits for the running line.
    pub(super) caller: Option<ListingStep>,
}

impl CodeView {
    pub(super) fn new(
        topic: ListingName,
        variant: Option<&'static str>,
        step: Option<ListingStep>,
    ) -> CodeView {
        CodeView { topic, variant, step, caller: None }
    }

    /// The listing, above the variables and Copy code.
    pub(super) fn show(&self, ui: &mut Ui, cx: &mut ViewContext) {
        layout::at_least(ui, "listing", MIN_HEIGHT, |ui| self.fill(ui, cx));
    }

    fn fill(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let language = cx.model.settings.code_language;
        let listing = Listing::of(self.topic, language, self.variant);
        let copy = Button::new(msg!("copy-code"));
        let show_row = |ui: &mut Ui| {
            let size = vec2((ui.available_width() - copy.width(ui) - GAP).max(0.0), CONTROL);
            ui.allocate_ui_with_layout(size, layout::FILLING, |ui| {
                show_values(ui, self.step.as_ref(), language, BODY_TEXT);
            });
            copy.show(ui)
        };
        let is_copy_pressed = layout::below(ui, "values", |ui| ui.horizontal(show_row).inner);
        let in_view = self.show_listing(&mut code_area(ui), &listing, language);
        // All of a listing together may be the homework, so only the lines in view are copied.
        if is_copy_pressed {
            let lines = listing.shown().take(in_view.end).skip(in_view.start);
            let notice = msg!("copied-lines", first = in_view.start + 1, last = in_view.end);
            cx.copy(lines.flat_map(|(code, _)| [code, "\n"]).collect(), notice);
        }
    }

    /// Returns the lines that are in view.
    fn show_listing(&self, ui: &mut Ui, listing: &Listing, language: CodeLanguage) -> Range<usize> {
        let lines: Vec<&ListingLine> = listing.shown().map(|(_, line)| line).collect();
        let longest = listing.shown().map(|(code, _)| code.len()).max().unwrap_or(0);
        let by_width = SMALL_TEXT * ui.available_width() / width_of_lines(ui, longest);
        let by_height =
            ui.available_height() / (MIN_LINES.min(lines.len() as f32) * CODE_LINE_HEIGHT);
        let size = by_width.min(by_height).clamp(SMALL_TEXT, MAX_TEXT_SIZE).floor();
        let in_view = (ui.available_height() / (CODE_LINE_HEIGHT * size).round()) as usize;

        // What alpha-beta adds is no bug.
        let palette = Palette::of(ui);
        let added = if self.topic == ListingName::Minimax { palette.good } else { palette.bad };
        let mut code = ColouredCode::default();
        code.add_lines(&listing.shown_text(), language.syntax(), |index| LineLook {
            is_lit: is_at(lines[index], self.step.as_ref()),
            is_outlined: is_at(lines[index], self.caller.as_ref()),
            colour: lines[index].is_added.then_some(added),
        });
        // The scroll bar lies over the code, to take no room from it.
        ui.spacing_mut().scroll = ScrollStyle {
            floating_allocated_width: 0.0,
            dormant_handle_opacity: 1.0,
            foreground_color: true,
            floating_width: THICK_LINE + 1.0,
            kinetic: ui.spacing().scroll.kinetic,
            ..ScrollStyle::thin()
        };
        let line = self.line_to_see(ui, &lines, language);
        code.show(ui, size, line.map(|line| top_line(&lines, line, in_view)))
    }

    /// The line to scroll to when anything has changed. Otherwise the rest can be read in peace.
    fn line_to_see(
        &self,
        ui: &Ui,
        lines: &[&ListingLine],
        language: CodeLanguage,
    ) -> Option<usize> {
        let id = Id::unique("the view of the code");
        let before: Option<ScrollTarget> = ui.data(|data| data.get_temp(id));
        let step = Id::unique((self.topic, &self.step, language.name()));
        let is_on_bug = before.is_some_and(|before| {
            before.step == step && (before.is_on_bug || before.variant != self.variant)
        });
        let now =
            ScrollTarget { step, variant: self.variant, is_on_bug, room: ui.available_size() };
        ui.data_mut(|data| data.insert_temp(id, now));

        let added = lines.iter().position(|line| line.is_added && is_on_bug);
        let running = lines.iter().position(|line| is_at(line, self.step.as_ref()));
        added.or(running).filter(|_| before != Some(now))
    }
}

/// All that decides where the listing is scrolled to.
#[derive(Clone, Copy, PartialEq)]
struct ScrollTarget {
    step: Id,
    variant: Option<&'static str>,
    /// A bug was switched on since the last step, so its line is the one to see.
    is_on_bug: bool,
    room: egui::Vec2,
}

/// The first line to have in view, so that the whole function round `line` is. In a function that is
/// too long, the view starts at its head and moves down only when `line` needs that.
fn top_line(lines: &[&ListingLine], line: usize, in_view: usize) -> usize {
    let is_blank = |&index: &usize| lines[index].code.is_empty();
    let start = (0..line).rfind(is_blank).map_or(0, |blank| blank + 1);
    let end = (line..lines.len()).find(is_blank).unwrap_or(lines.len());
    let last_needed = end.min(line + 1 + LINES_BELOW);
    start.min(end.saturating_sub(in_view)).max(last_needed.saturating_sub(in_view)).min(line)
}

/// The variables of a step, in one row.
pub(super) fn show_values(
    ui: &mut Ui,
    step: Option<&ListingStep>,
    language: CodeLanguage,
    size: f32,
) {
    let values = step.iter().flat_map(|step| &step.values);
    let values = values.map(|(name, value)| format!("{name} = {}", value.written_in(language)));
    let words = values.collect::<Vec<_>>().join("   ");
    let fill = if words.is_empty() { Color32::TRANSPARENT } else { Palette::of(ui).well };
    let frame = Frame::new().fill(fill).corner_radius(GAP);
    frame.show(ui, |ui| Text::code(words, size).at_least(CONTROL).show(ui));
}

/// What is left of a card, with its margins, which the longest line needs too.
pub(super) fn code_area(card: &mut Ui) -> Ui {
    let room = card.available_rect_before_wrap().expand2(vec2(GAP, 0.0));
    card.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::LEFT)))
}

/// The width of the longest line of any listing, in the smallest text.
pub(super) fn listing_width(ui: &Ui) -> f32 {
    width_of_lines(ui, MAX_LINE_CHARS)
}

fn width_of_lines(ui: &Ui, chars: usize) -> f32 {
    Text::code("0".repeat(chars + MARGIN_CHARS), SMALL_TEXT).width(ui)
}

fn is_at(line: &ListingLine, step: Option<&ListingStep>) -> bool {
    step.is_some_and(|step| line.step == Some(step.label))
}
