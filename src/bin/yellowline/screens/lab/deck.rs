//! The lab's scenes, each as it was left.

use crate::context::Context;
use crate::store::{FiledScene, LevelFile};
use yellowline::lab::{Bench, Scene};
use yellowline::level::Pack;

pub struct Station {
    pub bench: Bench,
    pub file: Option<LevelFile>,
    /// As it was opened, or last saved.
    pub original: Scene,
    /// The changes that were reset, in case that was a slip.
    set_aside: Option<Scene>,
    /// The changes as they were last kept against the game's end.
    kept: Option<Scene>,
}

impl Station {
    /// Looking at another kind is no change.
    pub fn is_changed(&self) -> bool {
        self.bench.scene != Scene { explained: self.bench.scene.explained, ..self.original.clone() }
    }

    pub fn can_get_changes_back(&self) -> bool {
        !self.is_changed() && self.set_aside.is_some()
    }

    /// Goes back to the original, or from there to the changes that this took away.
    pub fn revert(&mut self) {
        let changes = self.is_changed().then(|| self.bench.scene.clone());
        let scene = std::mem::replace(&mut self.set_aside, changes).filter(|_| !self.is_changed());
        self.bench.scene = scene.unwrap_or_else(|| self.original.clone());
        self.bench.restart();
    }
}

pub struct Deck {
    stations: Vec<Station>,
    number: usize,
    has_guest: bool,
}

impl Deck {
    /// `first`, and then the built-in scenes.
    pub fn new(first: Vec<FiledScene>, has_guest: bool) -> Self {
        let built_in = Scene::BUILT_IN.map(|make| FiledScene::unfiled(make()));
        let stations =
            first.into_iter().chain(built_in).map(|it| station_of(it, has_guest)).collect();
        Self { stations, number: 0, has_guest }
    }

    pub fn station(&self) -> &Station {
        &self.stations[self.number]
    }

    pub fn station_mut(&mut self) -> &mut Station {
        &mut self.stations[self.number]
    }

    /// Of the showing scene, counted from 0.
    pub fn number(&self) -> usize {
        self.number
    }

    pub fn title(&self) -> String {
        let name = &self.station().bench.scene.name;
        let name = if name.is_empty() { "Untitled" } else { name.as_str() };
        let mark = if self.station().is_changed() { " *" } else { "" };
        format!("{} of {}: {name}{mark}", self.number + 1, self.stations.len())
    }

    /// Keeps every scene with unsaved changes in one file, whenever the showing one changes.
    pub fn keep_changes(&mut self, cx: &mut Context) {
        let station = self.station_mut();
        if !station.is_changed() || station.kept.as_ref() == Some(&station.bench.scene) {
            return;
        }
        station.kept = Some(station.bench.scene.clone());
        let changed = self.stations.iter().filter(|it| it.is_changed());
        cx.store.keep_unsaved_scenes(Pack {
            levels: changed.map(|it| it.bench.scene.whole_level()).collect(),
        });
    }

    /// Goes so many scenes on, or back, and round at the ends.
    pub fn turn(&mut self, by: isize) {
        self.number = (self.number as isize + by).rem_euclid(self.stations.len() as isize) as usize;
    }

    /// Puts `scenes` after the showing one, and shows the first of them.
    pub fn add(&mut self, scenes: Vec<FiledScene>) {
        self.number += 1;
        let stations = scenes.into_iter().map(|it| station_of(it, self.has_guest));
        self.stations.splice(self.number..self.number, stations);
    }
}

fn station_of(FiledScene { scene, file }: FiledScene, has_guest: bool) -> Station {
    let bench = if has_guest { Bench::for_guest } else { Bench::new };
    Station { bench: bench(scene.clone()), file, original: scene, set_aside: None, kept: None }
}
