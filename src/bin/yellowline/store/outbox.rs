//! What is on its way to the disk.

use super::folder::Folder;
use crate::platform::Platform;
use rustc_hash::FxHashSet;
use std::io;
use std::rc::Rc;
use yellowline::job::{Job, pause};

/// Stands for one file, as its path in the game's folder without `.json`.
pub type ParcelName = String;

type Delivery = Box<dyn Fn(&mut Folder) -> io::Result<()> + Send>;

/// Brings one file up to date.
struct Parcel {
    name: ParcelName,
    /// It waits until none of these is left, since they hold what it takes out of its own file.
    after: Vec<ParcelName>,
    deliver: Delivery,
}

struct Receipt {
    left: Vec<Parcel>,
    error: Option<io::Error>,
    faults: Vec<String>,
}

/// Writes in a job, so that the window never waits for the disk. Work that moves to another file
/// never leaves its old one first. Apart from that, a file that fails holds up no other.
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
    told: FxHashSet<String>,
}

impl Outbox {
    pub fn new(platform: Rc<dyn Platform>) -> Self {
        Self {
            platform,
            waiting: Vec::new(),
            is_due: false,
            job: None,
            trouble: None,
            news: Vec::new(),
            told: FxHashSet::default(),
        }
    }

    pub fn post(
        &mut self,
        name: ParcelName,
        after: Vec<ParcelName>,
        deliver: impl Fn(&mut Folder) -> io::Result<()> + Send + 'static,
    ) {
        self.queue(Parcel { name, after, deliver: Box::new(deliver) });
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
        if let Some(receipt) = Job::finished(&mut self.job) {
            self.take_in(receipt);
        }
        if self.job.is_none() && std::mem::take(&mut self.is_due) {
            let delivery =
                deliver(std::mem::take(&mut self.waiting), Folder::new(self.platform.files()));
            self.job = Some(self.platform.start(|_| delivery));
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
        if let Some(job) = self.job.take() {
            self.take_in(job.wait());
        }
    }

    fn take_in(&mut self, Receipt { left, error, faults }: Receipt) {
        for newer in std::mem::replace(&mut self.waiting, left) {
            self.queue(newer);
        }
        self.trouble = error.map(|error| error.kind());
        self.tell(faults);
    }

    fn queue(&mut self, parcel: Parcel) {
        self.waiting.retain(|old| old.name != parcel.name);
        self.waiting.push(parcel);
    }
}

/// Tries once each parcel that waits for no other.
async fn deliver(mut untried: Vec<Parcel>, mut folder: Folder) -> Receipt {
    let (mut left, mut error) = (Vec::<Parcel>::new(), None);
    while let Some(next) = first_ready(&untried, &left) {
        let parcel = untried.remove(next);
        if let Err(failure) = (parcel.deliver)(&mut folder) {
            error.get_or_insert(failure);
            left.push(parcel);
        }
        pause().await;
    }
    left.append(&mut untried);
    Receipt { left, error, faults: folder.faults }
}

fn first_ready(untried: &[Parcel], failed: &[Parcel]) -> Option<usize> {
    let is_left = |name: &ParcelName| untried.iter().chain(failed).any(|it| it.name == *name);
    untried.iter().position(|parcel| !parcel.after.iter().any(is_left))
}
