//! What counts as a click or a key press, by mouse, by finger or on any layout of keyboard.
//!
//! Children press slowly, slide, and click twice. So:
//! - a press and a release on the same thing is a click, however long and far it went;
//! - the second half of a double click does nothing, except on a button that steps.

use std::collections::{BTreeMap, VecDeque};

use egui::{
    Context, Event, Key, Modifiers, Plugin, PointerButton, Pos2, RawInput, Response, TouchId,
    TouchPhase, Ui, Vec2,
};

/// A hand that slips by fewer points than this has not moved at all.
const SLIP: f32 = 24.0;
const DOUBLE_CLICK_SECONDS: f64 = 0.5;

/// A press of the pointer, from the moment when it went down.
#[derive(Clone, Copy)]
struct Press {
    start: Pos2,
    /// Where it is now, or where it was let go.
    end: Pos2,
    /// Whether it ever went further than a slip.
    has_strayed: bool,
    /// Whether it is the second half of a double click.
    is_repeat: bool,
}

impl Press {
    fn move_to(&mut self, point: Pos2) {
        self.end = point;
        self.has_strayed |= self.start.distance(point) > SLIP;
    }

    /// The thing that it began and ended on. `thing_at` says what lies under a point.
    fn target<T: PartialEq>(self, thing_at: impl Fn(Pos2) -> Option<T>) -> Option<T> {
        let first = thing_at(self.start)?;
        let has_stayed = self.start.distance(self.end) <= SLIP;
        if has_stayed || thing_at(self.end).as_ref() == Some(&first) { Some(first) } else { None }
    }
}

/// Sees all input before egui does, and follows the presses in it.
#[derive(Default)]
struct PressTracker {
    touches: TouchTracker,
    /// Input that waits for a later frame.
    waiting: VecDeque<Event>,
    held: Option<Press>,
    /// The press that ended in this frame.
    ended: Option<Press>,
    /// When the last click ended, and on which pixel it began. Pixels outlast a change of zoom.
    last_click: Option<(f64, Pos2)>,
}

pub(crate) fn install(ctx: &Context) {
    ctx.add_plugin(PressTracker::default());
    // egui then reports every release to the widget that was pressed, and we judge it.
    ctx.options_mut(|options| {
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = f32::INFINITY;
    });
}

impl Plugin for PressTracker {
    fn debug_name(&self) -> &'static str {
        "presses"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| ctx.input(|before| before.time));
        self.waiting.extend(input.events.drain(..).map(with_digit_row));
        self.ended = None;
        // egui sees one click a frame, so what follows a release waits for the next frame.
        while let Some(event) = self.waiting.pop_front() {
            let tap = self.touches.tap_ended_by(&event, now);
            let is_release = tap.is_some()
                || matches!(
                    event,
                    Event::PointerButton { pressed: false, .. } | Event::Key { pressed: false, .. }
                );
            for event in [event].into_iter().chain(tap.into_iter().flatten()) {
                self.follow(&event, now, ctx.zoom_factor());
                input.events.push(event);
            }
            if is_release {
                break;
            }
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

impl PressTracker {
    fn follow(&mut self, event: &Event, now: f64, zoom: f32) {
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                let is_repeat = self.last_click.is_some_and(|(time, pixel)| {
                    now - time <= DOUBLE_CLICK_SECONDS && pos.distance(pixel / zoom) <= SLIP
                });
                self.held = Some(Press { start: pos, end: pos, has_strayed: false, is_repeat });
            }
            Event::PointerButton {
                pos, button: PointerButton::Primary, pressed: false, ..
            } => {
                let Some(mut press) = self.held.take() else { return };
                press.move_to(pos);
                if !press.is_repeat {
                    self.last_click = Some((now, press.start * zoom));
                }
                self.ended = Some(press);
            }
            Event::PointerMoved(pos) => {
                if let Some(press) = &mut self.held {
                    press.move_to(pos);
                }
            }
            // A finger's press is given again, whole, when it lifts.
            Event::Touch { phase: egui::TouchPhase::End, .. } => self.held = None,
            Event::Key { pressed: true, .. } => self.last_click = None,
            _ => {}
        }
    }
}

fn ended_press(ctx: &Context) -> Option<Press> {
    ctx.with_plugin(|presses: &mut PressTracker| presses.ended)?
}

/// The place on a board that was clicked in this frame. `place_at` says what lies under a point.
pub(crate) fn clicked<T: PartialEq>(ui: &Ui, place_at: impl Fn(Pos2) -> Option<T>) -> Option<T> {
    let press = ended_press(ui.ctx())?;
    if press.is_repeat {
        return None;
    }
    press.target(|point| place_at(in_reach(ui, point)?))
}

/// Whether the pointer is being dragged, or a drag ended in this frame.
pub(crate) fn is_drag(ui: &Ui) -> bool {
    let press = ui.ctx().with_plugin(|presses: &mut PressTracker| presses.held.or(presses.ended));
    press.flatten().is_some_and(|press| press.has_strayed)
}

/// Where the pointer is, unless a dialog covers `ui`.
pub(crate) fn pointer(ui: &Ui) -> Option<Pos2> {
    in_reach(ui, ui.input(|input| input.pointer.hover_pos())?)
}

fn in_reach(ui: &Ui, point: Pos2) -> Option<Pos2> {
    // A point a little way into its pixel cannot be rounded to the wrong side of a grid line.
    let inside_pixel = point + Vec2::splat(0.25 / ui.pixels_per_point());
    (ui.is_enabled() && ui.clip_rect().contains(point)).then_some(inside_pixel)
}

/// Whether a widget was pressed. A double click presses it once.
pub(crate) fn is_pressed(response: &Response) -> bool {
    let is_repeat = ended_press(&response.ctx).is_some_and(|press| press.is_repeat);
    is_stepped(response) && !is_repeat
}

/// Whether a widget was pressed. A double click presses it twice.
pub(crate) fn is_stepped(response: &Response) -> bool {
    if !response.clicked_by(PointerButton::Primary) {
        return is_pressed_without_pointer(response);
    }
    let widget_at = |point| response.rect.contains(point).then_some(response.id);
    ended_press(&response.ctx).and_then(|press| press.target(widget_at)).is_some()
}

/// Whether a row of a list was opened, by a double click or by Enter.
pub(crate) fn is_opened(row: &Response) -> bool {
    let is_double_click = is_stepped(row) && !is_pressed(row);
    is_double_click || row.clicked() && row.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Whether a widget was pressed by key or by screen reader.
pub(crate) fn is_pressed_without_pointer(response: &Response) -> bool {
    response.clicked() && !response.clicked_by(PointerButton::Primary)
}

/// A touch that is this old when another one lands is a hand at rest.
const RESTING_SECONDS: f64 = 0.7;

struct Touch {
    start: Pos2,
    started_at: f64,
    /// The furthest that it has been from its start.
    furthest: Pos2,
}

/// The touches that may yet be taps. egui follows only the first finger, so without this a resting
/// hand would block the rest.
#[derive(Default)]
pub(super) struct TouchTracker(BTreeMap<TouchId, Touch>);

impl TouchTracker {
    /// If `event` lifts a finger, returns its whole press as a mouse would have made it.
    fn tap_ended_by(&mut self, event: &Event, now: f64) -> Option<[Event; 4]> {
        let Event::Touch { id, phase, pos, .. } = *event else { return None };
        match phase {
            TouchPhase::Start => {
                self.0.retain(|_, other| now - other.started_at < RESTING_SECONDS);
                self.0.insert(id, Touch { start: pos, started_at: now, furthest: pos });
            }
            TouchPhase::Move => {
                let touch = self.0.get_mut(&id)?;
                if touch.start.distance(pos) > touch.start.distance(touch.furthest) {
                    touch.furthest = pos;
                }
            }
            TouchPhase::Cancel => {
                self.0.remove(&id);
            }
            TouchPhase::End => {
                let Touch { start, furthest, .. } = self.0.remove(&id)?;
                // The first release lets go of any widget that a resting hand holds.
                return Some([
                    button_event(start, false),
                    button_event(start, true),
                    Event::PointerMoved(furthest),
                    button_event(pos, false),
                ]);
            }
        }
        None
    }
}

fn button_event(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

pub(crate) const DIGITS: [Key; 10] = [
    Key::Num0,
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];

/// What the digits of the keypad mean while Num Lock is off.
const KEYPAD_MOVES: [Key; 9] = [
    Key::Insert,
    Key::End,
    Key::ArrowDown,
    Key::PageDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Home,
    Key::ArrowUp,
    Key::PageUp,
];

const NOT_TYPED: [Key; 4] = [Key::Enter, Key::Escape, Key::PageUp, Key::PageDown];

/// Whether `key` was pressed for `ui`, and not for a dialog above it. Nobody else then gets it.
pub(crate) fn key_pressed(ui: &Ui, key: Key) -> bool {
    // A text field keeps the keys that it has a use for.
    let is_typed = ui.ctx().text_edit_focused() && !NOT_TYPED.contains(&key);
    !is_typed && ui.is_enabled() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Whether Enter was pressed while nothing has the focus, so that it means nothing else.
pub(crate) fn spare_enter(ui: &Ui) -> bool {
    ui.memory(egui::Memory::focused).is_none() && key_pressed(ui, Key::Enter)
}

/// Makes a key of the digit row its digit. On a French keyboard the 6 would be a minus.
fn with_digit_row(mut event: Event) -> Event {
    if let Event::Key { key, physical_key: Some(physical), modifiers, .. } = &mut event
        && DIGITS.contains(physical)
        && modifiers.is_none()
        && !KEYPAD_MOVES.contains(key)
    {
        *key = *physical;
    }
    event
}
