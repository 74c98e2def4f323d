//! Values that each have a file, so that changing one rewrites no other.

use super::folder::Folder;
use super::outbox::{Outbox, ParcelName};
use rustc_hash::FxHashSet;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::hash::Hash;
use std::ops::Deref;
use std::str::FromStr;

pub struct Collection<K, T> {
    /// Of its folder.
    name: &'static str,
    entries: BTreeMap<K, T>,
    /// The keys that this copy of the game has written to.
    ours: FxHashSet<K>,
    changed: Vec<Alteration<K, T>>,
}

enum Alteration<K, T> {
    Put(K),
    Remove {
        key: K,
        /// The value that it had, if another copy of the game may have changed it since.
        seen: Option<T>,
        /// Where that value has gone, if anywhere.
        heir: Option<ParcelName>,
    },
}

impl<K, T> Collection<K, T>
where
    K: Clone + Ord + Hash + Display + FromStr,
    T: Clone + PartialEq + Send + Serialize + DeserializeOwned + 'static,
{
    pub(super) fn open(name: &'static str, folder: &mut Folder) -> Self {
        let paths = folder.files.list(&folder.files.folder().join(name));
        let stems =
            paths.iter().filter_map(|path| path.file_name()?.to_str()?.strip_suffix(".json"));
        let keys = stems.filter_map(|stem| stem.split('-').next()?.parse::<K>().ok());
        let mut entries = BTreeMap::new();
        for key in BTreeSet::from_iter(keys) {
            entries.extend(folder.read(&format!("{name}/{key}")).map(|value| (key, value)));
        }
        Self { name, entries, ours: FxHashSet::default(), changed: Vec::new() }
    }

    pub fn put(&mut self, key: K, value: T) {
        self.entries.insert(key.clone(), value);
        self.ours.insert(key.clone());
        self.changed.push(Alteration::Put(key));
    }

    /// Its file stays if another copy of the game has put newer work there.
    pub fn remove(&mut self, key: &K) {
        self.remove_after(key, None);
    }

    /// As [`Collection::remove`], but its file also stays until `heir` is written.
    pub fn remove_after(&mut self, key: &K, heir: Option<ParcelName>) {
        if let Some(value) = self.entries.remove(key) {
            let seen = (!self.ours.remove(key)).then_some(value);
            self.changed.push(Alteration::Remove { key: key.clone(), seen, heir });
        }
    }

    pub fn parcel_name(&self, key: &K) -> ParcelName {
        format!("{}/{key}", self.name)
    }

    pub(super) fn post(&mut self, outbox: &mut Outbox) {
        for alteration in std::mem::take(&mut self.changed) {
            let (key, new, seen, heir) = match alteration {
                Alteration::Put(key) => (key.clone(), self.entries.get(&key).cloned(), None, None),
                Alteration::Remove { key, seen, heir } => (key, None, seen, heir),
            };
            let name = self.parcel_name(&key);
            outbox.post(name.clone(), Vec::from_iter(heir), move |folder| {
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
