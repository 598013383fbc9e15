//! The small pictures beside the words of the main buttons, for a child who cannot read those yet.
//! Each is a character of a font that is built in.

use egui::{Atom, AtomExt, Atoms, Color32, FontId, RichText, Ui, vec2};

use super::text::Text;
use crate::gui::style::icon_font;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    New,
    Undo,
    Redo,
    Hint,
    Review,
    Again,
    Back,
    Next,
    Friends,
    Computer,
    Pause,
    Play,
    Star,
}

const ICON_SIZE: f32 = 22.0;
/// Between an icon and its words.
const ICON_GAP: f32 = 8.0;

impl Icon {
    fn character(self) -> char {
        match self {
            Icon::New => '✚',
            Icon::Undo => '⮪',
            Icon::Redo => '⮫',
            Icon::Hint => '💡',
            Icon::Review => '🔍',
            Icon::Again => '↺',
            Icon::Back => '⬅',
            Icon::Next => '➡',
            Icon::Friends => '👥',
            Icon::Computer => '💻',
            Icon::Pause => '⏸',
            Icon::Play => '▶',
            Icon::Star => '★',
        }
    }
}

/// The width that an icon adds to a button. It is the same for all, so a button may change its icon.
pub(super) fn icon_width(icon: Option<Icon>) -> f32 {
    icon.map_or(0.0, |_| ICON_SIZE + ICON_GAP)
}

/// What one of egui's buttons shows: any icon and then the words, in the middle.
pub(super) fn centred_label(
    ui: &Ui,
    icon: Option<Icon>,
    words: Text,
    colour: Color32,
) -> Atoms<'static> {
    let mut atoms = Atoms::new(Atom::grow());
    if let Some(icon) = icon {
        atoms.push_right(
            RichText::new(icon.character()).font(FontId::new(ICON_SIZE, icon_font())).color(colour),
        );
        atoms.push_right(Atom::default().atom_size(vec2(ICON_GAP, 0.0)));
    }
    atoms.push_right(words.colour(colour).rich(ui).atom_shrink(true));
    atoms.push_right(Atom::grow());
    atoms
}
