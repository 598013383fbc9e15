//! Buttons, rows of choices and switches.

use eframe::egui::{CursorIcon, Id, Rect, Response, Role, Sense, Shape, Stroke, WidgetInfo, vec2};

use super::canvas::CORNER;
use super::{Canvas, Text};
use crate::gui::layout::{Cut, columns};

const BUTTON_TEXT: f32 = 19.0;

#[derive(Clone, Copy)]
pub(crate) struct Button<'a> {
    text: &'a str,
    /// What it stays known by when its text changes, so that it keeps the keyboard's focus.
    id: &'a str,
    primary: bool,
    enabled: bool,
}

impl<'a> Button<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Button { text, id: text, primary: false, enabled: true }
    }

    pub(crate) fn id(self, id: &'a str) -> Self {
        Button { id, ..self }
    }

    pub(crate) fn primary(self) -> Self {
        Button { primary: true, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Button { enabled, ..self }
    }
}

impl Canvas<'_> {
    /// A place that can be pressed, with a ring around it while it has the keyboard's focus.
    pub(crate) fn pressable(
        &self,
        rect: Rect,
        id: &str,
        radius: f32,
        info: &WidgetInfo,
    ) -> Response {
        let sense = if info.enabled { Sense::click() } else { Sense::hover() };
        let response = self.interact(rect, Id::unique((self.ui.layer_id(), id)), sense);
        response.widget_info(|| info.clone());
        if !info.enabled {
            self.ui
                .ctx()
                .accesskit_node_builder(response.id, eframe::egui::accesskit::Node::set_disabled);
            return response;
        }
        if response.has_focus() {
            self.outline(rect.expand(5.0), radius + 5.0, 3.0, self.palette.ink);
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    /// Returns whether it was pressed.
    pub(crate) fn button(&self, rect: Rect, button: Button) -> bool {
        let info = WidgetInfo::labeled(Role::Button, button.enabled, button.text);
        let response = self.pressable(rect, button.id, CORNER, &info);
        let (palette, text) = (self.palette, Text::new(button.text, BUTTON_TEXT));
        let text = if !button.enabled {
            self.fill(rect, CORNER, palette.page);
            self.outline(rect, CORNER, 1.2, palette.well);
            text.colour(palette.muted)
        } else if button.primary {
            self.fill(rect, CORNER, if response.hovered() { palette.muted } else { palette.ink });
            text.bold().colour(palette.page)
        } else {
            self.fill(rect, CORNER, if response.hovered() { palette.well } else { palette.card });
            self.outline(rect, CORNER, 1.2, palette.edge);
            text
        };
        self.text(rect.shrink2(vec2(3.0, 4.0)), &text);
        response.clicked()
    }

    /// A row of choices, one of them `current`. Returns the one that was pressed.
    pub(crate) fn choices<T: Copy + PartialEq>(
        &self,
        rect: Rect,
        options: &[(T, &str)],
        current: T,
    ) -> Option<T> {
        let radius = rect.height() / 2.0;
        self.fill(rect, radius, self.palette.well);
        let mut pressed = None;
        let widths: Vec<f32> =
            options.iter().map(|(_, name)| 4.0 + name.chars().count() as f32).collect();
        for (&(option, name), rect) in options.iter().zip(columns(rect.shrink(3.0), &widths, 0.0)) {
            let is_current = option == current;
            let info = WidgetInfo::selected(Role::Button, true, is_current, name);
            let response = self.pressable(rect, &format!("{} {name}", options[0].1), radius, &info);
            let mut text = Text::small(name);
            if is_current {
                self.fill(rect, radius, self.palette.ink);
                text = text.bold().colour(self.palette.page);
            } else if response.hovered() {
                self.fill(rect, radius, self.palette.card);
            }
            self.text(rect, &text);
            pressed = pressed.or(response.clicked().then_some(option));
        }
        pressed
    }

    /// A box to tick. Returns whether it was pressed.
    pub(crate) fn switch(&self, mut rect: Rect, name: &str, is_on: bool) -> bool {
        let info = WidgetInfo::selected(Role::CheckBox, true, is_on, name);
        let response = self.pressable(rect, name, CORNER, &info);
        let centre = rect.cut_left(36.0).center();
        let tick_box = Rect::from_center_size(centre, vec2(24.0, 24.0));
        self.fill(tick_box, 6.0, if is_on { self.palette.ink } else { self.palette.card });
        self.outline(tick_box, 6.0, 2.0, self.palette.ink);
        if is_on {
            let tick = [vec2(-6.5, 0.0), vec2(-2.0, 5.0), vec2(6.5, -5.0)].map(|at| centre + at);
            self.add(Shape::line(tick.to_vec(), Stroke::new(3.0, self.palette.page)));
        }
        self.text(rect, &Text::small(name).left());
        response.clicked()
    }
}
