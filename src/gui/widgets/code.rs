//! Source code with its lines numbered and its tokens coloured. Only the lines in view are drawn.

use egui::text::LayoutJob;
use egui::{Color32, FontId, Label, Rect, ScrollArea, TextFormat, Ui, vec2};

use super::buttons::highlight;
use super::text::Text;
use crate::grading::printable;
use crate::gui::style::{GAP, Palette, SMALL_LINE, SMALL_TEXT};
use crate::notation::{CodeSyntax, TokenKind, shortened, tokens};
use crate::rules::Player;

/// Nobody reads further, and a whole file may be one line.
const MAX_LINE_TOKENS: usize = 200;
const MAX_TOKEN_CHARS: usize = 300;
const TAB: &str = "    ";
/// How many lines stay in view above a line that is pointed out.
const LINES_ABOVE: usize = 4;

/// Any number of files, one after another.
#[derive(Default)]
pub(crate) struct ColouredCode {
    rows: Vec<CodeRow>,
    lit_row: Option<usize>,
}

enum CodeRow {
    FileName(String),
    Line { number: usize, tokens: Vec<(TokenKind, String)> },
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
        self.lit_row = self.lit_row.or(lit_line.map(|line| self.rows.len() + line));
        self.rows.push(CodeRow::FileName(name.to_owned()));
        self.rows.extend((1..).zip(lines).map(|(number, tokens)| CodeRow::Line { number, tokens }));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Fills `ui`. With `is_new` it scrolls to the lit line, or else to the top.
    pub(crate) fn show(&self, ui: &mut Ui, is_new: bool) {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = SMALL_LINE;
        let mut area =
            ScrollArea::both().id_salt("coloured code").min_scrolled_height(0.0).auto_shrink(false);
        if is_new {
            let top_row = self.lit_row.unwrap_or(0).saturating_sub(LINES_ABOVE);
            area = area.scroll_offset(vec2(0.0, top_row as f32 * SMALL_LINE));
        }
        area.show_rows(ui, SMALL_LINE, self.rows.len(), |ui, rows| {
            for index in rows {
                let band = Rect::from_x_y_ranges(
                    ui.clip_rect().x_range(),
                    ui.cursor().top()..=ui.cursor().top() + SMALL_LINE,
                );
                let label = match &self.rows[index] {
                    CodeRow::FileName(name) => {
                        ui.painter().rect_filled(band, GAP / 2.0, Palette::of(ui).well);
                        Label::new(Text::code(format_args!(" {name}"), SMALL_TEXT).rich(ui))
                    }
                    CodeRow::Line { number, tokens } => {
                        Label::new(coloured_line(Palette::of(ui), *number, tokens))
                    }
                };
                if self.lit_row == Some(index) {
                    highlight(ui, band);
                }
                ui.horizontal(|ui| ui.add(label.extend()));
            }
        });
    }
}

fn coloured_line(palette: &Palette, number: usize, tokens: &[(TokenKind, String)]) -> LayoutJob {
    let format = |colour| TextFormat::simple(FontId::monospace(SMALL_TEXT), colour);
    let mut job = LayoutJob::single_section(format!("{number:>3} "), format(palette.muted));
    for (kind, token) in tokens {
        job.append(token, 0.0, format(colour_of(*kind, palette)));
    }
    job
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
