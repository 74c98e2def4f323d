//! A platform for tests, with no disk, no threads, no real clock and no randomness.

use crate::platform::{
    BotCommand, CopyOutcome, ExportFile, Files, Platform, RunningBot, Sound, Typeface, Volumes,
};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use yellowline::bots::Fault;
use yellowline::job::{Job, Task};

pub const FOLDER: &str = "/saves";

#[derive(Default)]
pub struct MemoryPlatform {
    pub disk: Arc<MemoryDisk>,
    pub clipboard: RefCell<String>,
    pub wants_paste: Cell<bool>,
    pub sounds: RefCell<Vec<Sound>>,
    pub days_passed: Cell<u64>,
    /// Each start of a bot takes the first of these.
    pub bots: RefCell<Vec<RunningBot>>,
    tasks: RefCell<Vec<Task>>,
    /// Whether it behaves as a browser's tab does, and not as the desktop.
    pub is_browser: Cell<bool>,
    pub refuses_clipboard: Cell<bool>,
    /// The answer to a copy, which a browser gives in the next frame.
    pub copy_answer: Cell<Option<bool>>,
    /// How much time passes at each look at the clock. A large value makes a slow machine.
    pub slowness: Cell<Duration>,
    seeds_drawn: Cell<u64>,
}

impl MemoryPlatform {
    /// Another copy of the game on the same machine: it shares the disk and the clock.
    pub fn another_copy(&self) -> Rc<Self> {
        Rc::new(Self {
            disk: self.disk.clone(),
            is_browser: self.is_browser.clone(),
            ..Self::default()
        })
    }

    pub fn on_disk(disk: Arc<MemoryDisk>) -> Rc<Self> {
        Rc::new(Self { disk, ..Self::default() })
    }

    pub fn pass_time(&self, time: Duration) {
        *self.disk.clock.lock().unwrap() += time;
    }

    pub fn has_tasks(&self) -> bool {
        !self.tasks.borrow().is_empty()
    }

    /// Gives each task a frame's share of work.
    pub fn run_tasks(&self) {
        self.tasks.borrow_mut().retain_mut(|task| (0..8).all(|_| task()));
    }
}

impl Platform for MemoryPlatform {
    fn files(&self) -> Arc<dyn Files> {
        self.disk.clone()
    }

    fn run(&self, task: Task) {
        self.tasks.borrow_mut().push(task);
    }

    fn start_predator(&self, _command: &BotCommand) -> Result<RunningBot, Fault> {
        Ok(self.bots.borrow_mut().remove(0))
    }

    fn now(&self) -> Duration {
        self.pass_time(self.slowness.get() + Duration::from_nanos(1));
        *self.disk.clock.lock().unwrap()
    }

    fn seed(&self) -> u64 {
        self.seeds_drawn.replace(self.seeds_drawn.get() + 1)
    }

    fn today(&self) -> u64 {
        20_000 + self.days_passed.get()
    }

    fn copy(&self, text: String) -> CopyOutcome {
        let is_taken = !self.refuses_clipboard.get();
        if is_taken {
            self.clipboard.replace(text);
        }
        match (self.is_browser.get(), is_taken) {
            (true, _) => {
                self.copy_answer.set(Some(is_taken));
                CopyOutcome::Pending
            }
            (false, true) => CopyOutcome::Copied,
            (false, false) => CopyOutcome::Failed("it is in use".into()),
        }
    }

    fn paste(&self) {
        self.wants_paste.set(true);
    }

    fn play(&self, sound: Sound, _volumes: Volumes) {
        self.sounds.borrow_mut().push(sound);
    }

    fn is_browser(&self) -> bool {
        self.is_browser.get()
    }

    fn site(&self) -> String {
        "https://example.org/play/".into()
    }

    fn toggle_full_screen(&self) {}

    fn export_file(&self, file: ExportFile) -> Job<io::Result<String>> {
        let disk = self.disk.clone();
        <dyn Platform>::start(self, |_| async move {
            disk.make_folder(disk.folder())?;
            let mut paths = file.names().map(|name| disk.folder().join(name));
            let path = paths.find(|path| !disk.exists(path)).unwrap();
            disk.write(&path, &file.bytes).map(|()| path.display().to_string())
        })
    }

    fn find_fonts(&self, _symbols: Vec<char>) -> Job<Vec<Typeface>> {
        <dyn Platform>::start(self, |_| async { Vec::new() })
    }
}

#[derive(Default)]
pub struct MemoryDisk {
    files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    folders: Mutex<BTreeSet<PathBuf>>,
    pub is_full: AtomicBool,
    pub bytes_written: AtomicUsize,
    /// The time since 1970. It is kept here because every copy of the game shares it.
    clock: Mutex<Duration>,
}

impl MemoryDisk {
    /// A separate disk with the same contents.
    pub fn duplicate(&self) -> Arc<Self> {
        let copy = Self { clock: Mutex::new(*self.clock.lock().unwrap()), ..Self::default() };
        copy.restore(self);
        Arc::new(copy)
    }

    /// Takes the contents of `other`.
    pub fn restore(&self, other: &Self) {
        self.files.lock().unwrap().clone_from(&other.files.lock().unwrap());
        self.folders.lock().unwrap().clone_from(&other.folders.lock().unwrap());
    }

    pub fn contents(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.files.lock().unwrap().clone()
    }

    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) -> PathBuf {
        let path = self.absolute(Path::new(name));
        self.make_folder(path.parent().unwrap()).unwrap();
        self.files.lock().unwrap().insert(path.clone(), bytes.into());
        path
    }

    pub fn text(&self, name: &str) -> String {
        let files = self.files.lock().unwrap();
        String::from_utf8_lossy(&files[&self.absolute(Path::new(name))]).into()
    }
}

impl Files for MemoryDisk {
    fn folder(&self) -> &Path {
        Path::new(FOLDER)
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        self.folder().join(path)
    }

    fn exists(&self, path: &Path) -> bool {
        self.is_file(path) || self.folders.lock().unwrap().contains(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        self.files.lock().unwrap().contains_key(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let files = self.files.lock().unwrap();
        files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let bytes = self.files.lock().unwrap().get(path).cloned().ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(io::Cursor::new(bytes)))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        path.parent().filter(|folder| self.exists(folder)).ok_or(ErrorKind::NotFound)?;
        if self.is_full.load(Relaxed) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.bytes_written.fetch_add(bytes.len(), Relaxed);
        self.files.lock().unwrap().insert(path.into(), bytes.into());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.files.lock().unwrap().get(from).cloned().ok_or(ErrorKind::NotFound)?;
        self.write(to, &bytes).and_then(|()| self.remove(from))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files.lock().unwrap().remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        self.folders.lock().unwrap().extend(path.ancestors().map(PathBuf::from));
        Ok(())
    }

    fn lock(&self, _path: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
