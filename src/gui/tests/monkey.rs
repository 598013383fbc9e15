//! Random actions with the window drawn in between, in Play and in every lesson.

use super::*;
use crate::gui::context::{Command, Navigate, Request, Subpage};
use crate::gui::model::ModelUpdate;
use crate::gui::pages::learn::lesson_names;
use crate::play::tests::random_action;
use crate::settings::{PageName, Settings, TextSize};

#[test]
#[ignore = "a long sweep"]
fn no_order_of_actions_and_lessons_breaks_a_view_or_what_is_stored() {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut window = Window::open_in(folder.path(), "");
    for _ in 0..1500 {
        let model = window.model();
        let request = match rng.u8(..20) {
            0 => Request::Update(ModelUpdate::Settings(Settings {
                page: match rng.u8(..8) {
                    0 => PageName::Play,
                    1 | 2 => PageName::Puzzles,
                    _ => PageName::Learn,
                },
                lesson: rng.choice(lesson_names()).unwrap().to_owned(),
                text_size: TextSize::near(rng.u16(70..210)),
                ..model.settings.clone()
            })),
            1 => Request::Command(Command::Hint),
            2 => Request::Navigate(match rng.u8(..6) {
                0 => Navigate::Subpage(Subpage::Games),
                1 => Navigate::review(model.play.game_record(), Vec::new(), None),
                _ => Navigate::Back,
            }),
            _ => Request::Action(random_action(&model.play, model.play.revision(), &mut rng)),
        };
        let before = model.play.snapshot().clone();
        let is_a_change_of_view = matches!(request, Request::Update(_));
        window.apply(request);
        assert!(!is_a_change_of_view || *window.model().play.snapshot() == before);
        if rng.u8(..4) == 0 {
            let key = rng.choice([Key::PageDown, Key::PageUp, Key::ArrowLeft, Key::Tab]).unwrap();
            window.harness.input_mut().events.extend(Window::keystroke(Modifiers::NONE, key, None));
        }
        if rng.u8(..30) == 0 {
            window.size = vec2(rng.u16(..1500).into(), rng.u16(..1000).into());
        }
        window.step();
    }
    let play = window.model().play.snapshot().clone();
    let menace = window.model().menace.clone();
    let games = window.model().play.history().entries().to_vec();
    drop(window);
    let (_, loaded) = Store::open(Some(folder.path().to_owned()), || {});
    assert_eq!((loaded.state.play, loaded.state.menace, loaded.games), (play, menace, games));
}
