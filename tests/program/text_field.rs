use super::*;

/// The editor, asking for a new name in place of `name`.
fn naming(name: &str) -> Player {
    let level = crate::store::LevelWithFile::without_file(level(&format!("name: {name}\n@>")));
    let mut player = Player::new(Launch::Editor(level));
    player.keys("F2 Enter");
    player
}

fn name(player: &mut Player) -> String {
    level(&player.keys("Enter").copied()).name.to_string()
}

#[test]
fn typing_happens_at_the_caret() {
    assert_eq!(name(naming("x").type_text("ac").keys("←").type_text("b")), "abc");
    assert_eq!(name(naming("b").keys("End").type_text("c").keys("Home").type_text("a")), "abc");
    assert_eq!(name(naming("abcd").keys("← → Delete End Backspace")), "ac");
    assert_eq!(name(naming("one two").keys("End Ctrl+Backspace").type_text("more")), "one more");
    assert_eq!(name(naming("x").type_text("迷\u{3000}路")), "迷\u{3000}路");
    assert_eq!(name(naming("ae\u{301}").keys("End Backspace")), "a");
}

#[test]
fn a_selection_can_be_cut_copied_and_pasted() {
    let mut player = naming("one two ");
    player.keys("Home Shift+→ Shift+→ Shift+→ Shift+→ Ctrl+X Ctrl+C End").type_text(" ");
    assert_eq!(*player.platform.clipboard.borrow(), "one ");
    assert_eq!(name(player.keys("Ctrl+V").wait(10).type_text("!")), "two one !");
    assert_eq!(name(naming("old").keys("End Ctrl+A").send(paste("a\nb\n"))), "a b");
}

#[test]
fn a_click_places_the_caret_and_a_drag_selects() {
    let mut player = naming("mmmm");
    let rect = player.texts().rfind(|(text, _)| *text == "mmmm").unwrap().1;
    let at = |share| Input::PointerAt(vec2(rect.min.x + rect.width() * share, rect.centre().y));
    player.pause_to_look().frame(
        vec![at(0.25), Input::ButtonDown(Button::Left), at(0.75), Input::ButtonUp, at(0.0)],
        0,
    );
    assert_eq!(name(player.type_text("-")), "m-m");
}

#[test]
fn a_long_text_scrolls_to_its_caret() {
    let mut player = naming(&format!("start {} end", "wide ".repeat(60)));
    let field = |player: &Player| {
        player.texts().rfind(|(text, _)| text.contains("wide")).unwrap().0.to_owned()
    };
    assert!(field(&player).ends_with(" end"));
    assert!(field(player.keys("Home")).starts_with("start "));
}
