//! The one way in which a screen keeps unfinished work.
//!
//! A screen holds an [`Autosave`] for each piece of work, and passes it the work's present state
//! after every change. The autosave only ever replaces the version that it stored or opened itself.
//! So new work, a second screen or a second copy of the game cannot overwrite anything.

use super::collection::Entry;
use super::{Collection, EntryId};

/// Keeps one piece of a screen's unfinished work saved, as an entry of a collection.
pub struct Autosave<T> {
    /// The entry that holds the work. There is none until there is something to keep.
    id: Option<EntryId>,
    /// The version of the work that was last stored or opened.
    last: Option<T>,
}

/// What has happened to a screen's work by another hand than the screen's own.
pub enum OutsideChange<T> {
    /// The user went on with it on another screen, or in another copy of the game.
    Continued(T),
    /// The user deleted it from a list.
    Deleted,
}

impl<T> Default for Autosave<T> {
    /// An autosave for new work.
    fn default() -> Self {
        Self { id: None, last: None }
    }
}

impl<T: Entry> Autosave<T> {
    /// An autosave that goes on with the stored entry `id`.
    pub fn resuming(id: EntryId, collection: &Collection<T>) -> Self {
        Self { id: Some(id), last: collection.get(&id).cloned() }
    }

    pub fn id(&self) -> Option<EntryId> {
        self.id
    }

    /// The work as it was last stored or opened.
    pub fn last(&self) -> Option<&T> {
        self.last.as_ref()
    }

    /// Stores `work` if it has changed. `None` says that nothing needs keeping any more, because the
    /// work is saved elsewhere or the user has undone it.
    pub fn save(&mut self, work: Option<T>, collection: &mut Collection<T>) {
        if work == self.last {
            return;
        }
        let own_entry = self.id.filter(|id| collection.get(id) == self.last.as_ref());
        self.id = match (work.clone(), own_entry) {
            (Some(work), Some(id)) => {
                collection.put(id, work);
                Some(id)
            }
            (Some(work), None) => Some(collection.add(work)),
            (None, own_entry) => {
                own_entry.into_iter().for_each(|id| collection.remove_finished(id));
                None
            }
        };
        self.last = work;
    }

    /// Reports an outside change once. The screen must then show the newer work, or drop its own.
    ///
    /// An entry that has vanished in any other way than by a deletion in this copy of the game is
    /// stored again, because work that is on screen must never be lost by quitting.
    pub fn take_outside_change(
        &mut self,
        collection: &mut Collection<T>,
    ) -> Option<OutsideChange<T>> {
        let id = self.id?;
        if collection.was_deleted(id) {
            *self = Self::default();
            return Some(OutsideChange::Deleted);
        }
        if !collection.contains_key(&id) {
            self.id = self.last.clone().map(|work| collection.add(work));
            return None;
        }
        let newer = collection.get(&id).filter(|&stored| Some(stored) != self.last.as_ref())?;
        self.last = Some(newer.clone());
        Some(OutsideChange::Continued(newer.clone()))
    }
}
