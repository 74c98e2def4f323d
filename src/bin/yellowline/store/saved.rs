//! A value that has a file of its own.

use super::folder::Folder;
use super::outbox::{Outbox, ParcelName};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::ops::Deref;
use std::sync::{Arc, Mutex};

pub trait Contents: Clone + Default + Send + Serialize + DeserializeOwned + 'static {
    /// The file's name, without `.json`.
    const NAME: &'static str;

    /// Takes in what another copy of the game has left `on_disk`. `before` is what we last wrote.
    fn merge(&mut self, on_disk: Self, before: &Self);
}

pub struct Saved<T> {
    value: T,
    is_changed: bool,
    written: Arc<Mutex<T>>,
    /// The files that a migration has moved parts of it to, which must be written first.
    pub(super) heirs: Vec<ParcelName>,
}

impl<T: Contents> Saved<T> {
    pub(super) fn open(folder: &mut Folder) -> Self {
        let value: T = folder.read(T::NAME).unwrap_or_default();
        Self {
            written: Arc::new(Mutex::new(value.clone())),
            value,
            is_changed: false,
            heirs: Vec::new(),
        }
    }

    /// The value, to change. It is saved soon after.
    pub fn edit(&mut self) -> &mut T {
        self.is_changed = true;
        &mut self.value
    }

    pub(super) fn post(&mut self, outbox: &mut Outbox) {
        if !std::mem::take(&mut self.is_changed) {
            return;
        }
        let (value, written) = (self.value.clone(), self.written.clone());
        outbox.post(T::NAME.into(), self.heirs.clone(), move |folder| {
            let (mut written, mut merged) =
                (written.lock().expect("saving does not panic"), value.clone());
            folder.change(T::NAME, |on_disk| {
                if let Some(on_disk) = on_disk {
                    merged.merge(on_disk, &written);
                }
                Some(merged)
            })?;
            written.clone_from(&value);
            Ok(())
        });
    }
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
