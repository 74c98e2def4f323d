//! What is on its way to the disk.

use super::folder::Folder;
use crate::platform::Platform;
use std::collections::BTreeSet;
use std::io;
use std::rc::Rc;
use yellowline::job::Job;

type Delivery = Box<dyn Fn(&mut Folder) -> io::Result<()> + Send>;

/// Brings one file up to date.
struct Parcel {
    name: String,
    deliver: Delivery,
}

struct Receipt {
    left: Vec<Parcel>,
    error: Option<io::Error>,
    faults: Vec<String>,
}

/// Writes in a job, so that the window never waits for the disk. It writes in order and stops at a
/// failure, so work that moves to another file never leaves its old one first.
pub struct Outbox {
    platform: Rc<dyn Platform>,
    /// At most one for each file, however long the disk refuses them.
    waiting: Vec<Parcel>,
    is_due: bool,
    job: Option<Job<Receipt>>,
    /// Why the last try failed, if it did.
    pub trouble: Option<io::ErrorKind>,
    /// Faults of files that the player has yet to hear of.
    pub news: Vec<String>,
    told: BTreeSet<String>,
}

impl Outbox {
    pub fn new(platform: Rc<dyn Platform>) -> Self {
        let (waiting, is_due, job, trouble, news, told) = Default::default();
        Self { platform, waiting, is_due, job, trouble, news, told }
    }

    pub fn post(
        &mut self,
        name: String,
        deliver: impl Fn(&mut Folder) -> io::Result<()> + Send + 'static,
    ) {
        self.queue(Parcel { name, deliver: Box::new(deliver) });
        self.is_due = true;
    }

    pub fn tell(&mut self, faults: Vec<String>) {
        self.news.extend(faults.into_iter().filter(|fault| self.told.insert(fault.clone())));
    }

    pub fn retry(&mut self) {
        self.is_due = !self.waiting.is_empty();
    }

    /// Keeps the writing going, and tells whether any is under way.
    pub fn sync(&mut self) -> bool {
        Job::finished(&mut self.job).into_iter().for_each(|receipt| self.take_in(receipt));
        if self.job.is_none() && std::mem::take(&mut self.is_due) {
            let (mut folder, mut left) =
                (Folder::new(self.platform.files()), std::mem::take(&mut self.waiting));
            self.job = Some(self.platform.start(|_| async move {
                let failure = left
                    .iter()
                    .enumerate()
                    .find_map(|(at, it)| Some((at, (it.deliver)(&mut folder).err()?)));
                left.drain(..failure.as_ref().map_or(left.len(), |&(at, _)| at));
                Receipt { left, error: failure.map(|(_, error)| error), faults: folder.faults }
            }));
        }
        self.job.is_some()
    }

    /// Gives everything one more try, and waits for it.
    pub fn flush(&mut self) {
        self.wait();
        self.retry();
        self.sync();
        self.wait();
    }

    fn wait(&mut self) {
        self.job.take().into_iter().for_each(|job| self.take_in(job.wait()));
    }

    fn take_in(&mut self, Receipt { left, error, faults }: Receipt) {
        std::mem::replace(&mut self.waiting, left).into_iter().for_each(|newer| self.queue(newer));
        self.trouble = error.map(|error| error.kind());
        self.tell(faults);
    }

    fn queue(&mut self, parcel: Parcel) {
        match self.waiting.iter_mut().find(|old| old.name == parcel.name) {
            Some(old) => *old = parcel,
            None => self.waiting.push(parcel),
        }
    }
}
