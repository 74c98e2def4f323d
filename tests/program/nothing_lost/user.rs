//! A user with two copies of the game, who remembers what they have made.

use super::super::arcade::step_into_the_trap;
use super::survey::{choose_row, position_on_screen, survey};
use super::*;
use crate::store::SceneWithFile;
use crate::store::link::Link;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

/// Few and small, so that both copies often play the same one, and sometimes win it.
const PUZZLES: [&str; 2] = ["name: Short\n@.>\n", "name: Long\n.@.....>\n"];
const SCENE_FILE: &str = "scenes/pieces.txt";
const SCENE_ROWS: &str = "@.*.O..$.1\nT....C...>\n";

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Changes the work that is open in this mode.
    Change(Mode),
    /// The same, with the game killed while it may still be writing.
    ChangeAndKill(Mode),
    Save(Mode),
    OpenFromList(Mode),
    DeleteFromList(Mode),
    /// Something to open arrives, on whatever screen is showing.
    Receive(Arrival),
    /// Presses keys that lead elsewhere and change nothing.
    Wander,
    Copy,
    /// Without the focus event, the other copy acts on what it last read.
    SwitchCopy {
        gains_focus: bool,
    },
    FillOrFreeTheDisk,
    Restart,
    Kill,
    /// Restarts in the Lab, on a file that holds pieces which the Lab does not use.
    OpenSceneFile,
}

#[derive(Clone, Copy, Debug)]
pub enum Arrival {
    Paste,
    Link,
    File,
}

struct Window {
    player: Player,
    /// What was made here since the screen began to say that it cannot save.
    unsaved: Vec<Work>,
}

pub struct User {
    /// The one that has the focus comes last.
    copies: Vec<Window>,
    made: BTreeSet<Work>,
    random: Random,
    /// Makes each name that is typed unique.
    names_typed: usize,
    /// The disk at the last survey, and what that survey found.
    surveyed: (BTreeMap<PathBuf, Vec<u8>>, BTreeSet<Work>),
    /// For the message of a failure.
    history: String,
}

impl User {
    pub fn new(seed: u64) -> Self {
        let first = Player::in_mode(Mode::Chase);
        let second = first.second_copy(Launch::Mode(Mode::Chase));
        // On a slow machine a stored position takes several frames to come back.
        second.platform.slowness.set(Duration::from_millis(seed % 2 * 25));
        Self {
            copies: [first, second].map(|player| Window { player, unsaved: Vec::new() }).into(),
            made: BTreeSet::new(),
            random: Random::new(seed, 0),
            names_typed: 0,
            surveyed: Default::default(),
            history: format!("seed {seed}:"),
        }
    }

    pub fn made(&self) -> &BTreeSet<Work> {
        &self.made
    }

    /// Takes `step`, and checks that nothing has been lost.
    pub fn take(&mut self, step: Step) {
        self.history += &format!(" {step:?},");
        match step {
            Step::Change(mode) => {
                let (before, after) = self.change(mode);
                before.iter().for_each(|work| self.forget(work));
                self.window().unsaved.extend(after);
            }
            Step::ChangeAndKill(mode) => self.change_and_kill(mode),
            Step::Save(mode) => self.save(mode),
            Step::OpenFromList(mode) => _ = self.open_from_list(mode),
            Step::DeleteFromList(mode) => self.delete_from_list(mode),
            Step::Receive(arrival) => self.receive(arrival),
            Step::Wander => {
                let keys =
                    ["Tab", "Tab", "Shift+Tab", "F1", "F4", "F10", "O", "E", "N", "B", "T", "Esc"];
                for _ in 0..4 {
                    let key = self.random.pick(&keys);
                    self.player().keys(key);
                }
            }
            Step::Copy => self.copy_to_clipboard(),
            Step::SwitchCopy { gains_focus } => {
                self.player().send(Input::FocusLost).finish_jobs();
                self.copies.reverse();
                if gains_focus {
                    self.player().focus();
                }
            }
            Step::FillOrFreeTheDisk => self.fill_or_free_the_disk(),
            Step::Restart => self.restart(Player::reopen, Launch::Mode(Mode::Chase)),
            Step::Kill => self.restart(Player::kill_and_reopen, Launch::Mode(Mode::Chase)),
            Step::OpenSceneFile => self.open_scene_file(),
        }
        self.close_dialogs();
        self.check();
    }

    fn check(&mut self) {
        for Window { player, unsaved } in &mut self.copies {
            if !player.finish_jobs().text().contains("Cannot save") {
                self.made.extend(unsaved.drain(..));
            }
        }
        let found = self.survey();
        let lost = Vec::from_iter(self.made.difference(&found));
        assert!(lost.is_empty(), "lost {lost:#?}\nafter {}", self.history);

        if let Some(file) = self.surveyed.0.get(&PathBuf::from("/saves").join(SCENE_FILE)) {
            let text = String::from_utf8_lossy(file);
            assert!(text.ends_with(SCENE_ROWS), "pieces left {text}\nafter {}", self.history);
        }
    }

    fn survey(&mut self) -> BTreeSet<Work> {
        let disk = self.player().platform.disk.clone();
        if disk.contents() != self.surveyed.0 {
            self.surveyed = (disk.contents(), survey(&disk, &PUZZLES.map(String::from)));
        }
        self.surveyed.1.clone()
    }

    fn window(&mut self) -> &mut Window {
        self.copies.last_mut().unwrap()
    }

    fn player(&mut self) -> &mut Player {
        &mut self.window().player
    }

    /// The user has replaced or deleted `work`.
    fn forget(&mut self, work: &Work) {
        self.made.remove(work);
        self.copies.iter_mut().for_each(|copy| copy.unsaved.retain(|it| it != work));
    }

    fn close_dialogs(&mut self) {
        let player = self.player();
        let bounds = player.canvas().bounds;
        let is_dimmer = |item: &Item| matches!(item, Item::Fill { rect, .. } if *rect == bounds);
        while player.canvas().items.iter().any(is_dimmer) {
            player.keys("Esc");
        }
    }

    /// Goes to the first screen of `mode`. A draft that is offered on the way is sometimes taken.
    fn go_home(&mut self, mode: Mode) -> &mut Player {
        self.show(mode);
        while self.player().text().contains("Esc Back") {
            self.player().keys("Esc");
        }
        self.player().finish_jobs()
    }

    fn show(&mut self, mode: Mode) -> &mut Player {
        let (tab, answer) = (mode.to_string(), self.random.pick(&["Enter", "Esc"]));
        let player = self.player();
        // The mode bar is the topmost place that has the name of a mode.
        let places = player.texts().filter(|(text, _)| *text == tab).map(|(_, rect)| rect.centre());
        let pixel = places.min_by(|one, other| one.y.total_cmp(&other.y)).unwrap();
        let click = vec![Input::PointerAt(pixel), Input::ButtonDown(Button::Left), Input::ButtonUp];
        if player.pause_to_look().frame(click, 0).text().contains("Restore them") {
            player.keys(answer);
        }
        self.catch_up()
    }

    fn catch_up(&mut self) -> &mut Player {
        while self.player().finish_jobs().text().contains("Going back to where") {}
        self.player()
    }

    /// Returns the work as it was before, and as it is now.
    fn change(&mut self, mode: Mode) -> (Option<Work>, Option<Work>) {
        self.names_typed += 1;
        let name = format!("Work {}", self.names_typed);
        match mode {
            Mode::Editor => {
                let paint = self.random.pick(&["↓ Space", "→ Space", "F3"]);
                let player = self.go_home(mode);
                let before = player.copied();
                let after =
                    player.keys(paint).keys("F2 Enter").type_text(&name).keys("Enter").copied();
                (Some(Work::Level(before)), Some(Work::Level(after)))
            }
            Mode::Lab => {
                let player = self.go_home(mode);
                let before = player.copied();
                let after = player.keys("F2 Enter").type_text(&name).keys("Enter").copied();
                (Some(Work::Scene(before)), Some(Work::Scene(after)))
            }
            Mode::Puzzles => self.play_a_turn(),
            Mode::Arcade => {
                let player = self.go_home(mode).paste("#arcade=5");
                let slowness = player.platform.slowness.take();
                let score = step_into_the_trap(player).awaits_score();
                player.keys("P").platform.slowness.set(slowness);
                (None, Some(Work::Run { score }))
            }
            Mode::Level | Mode::Chase => unreachable!("nothing is made there"),
        }
    }

    fn play_a_turn(&mut self) -> (Option<Work>, Option<Work>) {
        let (puzzle, key) =
            (self.random.pick(&PUZZLES), self.random.pick(&["→", "→", "Space", "Z"]));
        let player = self.show(Mode::Puzzles);
        if !player.text().contains("Hint") || !PUZZLES.contains(&&*player.copied()) {
            player.paste(puzzle);
        }
        let player = self.catch_up();
        let before = position_on_screen(player);
        let after = match player.keys(key).text().contains("More puzzles") {
            true => Some(Work::Solution { puzzle: player.copied() }),
            // An undo may go back along a win, which leaves nothing worth keeping.
            false if key == "Z" && player.text().contains("Best") => None,
            false => position_on_screen(player),
        };
        (before, after)
    }

    /// The last change may be lost with the game, but then the version before it must be there.
    fn change_and_kill(&mut self, mode: Mode) {
        let (before, after) = self.change(mode);
        self.restart(Player::kill_and_reopen, Launch::Mode(Mode::Chase));
        if after.as_ref().is_none_or(|after| self.survey().contains(after)) {
            before.iter().for_each(|work| self.forget(work));
            self.made.extend(after);
        }
    }

    fn save(&mut self, mode: Mode) {
        let (keys, name) =
            (self.random.pick(&["Ctrl+S", "Ctrl+Shift+S"]), self.random.pick(&["a.txt", "b.txt"]));
        let player = self.go_home(mode);
        let text = player.copied();
        if player.keys(keys).text().contains("A whole path") {
            player.type_text(name).keys("Enter");
        }
        let screen = player.text();
        if let Some((_, rest)) = screen.split_once("Saved as ") {
            let on_disk = player.platform.disk.text(rest.split(' ').next().unwrap());
            assert_eq!(on_disk, text, "after {}", self.history);
        }
    }

    /// Opens one of the first entries of the mode's list, and returns its row.
    fn open_from_list(&mut self, mode: Mode) -> Option<usize> {
        let row = self.random.below(3);
        let player = self.go_home(mode);
        match mode {
            Mode::Editor => {
                player.keys("O").finish_jobs();
                (0..row).for_each(|_| _ = player.keys("→"));
                player.keys("Enter Enter").finish_jobs();
            }
            Mode::Lab => _ = choose_row(player.keys("O"), row),
            _ if player.text().contains("Continue") => {
                _ = choose_row(player.keys("Shift+Enter"), row)
            }
            _ => return None,
        }
        self.close_dialogs();
        self.catch_up();
        Some(row)
    }

    /// Opens an entry to see what it is, and then deletes that entry.
    fn delete_from_list(&mut self, mode: Mode) {
        let Some(row) = self.open_from_list(mode) else { return };
        let player = self.player();
        let (work, list_key, step_key) = match mode {
            Mode::Editor => (Some(Work::Level(player.copied())), "O", "→"),
            Mode::Lab => (Some(Work::Scene(player.copied())), "O", "↓"),
            _ => (position_on_screen(player), "Shift+Enter", "↓"),
        };
        let player = self.go_home(mode).keys(list_key).finish_jobs();
        (0..row).for_each(|_| _ = player.keys(step_key));
        player.keys("Delete");
        work.iter().for_each(|work| self.forget(work));
    }

    fn receive(&mut self, arrival: Arrival) {
        let texts =
            [PUZZLES[0], PUZZLES[1], "name: Gift\n@.L*\n", "name: A\n@>\n\nname: B\n@*\n", "junk"];
        let text = self.random.pick(&texts);
        let link = match text.parse() {
            Ok(level) if self.random.below(3) == 0 => Link::Scene(level),
            Ok(level) => Link::Level(level),
            Err(_) => text.parse().map_or(Link::Arcade { seed: 7 }, Link::Pack),
        };
        match arrival {
            Arrival::Paste => self.player().paste(text),
            Arrival::Link => self.player().paste(&link.address("").unwrap()),
            Arrival::File => self.player().drop_file("dropped.txt", text),
        };
    }

    fn copy_to_clipboard(&mut self) {
        let (key, is_refused) = (self.random.pick(&["Ctrl+C", "F7"]), self.random.below(2) == 0);
        let player = self.player();
        // An earlier message must have gone, so that it is not taken for this one's.
        player.keys("F1 Esc").platform.clipboard.take();
        player.platform.refuses_clipboard.set(is_refused);
        let says_copied = player.keys(key).finish_jobs().text().contains("Copied");
        player.platform.refuses_clipboard.set(false);
        let is_copied = !player.platform.clipboard.take().is_empty();
        assert_eq!(says_copied, is_copied, "after {}", self.history);
    }

    fn fill_or_free_the_disk(&mut self) {
        let was_full = self.player().platform.disk.is_full.fetch_xor(true, Relaxed);
        self.player().platform.pass_time(Duration::from_secs(3));
        for copy in self.copies.iter_mut().filter(|_| was_full) {
            copy.player.finish_jobs().does_not_see("Cannot save");
        }
    }

    /// What the screen had said that it could not save goes with the game.
    fn restart(&mut self, how: fn(Player, Launch) -> Player, launch: Launch) {
        let Window { player, .. } = self.copies.pop().unwrap();
        self.copies.push(Window { player: how(player, launch), unsaved: Vec::new() });
    }

    fn open_scene_file(&mut self) {
        let disk = self.player().platform.disk.clone();
        let path = PathBuf::from("/saves").join(SCENE_FILE);
        if !disk.contents().contains_key(&path) {
            disk.put(SCENE_FILE, format!("; lab.kinds: line\n{SCENE_ROWS}"));
        }
        let scenes = SceneWithFile::open(&*disk, &path).unwrap();
        self.restart(Player::reopen, Launch::Lab { scenes, predator: None });
    }
}
