//! The frame of every dialog: egui's `Modal`, with a title and a Close button.

use egui::{
    Align, Color32, Context, Id, Layout, Modal, Response, Role, ScrollArea, Sides, Ui, UiKind,
    Vec2, vec2,
};

use super::buttons::{Button, ButtonRow};
use super::text::{Text, translated};
use crate::gui::style::{BODY_TEXT, GAP, LARGE_TEXT, MARGIN, Palette};
use crate::gui::{input, layout};
use crate::words::{Message, msg};

/// As wide as a paragraph is easy to read.
const WIDTH: f32 = 600.0;
const PADDING: f32 = 20.0;
/// A window has less only for a moment, while the zoom catches up with its size.
const MIN_ROOM: Vec2 = vec2(420.0, 200.0);
const BACKDROP: Color32 = Color32::from_black_alpha(120);

/// Shows a dialog, and returns whether it is still open. `ui.close()` in `contents` closes it.
pub(crate) fn dialog(
    ctx: &Context,
    id: &str,
    title: Message,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let id = Id::unique(("dialog", id));
    let area = Modal::default_area(id)
        .fade_in(false)
        .role(Role::Dialog)
        .accessible_name(translated(ctx, &title));
    let frame = layout::card_frame(Palette::of_theme(ctx.theme())).inner_margin(PADDING);
    let room =
        (ctx.content_rect().shrink(MARGIN / 2.0).size() - frame.total_margin().sum()).max(MIN_ROOM);

    let shown = Modal::new(id).area(area).frame(frame).backdrop_color(BACKDROP).show(ctx, |ui| {
        ui.set_width(WIDTH.min(room.x));
        ui.set_max_height(room.y);
        if let Some(area) = ui.stack().iter().find(|level| level.kind() == Some(UiKind::Modal)) {
            ctx.accesskit_node_builder(area.unique_id, egui::accesskit::Node::set_modal);
        }
        let close = heading(ui, title);
        ScrollArea::vertical().content_margin(GAP / 2.0).show(ui, |ui| {
            ui.with_layout(Layout::top_down_justified(Align::LEFT), contents);
        });
        take_focus(ui, &close);
        input::is_pressed(&close) || input::key_pressed(ui, egui::Key::Escape)
    });

    let is_dismissed = shown.inner || input::is_pressed(&shown.backdrop_response);
    !is_dismissed && !shown.response.should_close()
}

/// Returns the Close button.
fn heading(ui: &mut Ui, title: Message) -> Response {
    let title = Text::new(title, LARGE_TEXT).bold().rich(ui);
    let sides = Sides::new().shrink_left().wrap();
    let (_, close) =
        sides.show(ui, |ui| ui.label(title), |ui| Button::new(msg!("close")).add_to(ui));
    close
}

/// Gives a widget the focus unless the dialog has it already. That tells a screen reader too.
pub(crate) fn take_focus(ui: &Ui, widget: &Response) {
    let focused = ui.memory(egui::Memory::focused).and_then(|id| ui.read_response(id));
    if focused.is_none_or(|focused| focused.layer_id != ui.layer_id()) {
        widget.request_focus();
    }
}

/// Asks before something is lost. Returns the answer, or `None` while there is none.
pub(crate) fn confirm(
    ctx: &Context,
    question: Message,
    warning: Message,
    yes: Message,
) -> Option<bool> {
    let mut is_confirmed = false;
    let is_open = dialog(ctx, "confirm", question, |ui| {
        Text::new(warning, BODY_TEXT).left().show(ui);
        ui.add_space(GAP);
        let answer =
            ButtonRow::new([Button::new(msg!("cancel")), Button::new(yes).primary()]).pressed(ui);
        is_confirmed = answer == Some(1);
        if answer.is_some() {
            ui.close();
        }
    });
    if is_open { None } else { Some(is_confirmed) }
}
