//! Drawing and listening in layout units, which grow and shrink with the window.

use eframe::egui::emath::TSTransform;
use eframe::egui::{
    Color32, Id, Key, Modifiers, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui,
};

use crate::gui::command::Command;
use crate::gui::theme::Palette;

/// The radius of the corners of cards and buttons.
pub(super) const CORNER: f32 = 12.0;

pub(crate) struct Canvas<'a> {
    pub(crate) ui: &'a mut Ui,
    /// The size of one layout unit, in egui's points.
    pub(crate) scale: f32,
    pub(crate) palette: &'static Palette,
    /// Whether keys are meant for this canvas, and not for a dialog above it.
    pub(crate) has_keyboard: bool,
    outbox: &'a mut Vec<Command>,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(ui: &'a mut Ui, scale: f32, outbox: &'a mut Vec<Command>) -> Self {
        Canvas { palette: Palette::of(ui.ctx().theme()), ui, scale, has_keyboard: true, outbox }
    }

    /// Asks for something to be done once the frame is drawn.
    pub(crate) fn send(&mut self, command: impl Into<Command>) {
        self.outbox.push(command.into());
    }

    pub(crate) fn now(&self) -> f64 {
        self.ui.input(|input| input.time)
    }

    pub(crate) fn pressed(&self, key: Key) -> bool {
        self.has_keyboard && self.ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
    }

    pub(crate) fn interact(&self, rect: Rect, id: Id, sense: Sense) -> Response {
        self.ui.interact(rect * self.scale, id, sense)
    }

    /// Where the pointer is, if it is over this canvas.
    pub(crate) fn pointer(&self) -> Option<Pos2> {
        let position = self.ui.input(|input| input.pointer.hover_pos())?;
        self.has_keyboard.then(|| position / self.scale)
    }

    /// Where a widget was clicked or tapped. `None` if it was pressed by key or screen reader.
    pub(crate) fn click_point(&self, response: &Response) -> Option<Pos2> {
        let by_pointer = response.clicked_by(eframe::egui::PointerButton::Primary);
        response.interact_pointer_pos().filter(|_| by_pointer).map(|point| point / self.scale)
    }

    pub(crate) fn pixels_per_unit(&self) -> f32 {
        self.scale * self.ui.ctx().pixels_per_point()
    }

    pub(crate) fn add(&self, mut shape: Shape) {
        shape.transform(TSTransform::from_scaling(self.scale));
        self.ui.painter().add(shape);
    }

    pub(crate) fn fill(&self, rect: Rect, radius: f32, colour: Color32) {
        self.ui.painter().rect_filled(rect * self.scale, radius * self.scale, colour);
    }

    pub(crate) fn outline(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        let stroke = Stroke::new(width * self.scale, colour);
        self.ui.painter().rect_stroke(
            rect * self.scale,
            radius * self.scale,
            stroke,
            StrokeKind::Inside,
        );
    }

    pub(crate) fn card(&self, rect: Rect) {
        self.fill(rect, CORNER, self.palette.card);
        self.outline(rect, CORNER, 1.2, self.palette.edge);
    }

    pub(crate) fn dot(&self, centre: Pos2, radius: f32, colour: Color32) {
        self.add(Shape::circle_filled(centre, radius, colour));
    }

    pub(crate) fn thin_line(&self, ends: [Pos2; 2], width: f32, colour: Color32) {
        self.add(Shape::line_segment(ends, Stroke::new(width, colour)));
    }

    /// A line with round ends.
    pub(crate) fn line(&self, ends: [Pos2; 2], width: f32, colour: Color32) {
        // Not `thin_line`, which egui moves onto whole pixels and so away from the round ends.
        self.add(Shape::line(ends.to_vec(), Stroke::new(width, colour)));
        for end in ends {
            self.dot(end, width / 2.0, colour);
        }
    }
}
