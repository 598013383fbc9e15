//! The size of things. Every view is laid out in units of which the window is about 720 high, by
//! cutting strips off a rectangle.

use eframe::egui::{Rect, Vec2, vec2};

pub(super) const MARGIN: f32 = 16.0;
pub(super) const GAP: f32 = 10.0;
/// The height of a button or a row of choices.
pub(super) const CONTROL: f32 = 44.0;

/// The least room that things need side by side, and one above the other.
const WIDE: Vec2 = vec2(900.0, 720.0);
const TALL_PLAY: Vec2 = vec2(600.0, 720.0);
const TALL_LESSON: Vec2 = vec2(720.0, 840.0);

/// The window in layout units.
#[derive(Clone, Copy)]
pub(super) struct Page {
    pub(super) scale: f32,
    pub(super) rect: Rect,
    pub(super) is_wide: bool,
}

impl Page {
    /// `None` for a window that is too small to hold anything.
    pub(super) fn new(window: Rect, learning: bool) -> Option<Page> {
        let is_wide = window.aspect_ratio() >= if learning { 1.08 } else { WIDE.x / WIDE.y };
        let needed = match (is_wide, learning) {
            (true, _) => WIDE,
            (false, false) => TALL_PLAY,
            (false, true) => TALL_LESSON,
        };
        let scale = (window.size() / needed).min_elem();
        (scale > 0.05).then(|| Page { scale, rect: window / scale, is_wide })
    }
}

/// Each `cut_` method returns a strip and leaves the rest.
pub(super) trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    /// A control's height from the top, and a gap after it.
    fn top_row(&mut self) -> Rect;
    fn bottom_row(&mut self) -> Rect;
    /// The middle of it, at most this large.
    fn centred(self, width: f32, height: f32) -> Rect;
    fn largest_square(self) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_top_bottom_at_y(self.top() + height);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_top_bottom_at_y(self.bottom() - height);
        strip
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip;
        (strip, *self) = self.split_left_right_at_x(self.left() + width);
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let strip;
        (*self, strip) = self.split_left_right_at_x(self.right() - width);
        strip
    }

    fn top_row(&mut self) -> Rect {
        self.cut_top(CONTROL + GAP).cut_top(CONTROL)
    }

    fn bottom_row(&mut self) -> Rect {
        self.cut_bottom(CONTROL + GAP).cut_bottom(CONTROL)
    }

    fn centred(self, width: f32, height: f32) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(vec2(width, height)))
    }

    fn largest_square(self) -> Rect {
        self.centred(self.height(), self.width())
    }
}

/// Divides a rectangle from left to right, in proportion to `shares`.
pub(super) fn columns(mut rect: Rect, shares: &[f32], gap: f32) -> Vec<Rect> {
    let unit = (rect.width() - gap * (shares.len() as f32 - 1.0)) / shares.iter().sum::<f32>();
    shares.iter().map(|share| rect.cut_left(share * unit + gap).cut_left(share * unit)).collect()
}

/// [`columns`], for a number of them that is known beforehand.
pub(super) fn split<const N: usize>(rect: Rect, shares: [f32; N], gap: f32) -> [Rect; N] {
    let columns = columns(rect, &shares, gap);
    std::array::from_fn(|index| columns[index])
}

/// Divides a rectangle into equal rows.
pub(super) fn rows<const N: usize>(mut rect: Rect, gap: f32) -> [Rect; N] {
    let height = (rect.height() + gap) / N as f32;
    std::array::from_fn(|_| rect.cut_top(height).cut_top(height - gap))
}
