//! A platform for tests: no disk, no thread and no chance.

use crate::platform::{
    BotCommand, Files, Keepsake, Platform, RunningBot, Sound, Typeface, Volumes,
};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use yellowline::bots::Fault;
use yellowline::job::{Job, Task};

pub const FOLDER: &str = "/saves";

#[derive(Default)]
pub struct Memory {
    pub disk: Arc<MemoryDisk>,
    pub clipboard: RefCell<String>,
    pub wants_paste: Cell<bool>,
    pub sounds: RefCell<Vec<Sound>>,
    pub days_passed: Cell<u64>,
    /// Each start of a bot takes the first of these.
    pub bots: RefCell<Vec<RunningBot>>,
    tasks: RefCell<Vec<Task>>,
    /// Serves as the time and as seeds.
    count: Cell<u64>,
}

impl Memory {
    /// Gives each task a frame's share of work.
    pub fn work(&self) {
        self.tasks.borrow_mut().retain_mut(|task| (0..8).all(|_| task()));
    }
}

impl Platform for Memory {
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
        Duration::from_nanos(self.seed())
    }

    fn seed(&self) -> u64 {
        self.count.replace(self.count.get() + 1)
    }

    fn today(&self) -> u64 {
        20_000 + self.days_passed.get()
    }

    fn copy(&self, text: String) -> Result<(), String> {
        self.clipboard.replace(text);
        Ok(())
    }

    fn paste(&self) {
        self.wants_paste.set(true);
    }

    fn play(&self, sound: Sound, _volumes: Volumes) {
        self.sounds.borrow_mut().push(sound);
    }

    fn is_a_page(&self) -> bool {
        false
    }

    fn site(&self) -> String {
        "https://example.org/play/".into()
    }

    fn toggle_full_screen(&self) {}

    fn hand_over(&self, keepsake: Keepsake) -> Job<io::Result<String>> {
        let disk = self.disk.clone();
        <dyn Platform>::start(self, |_| async move {
            disk.make_folder(disk.folder())?;
            let mut paths = keepsake.names().map(|name| disk.folder().join(name));
            let path = paths.find(|path| !disk.exists(path)).unwrap();
            disk.write(&path, &keepsake.bytes).map(|()| path.display().to_string())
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
}

impl MemoryDisk {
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
