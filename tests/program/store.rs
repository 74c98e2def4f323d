use crate::platform::desktop::{DesktopPlatform, Disk};
use crate::store::format::decode;
use crate::store::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;
use tempfile::{TempDir, tempdir};
use yellowline::arcade::Run;
use yellowline::level::{Level, Moves};
use yellowline::play::Speed;
use yellowline::puzzle::Difficulty;

const FILES: [&str; 4] = ["settings.json", "progress.json", "records.json", "workshop.json"];

fn open(folder: &Path) -> Store {
    Store::open(Rc::new(DesktopPlatform::new(Disk { folder: folder.into() })))
}

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

fn solve(store: &mut Store, rows: &str, moves: &str) {
    let (id, moves) = (PuzzleId::of(&level(rows)), moves.parse::<Moves>().unwrap());
    store.progress.edit().solve(&id, "a", &moves);
    store.sync();
}

fn best(folder: &Path, rows: &str) -> Option<usize> {
    open(folder).progress.best(&PuzzleId::of(&level(rows)))
}

/// The saved files in `folder` and its subfolders, as paths within it. Locks are left out.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(files_in(&entry.path()).into_iter().map(|file| name.join(file)));
        } else if name.extension().is_some_and(|it| it == "json") {
            files.push(name);
        }
    }
    files.sort();
    files
}

/// A copy of the folder that a format version wrote.
fn saved_by(version: &str) -> TempDir {
    let (folder, pinned) = (tempdir().unwrap(), Path::new("tests/saves").join(version));
    for file in files_in(&pinned) {
        let copy = folder.path().join(&file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(pinned.join(file), copy).unwrap();
    }
    folder
}

fn touch_everything(store: &mut Store) {
    _ = (
        store.settings.edit(),
        store.progress.edit(),
        store.records.edit(),
        store.level_list.edit(),
    );
    store.drafts.clone().into_iter().for_each(|(id, it)| store.drafts.put(id, it));
    store.scene_drafts.clone().into_iter().for_each(|(id, it)| store.scene_drafts.put(id, it));
    store.runs.clone().into_iter().for_each(|(id, it)| store.runs.put(id, it));
    store.positions.clone().into_iter().for_each(|(id, it)| store.positions.put(id, it));
    store.packs.clone().into_iter().for_each(|(id, it)| store.packs.put(id, it));
}

#[track_caller]
fn assert_whole(store: &Store) {
    assert_eq!(store.new_problems, []);
    assert_eq!((store.settings.theme, &store.settings.keys["up"][..]), (ThemeName::Light, "Z"));
    assert_eq!(store.progress.best(&PuzzleId::of(&level("@.>"))), Some(2));
    let (_, position) = store.positions.latest_in(&PuzzleId::of(&level("L.....\n..#.@>"))).unwrap();
    assert_eq!(position.moves.to_string(), "L.");
    assert_eq!(position.origin, Some(Origin::Endless(Difficulty::Easy)));
    assert_eq!(Vec::from_iter(store.drafts.values().map(|it| it.level.title())), ["迷路"]);
    assert_eq!(store.level_list.files().len(), 1);

    let record = &store.records.classic_best[&Speed::NORMAL];
    let mut run = Run::replaying(&record.replay);
    for attempt in record.replay.attempts() {
        run.proceed();
        attempt.moves.0.iter().for_each(|&event| _ = run.apply(event));
    }
    assert_eq!((record.score, run.round()), (1276, record.round));
    assert!(store.records.classic_last.is_some());
}

#[test]
fn files_of_earlier_versions_open_whole_and_stay_whole_once_migrated() {
    for folder in ["v1", "v2", "v3"].map(saved_by) {
        let mut store = open(folder.path());
        assert_whole(&store);
        touch_everything(&mut store);
        drop(store);
        assert_whole(&open(folder.path()));
        for file in files_in(folder.path()) {
            let text = fs::read_to_string(folder.path().join(&file)).unwrap();
            assert!(text.contains("\"version\": 4") && !text.contains("\"in_hand\""), "{file:?}");
        }
    }
}

#[test]
fn all_that_version_3_added_is_kept() {
    let folder = saved_by("v3");
    touch_everything(&mut open(folder.path()));
    let store = open(folder.path());
    let origins = Vec::from_iter(store.positions.values().filter_map(|it| it.origin));
    let pack = *store.packs.keys().next().unwrap();
    assert_eq!(
        origins,
        [Origin::Endless(Difficulty::Easy), Origin::Day(20_001), Origin::Pack(pack)]
    );
    assert_eq!(
        (store.progress.generated_count(Difficulty::Hard), store.progress.streak(20_001)),
        (1, 1)
    );
    assert_eq!(store.records.best_chase(Speed::NORMAL), Duration::from_millis(12_300));
    let scores =
        store.records.top(Speed::NORMAL).iter().chain(&store.records.latest).map(|it| it.score);
    assert_eq!(Vec::from_iter(scores), [50, 50]);
}

#[test]
fn only_before_version_3_does_a_name_count_as_generated() {
    let solved = r#""solved": {"a": {"name": "hard 7", "moves": "R"},
        "b": {"name": "Hard 8", "moves": "R"}, "c": {"name": "hard luck", "moves": "R"}}"#;
    let count = |version, more| {
        let file = format!(r#"{{"version": {version}, "data": {{{solved}{more}}}}}"#);
        decode::<Progress>(file.as_bytes()).unwrap().generated_count(Difficulty::Hard)
    };
    assert_eq!([count(1, ""), count(2, ""), count(3, r#", "generated": {}"#)], [1, 1, 0]);
}

#[test]
fn a_migration_that_cannot_finish_loses_nothing() {
    let folder = saved_by("v1");
    fs::write(folder.path().join("in-hand"), "in the way").unwrap();
    for _ in 0..2 {
        let mut store = open(folder.path());
        assert_whole(&store);
        touch_everything(&mut store);
        assert!(!store.flush());
    }
}

/// If this fails, the format has changed. That needs a new version, and a migration.
#[test]
fn files_of_the_present_version_are_written_back_to_the_byte() {
    let folder = saved_by("v4");
    let mut store = open(folder.path());
    assert_whole(&store);
    assert_eq!(
        (store.progress.generated_count(Difficulty::Hard), store.progress.streak(20_001)),
        (1, 1)
    );
    let (&id, pack) = store.packs.first_key_value().unwrap();
    assert_eq!(store.packs.add_pack(SavedPack::without_file(pack.pack())), id);
    touch_everything(&mut store);
    drop(store);
    let read = |folder: &Path, file: &Path| fs::read_to_string(folder.join(file)).unwrap();
    let pinned = Path::new("tests/saves/v4");
    assert_eq!(files_in(folder.path()), files_in(pinned));
    for file in files_in(pinned) {
        assert_eq!(read(folder.path(), &file), read(pinned, &file));
    }
}

#[test]
fn two_copies_keep_each_others_settings_and_records() {
    let folder = tempdir().unwrap();
    let [mut one, mut other] = [open(folder.path()), open(folder.path())];
    (one.settings.edit().volume, other.settings.edit().muted) = (10, true);
    one.records.edit().note_chase(Speed::NORMAL, Duration::from_millis(900));
    other.records.edit().note_chase(Speed::NORMAL, Duration::from_millis(500));
    drop([one, other]);
    let store = open(folder.path());
    assert_eq!(
        (
            store.settings.volume,
            store.settings.muted,
            store.records.best_chase(Speed::NORMAL).as_millis()
        ),
        (10, true, 900)
    );
}

#[test]
fn progress_belongs_to_the_rows_and_keeps_the_shortest_solution() {
    let folder = tempdir().unwrap();
    for moves in ["..RR", "RR", ".RR"] {
        solve(&mut open(folder.path()), "name: old\n@.>", moves);
    }
    assert_eq!(best(folder.path(), "; moved\nname: new\ntick: 50\n@.>"), Some(2));
    assert_eq!(best(folder.path(), ".@>"), None);
}

#[test]
fn two_copies_keep_each_others_progress() {
    let folder = tempdir().unwrap();
    let rows = |length| format!("@{}>", ".".repeat(length));
    let mut copies = [open(folder.path()), open(folder.path())];
    (0..40).for_each(|length| solve(&mut copies[length % 2], &rows(length), "R"));
    drop(copies);
    assert!((0..40).all(|length| best(folder.path(), &rows(length)) == Some(1)));
}

#[test]
fn two_copies_keep_each_others_packs_counts_and_days() {
    let folder = tempdir().unwrap();
    let mut copies = [open(folder.path()), open(folder.path())];
    for ((store, rows), day) in copies.iter_mut().zip(["@>", "@.>"]).zip(7..) {
        store.packs.add_pack(SavedPack::without_file(rows.parse().unwrap()));
        store.progress.edit().generated.insert(PuzzleId::of(&level(rows)), Difficulty::Easy);
        store.progress.edit().days.insert(day);
    }
    drop(copies);
    let Store { packs, progress, .. } = &open(folder.path());
    assert_eq!(
        [packs.len(), progress.generated_count(Difficulty::Easy), progress.streak(8)],
        [2; 3]
    );
}

#[test]
fn two_copies_keep_each_others_changes_to_my_levels() {
    for first_to_save in [0, 1] {
        let folder = tempdir().unwrap();
        let paths = |names: &'static str| names.split(' ').map(Path::new);
        open(folder.path()).level_list.edit().reorder(paths("a b c"));
        let mut copies = [open(folder.path()), open(folder.path())];
        copies[0].level_list.edit().reorder(paths("c b a"));
        copies[1].level_list.edit().remove(Path::new("b"));
        copies[1].level_list.edit().add("d".into());
        copies[first_to_save].flush();
        drop(copies);
        assert_eq!(open(folder.path()).level_list.files(), Vec::from_iter(paths("c a d")));
    }
}

#[test]
fn an_unreadable_file_is_kept_and_named_and_saving_goes_on() {
    let whole = fs::read("tests/saves/v1/progress.json").unwrap();
    for (bytes, cause) in [
        (&b""[..], "is damaged"),
        (&whole[..whole.len() / 2], "is damaged"),
        (b"\xff\x00junk", "is damaged"),
        (br#"{"version": 1, "data": {"surprise": 1}}"#, "is damaged"),
        (br#"{"version": 5, "data": []}"#, "is from a newer version"),
    ] {
        let folder = tempdir().unwrap();
        FILES.iter().for_each(|file| fs::write(folder.path().join(file), bytes).unwrap());
        let mut store = open(folder.path());
        let problems = Vec::from_iter(store.new_problems.iter().map(|it| it.message.clone()));
        touch_everything(&mut store);
        solve(&mut store, "@>", "R");
        drop(store);
        for (index, file) in FILES.iter().enumerate() {
            assert!(problems[index].starts_with(&format!("{file} {cause}")), "{problems:?}");
            assert_eq!(fs::read(folder.path().join(file)).unwrap(), bytes);
        }
        assert_eq!(best(folder.path(), "@>"), Some(1));
        fs::remove_file(folder.path().join("progress.json")).unwrap();
        assert_eq!(best(folder.path(), "@>"), Some(1));
    }
}

#[test]
fn a_file_that_breaks_while_the_game_runs_is_kept_and_so_is_what_it_held() {
    let folder = saved_by("v1");
    let mut store = open(folder.path());
    fs::write(folder.path().join("progress.json"), "junk").unwrap();
    solve(&mut store, "@>", "R");
    drop(store);
    assert_eq!(fs::read(folder.path().join("progress.json")).unwrap(), b"junk");
    assert_eq!((best(folder.path(), "@>"), best(folder.path(), "@.>")), (Some(1), Some(2)));
}

#[test]
fn a_folder_that_cannot_be_written_is_named_and_nothing_is_lost_once_it_can() {
    // Permissions do not stop root, but a file in the folder's place stops everyone.
    let parent = tempdir().unwrap();
    let folder = parent.path().join("yellowline");
    fs::write(&folder, "").unwrap();
    let mut store = open(&folder);
    solve(&mut store, "@>", "R");
    assert!(!store.flush());
    fs::remove_file(&folder).unwrap();
    drop(store);
    assert_eq!(best(&folder, "@>"), Some(1));
}

#[test]
fn a_save_from_notepad_still_opens() {
    let text = fs::read_to_string("tests/saves/v1/settings.json").unwrap();
    let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(decode::<Settings>(saved.as_bytes()), Ok(decode(text.as_bytes()).unwrap()));
}

#[test]
fn a_repaired_file_does_not_silently_hide_its_successor() {
    let folder = saved_by("v1");
    fs::copy(folder.path().join("settings.json"), folder.path().join("settings-2.json")).unwrap();
    assert!(open(folder.path()).new_problems[0].message.contains("not settings-2.json"));
}

#[test]
fn a_file_that_cannot_be_written_holds_up_only_the_removal_that_needs_it() {
    let folder = tempdir().unwrap();
    let mut store = open(folder.path());
    let id = store.packs.add_pack(SavedPack::without_file("@.>".parse().unwrap()));
    assert!(store.flush());
    fs::write(folder.path().join("deleted"), "in the way").unwrap();
    store.packs.delete(id);
    solve(&mut store, "@>", "R");
    assert!(!store.flush());
    assert_eq!((best(folder.path(), "@>"), open(folder.path()).packs.len()), (Some(1), 1));
    fs::remove_file(folder.path().join("deleted")).unwrap();
    assert!(store.flush() && open(folder.path()).packs.is_empty());
}
