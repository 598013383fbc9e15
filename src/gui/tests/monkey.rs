//! Random actions with the window drawn in between, in Play and in every lesson.

use clap::ValueEnum;

use super::*;
use crate::gui::command::Command;
use crate::gui::options::Lesson;
use crate::settings::Settings;
use crate::table::tests::random_action;

#[test]
fn no_order_of_actions_and_lessons_breaks_a_view_or_what_is_stored() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let mut window = Window::open_in(folder.path(), "");
    for _ in 0..1500 {
        let ctx = window.harness.ctx.clone();
        let app = window.harness.state_mut();
        let (learning, lesson) = (rng.u8(..7) > 0, *rng.choice(Lesson::value_variants()).unwrap());
        let command: Command = match rng.u8(..20) {
            0 if learning => lesson.opened(&app.settings).into(),
            0 => Settings::default().into(),
            1 => Command::Hint,
            _ => random_action(&app.table, app.table.ticket(), &mut rng).into(),
        };
        let before = app.table.contents().clone();
        let is_a_change_of_view = matches!(command, Command::Change(_));
        app.apply(&ctx, command);
        assert!(!is_a_change_of_view || *app.table.contents() == before);
        if rng.u8(..4) == 0 {
            window
                .harness
                .key_press(rng.choice([Key::PageDown, Key::PageUp, Key::ArrowLeft]).unwrap());
        }
        window.harness.step();
    }
    let app = window.harness.state();
    let (table, menace) = (app.table.contents().clone(), app.menace.clone());
    drop(window);
    let (_, saved) = crate::storage::Store::open(Some(folder.path().to_owned()), || {});
    assert_eq!((saved.table, saved.menace), (table, menace));
}
