use crate::desktop::{Disk, System};
use crate::store::format::decode;
use crate::store::*;
use std::fs;
use std::path::Path;
use std::rc::Rc;
use tempfile::{TempDir, tempdir};
use yellowline::arcade::Run;
use yellowline::level::{Level, Moves};
use yellowline::play::Speed;
use yellowline::puzzle::Difficulty;

const FILES: [&str; 4] = ["settings.json", "progress.json", "records.json", "workshop.json"];

fn open(folder: &Path) -> Store {
    Store::open(Rc::new(System::new(Disk { folder: folder.into() })))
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

const OWN_FILES: [&str; 2] = ["drafts/1798000000000000000.json", "in-hand/49e4ecabcf31eb9a.json"];

const FILES_SINCE_VERSION_3: [&str; 3] = [
    "packs/7513482376278384946.json",
    "in-hand/bb8b0b0f56928457.json",
    "in-hand/5a7ff43ba0710aab.json",
];

/// A copy of the `files` that a format version wrote.
fn saved_by(version: &str, files: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    for file in files {
        let copy = folder.path().join(file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(Path::new("tests/saves").join(version).join(file), copy).unwrap();
    }
    folder
}

fn version_1() -> TempDir {
    saved_by("v1", &FILES)
}

fn touch_everything(store: &mut Store) {
    _ = (store.settings.edit(), store.progress.edit(), store.records.edit(), store.workshop.edit());
    store.drafts.clone().into_iter().for_each(|(id, it)| store.drafts.put(id, it));
    store.in_hand.clone().into_iter().for_each(|(id, it)| store.in_hand.put(id, it));
    store.packs.clone().into_iter().for_each(|(id, it)| store.packs.put(id, it));
}

#[track_caller]
fn assert_whole(store: &Store) {
    assert_eq!(store.outbox.news, [] as [String; 0]);
    assert_eq!((store.settings.theme, &store.settings.keys["up"][..]), (ThemeName::Light, "Z"));
    assert_eq!(store.progress.best(&PuzzleId::of(&level("@.>"))), Some(2));
    let in_hand = &store.in_hand[&PuzzleId::of(&level("L.....\n..#.@>"))];
    assert_eq!(in_hand.moves.to_string(), "L.");
    assert_eq!(in_hand.origin, Some(Origin::Endless(Difficulty::Easy)));
    assert_eq!(Vec::from_iter(store.drafts.values().map(|it| it.level.title())), ["迷路"]);
    assert_eq!(store.workshop.files().len(), 1);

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
    for folder in [version_1(), saved_by("v2", &[&FILES[..], &OWN_FILES].concat())] {
        let mut store = open(folder.path());
        assert_whole(&store);
        touch_everything(&mut store);
        drop(store);
        assert_whole(&open(folder.path()));
        for file in FILES.iter().chain(&OWN_FILES) {
            let text = fs::read_to_string(folder.path().join(file)).unwrap();
            assert!(text.contains("\"version\": 3"));
        }
    }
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
    let folder = version_1();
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
    let files = [&FILES[..], &OWN_FILES, &FILES_SINCE_VERSION_3].concat();
    let folder = saved_by("v3", &files);
    let mut store = open(folder.path());
    assert_whole(&store);
    assert_eq!(
        (store.progress.generated_count(Difficulty::Hard), store.progress.streak(20_001)),
        (1, 1)
    );
    let (&id, pack) = store.packs.first_key_value().unwrap();
    assert_eq!(store.keep_pack(KeptPack::unfiled(pack.pack())), id);
    touch_everything(&mut store);
    drop(store);
    let read = |folder: &Path, file| fs::read_to_string(folder.join(file)).unwrap();
    for file in files {
        assert_eq!(read(folder.path(), file), read(Path::new("tests/saves/v3"), file));
    }
}

#[test]
fn two_copies_keep_each_others_settings_and_records() {
    let folder = tempdir().unwrap();
    let [mut one, mut other] = [open(folder.path()), open(folder.path())];
    (one.settings.edit().volume, one.records.edit().chase_millis) = (10, 900);
    (other.settings.edit().muted, other.records.edit().chase_millis) = (true, 500);
    drop([one, other]);
    let store = open(folder.path());
    assert_eq!(
        (store.settings.volume, store.settings.muted, store.records.chase_millis),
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
        store.keep_pack(KeptPack::unfiled(rows.parse().unwrap()));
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
        open(folder.path()).workshop.edit().arrange(paths("a b c"));
        let mut copies = [open(folder.path()), open(folder.path())];
        copies[0].workshop.edit().arrange(paths("c b a"));
        copies[1].workshop.edit().forget(Path::new("b"));
        copies[1].workshop.edit().remember("d".into());
        copies[first_to_save].flush();
        drop(copies);
        assert_eq!(open(folder.path()).workshop.files(), Vec::from_iter(paths("c a d")));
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
        (br#"{"version": 4, "data": []}"#, "is from a newer version"),
    ] {
        let folder = tempdir().unwrap();
        FILES.iter().for_each(|file| fs::write(folder.path().join(file), bytes).unwrap());
        let mut store = open(folder.path());
        let problems: Vec<String> = store.outbox.news.clone();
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
    let folder = version_1();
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
    let folder = version_1();
    fs::copy(folder.path().join("records.json"), folder.path().join("records-2.json")).unwrap();
    assert!(open(folder.path()).outbox.news[0].contains("not records-2.json"));
}

#[test]
fn a_file_that_cannot_be_written_holds_up_only_the_removal_that_needs_it() {
    let folder = tempdir().unwrap();
    let mut store = open(folder.path());
    let id = store.keep_pack(KeptPack::unfiled("@.>".parse().unwrap()));
    assert!(store.flush());
    fs::write(folder.path().join("deleted"), "in the way").unwrap();
    store.remove_pack(id);
    solve(&mut store, "@>", "R");
    assert!(!store.flush());
    assert_eq!((best(folder.path(), "@>"), open(folder.path()).packs.len()), (Some(1), 1));
    fs::remove_file(folder.path().join("deleted")).unwrap();
    assert!(store.flush() && open(folder.path()).packs.is_empty());
}
