//! Source code with its lines numbered and its tokens coloured.

use std::ops::Range;

use egui::text::LayoutJob;
use egui::{
    Color32, FontId, Label, Rect, Role, ScrollArea, Sense, StrokeKind, TextFormat, Ui, vec2,
};

use super::buttons::highlight;
use super::text::{Text, describe};
use crate::grading::printable;
use crate::gui::style::{GAP, MEDIUM_LINE, Palette, SMALL_LINE, SMALL_TEXT, THICK_LINE};
use crate::notation::{CodeSyntax, TokenKind, shortened, tokens};
use crate::rules::Player;
use crate::words::verbatim;

/// Nobody reads further, and a whole file may be one line.
const MAX_LINE_TOKENS: usize = 200;
const MAX_TOKEN_CHARS: usize = 300;
const TAB: &str = "    ";
/// How many lines stay in view above a line that is pointed out.
const LINES_ABOVE: usize = 4;
/// The height of a line, as a multiple of the size of its text.
pub(crate) const CODE_LINE_HEIGHT: f32 = SMALL_LINE / SMALL_TEXT;

/// A lesson's listing, or any number of files one after another.
#[derive(Default)]
pub(crate) struct ColouredCode {
    rows: Vec<CodeRow>,
}

enum CodeRow {
    FileName(String),
    Line { number: usize, tokens: Vec<(TokenKind, String)>, look: LineLook },
}

/// How a line stands out from the others.
#[derive(Clone, Copy, Default)]
pub(crate) struct LineLook {
    pub(crate) is_lit: bool,
    pub(crate) is_outlined: bool,
    /// A colour for the whole line, and for a bar before it.
    pub(crate) colour: Option<Color32>,
}

impl ColouredCode {
    /// `lit_line` counts from 1, as an error message does.
    pub(crate) fn add_file(
        &mut self,
        name: &str,
        code: &str,
        syntax: CodeSyntax,
        lit_line: Option<usize>,
    ) {
        self.rows.push(CodeRow::FileName(name.to_owned()));
        self.add_lines(code, syntax, |index| LineLook {
            is_lit: lit_line == Some(index + 1),
            ..LineLook::default()
        });
    }

    /// `look_of` gets the index of each line.
    pub(crate) fn add_lines(
        &mut self,
        code: &str,
        syntax: CodeSyntax,
        look_of: impl Fn(usize) -> LineLook,
    ) {
        let mut lines = vec![Vec::new()];
        for (kind, token) in tokens(code.trim_end(), syntax) {
            // A comment or a space may run over several lines.
            for (index, part) in token.split('\n').enumerate() {
                lines.extend((index > 0).then(Vec::new));
                if let Some(line) = lines.last_mut().filter(|line| line.len() < MAX_LINE_TOKENS) {
                    line.push((
                        kind,
                        printable(&shortened(part, MAX_TOKEN_CHARS).replace('\t', TAB)),
                    ));
                }
            }
        }
        for (index, tokens) in lines.into_iter().enumerate() {
            self.rows.push(CodeRow::Line { number: index + 1, tokens, look: look_of(index) });
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The row to start at: a little above the first lit line, or else the top.
    pub(crate) fn first_row_to_see(&self) -> usize {
        let is_lit = |row: &CodeRow| matches!(row, CodeRow::Line { look, .. } if look.is_lit);
        self.rows.iter().position(is_lit).unwrap_or(0).saturating_sub(LINES_ABOVE)
    }

    /// Fills `ui` with text of this size. If `top_row` is given, it scrolls to that.
    /// Returns the rows that are in view.
    pub(crate) fn show(&self, ui: &mut Ui, size: f32, top_row: Option<usize>) -> Range<usize> {
        let height = (CODE_LINE_HEIGHT * size).round();
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = height;
        let mut area =
            ScrollArea::both().id_salt("coloured code").min_scrolled_height(0.0).auto_shrink(false);
        if let Some(row) = top_row {
            let furthest = (self.rows.len() as f32 * height - ui.available_height()).max(0.0);
            area = area.scroll_offset(vec2(0.0, (row as f32 * height).min(furthest)));
        }
        let show_rows = |ui: &mut Ui, rows: Range<usize>| {
            let top_of_code = ui.cursor().top() - rows.start as f32 * height;
            for row in &self.rows[rows] {
                show_row(ui, row, size);
            }
            top_of_code
        };
        // A listing is laid out whole, so that a screen reader finds all of it. A file may be huge.
        let is_listing = !matches!(self.rows.first(), Some(CodeRow::FileName(_)));
        let shown = if is_listing {
            area.show(ui, |ui| show_rows(ui, 0..self.rows.len()))
        } else {
            area.show_rows(ui, height, self.rows.len(), show_rows)
        };
        let row_at = |y: f32| (((y - shown.inner) / height).round() as usize).min(self.rows.len());
        let in_view = shown.inner_rect.intersect(ui.clip_rect());
        row_at(in_view.top())..row_at(in_view.bottom().max(in_view.top()))
    }
}

fn show_row(ui: &mut Ui, row: &CodeRow, size: f32) {
    let palette = Palette::of(ui);
    let top = ui.cursor().top();
    let band = Rect::from_x_y_ranges(
        ui.clip_rect().left()..=ui.clip_rect().right() - THICK_LINE,
        top..=top + ui.spacing().interact_size.y,
    );
    let label = match row {
        CodeRow::FileName(name) => {
            ui.painter().rect_filled(band, GAP / 2.0, palette.well);
            Label::new(Text::code(format_args!(" {name}"), size).rich(ui))
        }
        CodeRow::Line { number, tokens, look } => {
            paint_look(ui, band, *look);
            let mut job = LayoutJob::single_section(
                format!("{number:>3} "),
                code_format(size, palette.muted),
            );
            for (kind, token) in tokens {
                job.append(
                    token,
                    0.0,
                    code_format(size, look.colour.unwrap_or(colour_of(*kind, palette))),
                );
            }
            Label::new(job)
        }
    };
    ui.horizontal(|ui| ui.add(label.extend()));
}

fn paint_look(ui: &Ui, band: Rect, look: LineLook) {
    let palette = Palette::of(ui);
    if look.is_lit {
        highlight(ui, band);
    } else if look.is_outlined {
        ui.painter().rect(
            band,
            GAP,
            palette.well,
            (MEDIUM_LINE, palette.muted),
            StrokeKind::Inside,
        );
    }
    if let Some(colour) = look.colour {
        ui.painter().rect_filled(band.with_max_x(band.left() + 2.0 * THICK_LINE), 0.0, colour);
    }
}

/// One line with no number, at the left of `rect`. It is for a view that places each line itself.
pub(crate) fn coloured_line(ui: &Ui, rect: Rect, code: &str, syntax: CodeSyntax, size: f32) {
    let mut job = LayoutJob::default();
    for (kind, token) in tokens(code, syntax) {
        job.append(token, 0.0, code_format(size, colour_of(kind, Palette::of(ui))));
    }
    let galley = ui.painter().layout_job(job);
    let corner = rect.left_center() - vec2(0.0, galley.size().y / 2.0);
    ui.painter().galley(corner, galley, Color32::PLACEHOLDER);
    let response = ui.interact(rect, ui.next_auto_id().with("code"), Sense::hover());
    describe(&response, Role::Label, || verbatim(code));
}

fn code_format(size: f32, colour: Color32) -> TextFormat {
    TextFormat::simple(FontId::monospace(size), colour)
}

fn colour_of(kind: TokenKind, palette: &Palette) -> Color32 {
    match kind {
        TokenKind::Keyword => palette.mark(Player::X),
        TokenKind::Number => palette.mark(Player::O),
        TokenKind::Quoted | TokenKind::TripleQuoted => palette.good,
        TokenKind::Comment => palette.muted,
        TokenKind::Space | TokenKind::Other => palette.ink,
    }
}
