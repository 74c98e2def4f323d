//! Values that each have a file, so that changing one rewrites no other.

use super::folder::Folder;
use super::outbox::Outbox;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::Deref;
use std::str::FromStr;

pub struct Collection<K, T> {
    /// Of its folder.
    name: &'static str,
    entries: BTreeMap<K, T>,
    /// The keys that this copy of the game has written to.
    ours: BTreeSet<K>,
    changed: Vec<Alteration<K, T>>,
}

enum Alteration<K, T> {
    Put(K),
    /// With the value that it had, if another copy of the game may have changed it since.
    Remove(K, Option<T>),
}

impl<K, T> Collection<K, T>
where
    K: Clone + Ord + Display + FromStr,
    T: Clone + PartialEq + Send + Serialize + DeserializeOwned + 'static,
{
    pub(super) fn open(name: &'static str, folder: &mut Folder) -> Self {
        let paths = folder.files.list(&folder.files.folder().join(name));
        let stems =
            paths.iter().filter_map(|path| path.file_name()?.to_str()?.strip_suffix(".json"));
        let keys: BTreeSet<K> =
            stems.filter_map(|stem| stem.split('-').next()?.parse().ok()).collect();
        let read = |key: K| Some((key.clone(), folder.read(&format!("{name}/{key}"))?));
        Self {
            name,
            entries: keys.into_iter().filter_map(read).collect(),
            ours: BTreeSet::new(),
            changed: Vec::new(),
        }
    }

    pub fn put(&mut self, key: K, value: T) {
        self.entries.insert(key.clone(), value);
        self.ours.insert(key.clone());
        self.changed.push(Alteration::Put(key));
    }

    /// Its file stays if another copy of the game has put newer work there.
    pub fn remove(&mut self, key: &K) {
        if let Some(value) = self.entries.remove(key) {
            self.changed
                .push(Alteration::Remove(key.clone(), (!self.ours.remove(key)).then_some(value)));
        }
    }

    pub(super) fn post(&mut self, outbox: &mut Outbox) {
        for alteration in self.changed.drain(..) {
            let (key, new, seen) = match alteration {
                Alteration::Put(key) => (key.clone(), self.entries.get(&key).cloned(), None),
                Alteration::Remove(key, seen) => (key, None, seen),
            };
            let name = format!("{}/{key}", self.name);
            outbox.post(name.clone(), move |folder| {
                let is_newer = |on_disk: &T| seen.as_ref().is_some_and(|seen| seen != on_disk);
                folder.change(&name, |on_disk| new.clone().or(on_disk.filter(is_newer)))
            });
        }
    }
}

impl<K, T> Deref for Collection<K, T> {
    type Target = BTreeMap<K, T>;

    fn deref(&self) -> &Self::Target {
        &self.entries
    }
}
