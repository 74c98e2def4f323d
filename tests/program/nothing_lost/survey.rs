//! Opening everything that the game's lists offer, by keys alone.

use super::super::memory::MemoryDisk;
use super::*;
use std::collections::BTreeSet;
use std::path::PathBuf;

/// All that a copy of the game would offer if it started now. The disk itself is not changed.
pub fn survey(disk: &MemoryDisk, puzzles: &[String]) -> BTreeSet<Work> {
    let start = |mode| Player::on(MemoryPlatform::on_disk(disk.duplicate()), Launch::Mode(mode));
    let files = disk.contents();
    // No list has more entries than its folders have files.
    let count = |folders: &[&str]| {
        let is_inside =
            |path: &&PathBuf| folders.iter().any(|it| path.starts_with(format!("/saves/{it}")));
        files.keys().filter(is_inside).count()
    };
    let mut found = BTreeSet::new();

    let mut player = start(Mode::Puzzles);
    player.keys("O").finish_jobs();
    for _ in 0..count(&["drafts", "levels"]) {
        found.insert(Work::Level(player.keys("Enter ↓ Enter").copied()));
        player.keys("Esc").finish_jobs().keys("→");
    }
    player.keys("Esc");
    for row in 0..count(&["in-hand"]) {
        found.extend(position_on_screen(choose_row(player.keys("Shift+Enter"), row)));
        player.keys("Esc");
    }
    for puzzle in puzzles {
        if player.paste(puzzle).text().contains("Best") {
            found.insert(Work::Solution { puzzle: puzzle.clone() });
        }
    }

    let mut player = start(Mode::Lab);
    for row in 0..count(&["scene-drafts", "scenes"]) {
        found.insert(Work::Scene(choose_row(player.keys("O"), row).copied()));
    }

    let mut player = start(Mode::Arcade);
    let top_ten =
        Vec::from_iter(player.finish_jobs().keys("O").texts().map(|(text, _)| text.to_owned()));
    let scores = top_ten.iter().filter_map(|row| Some(row.split_once(".  ")?.1.to_owned()));
    found.extend(scores.map(|score| Work::Run { score }));
    found
}

/// Chooses the row of the open dialog that has this index.
pub fn choose_row(player: &mut Player, row: usize) -> &mut Player {
    (0..row).for_each(|_| _ = player.keys("↓"));
    player.keys("Enter").finish_jobs()
}

/// The puzzle that is showing, if it is one that has been begun and not yet won.
pub fn position_on_screen(player: &mut Player) -> Option<Work> {
    let is_playing = player.text().contains("Hint");
    let turns = is_playing.then(|| player.stat("Turns")).filter(|turns| turns != "0")?;
    Some(Work::Position { puzzle: player.copied(), turns })
}
