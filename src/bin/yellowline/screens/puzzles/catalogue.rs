//! What the list of puzzles holds, in order: the campaign, free play, packs and retired levels.

use super::cards::Card;
use crate::draw::board::Biome;
use crate::store::{IdentifiedLevel, PackId, Store};
use crate::ui::navigation::LevelSet;
use yellowline::puzzle::{Chapter, Difficulty, campaign, retired};

/// A part of the list that one key or click leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Campaign,
    FreePlay,
    Packs,
}

impl Section {
    pub const ALL: [Self; 3] = [Self::Campaign, Self::FreePlay, Self::Packs];

    pub fn title(self) -> &'static str {
        match self {
            Self::Campaign => "Campaign",
            Self::FreePlay => "Free play",
            Self::Packs => "Packs",
        }
    }
}

pub struct Shelf {
    pub title: String,
    pub section: Section,
    pub biome: Biome,
    /// How many cards it has.
    pub length: usize,
}

#[derive(Default)]
pub struct Catalogue {
    pub shelves: Vec<Shelf>,
    /// Those of each shelf in turn.
    pub cards: Vec<Card>,
}

impl Catalogue {
    pub fn of(store: &Store) -> Self {
        let known = |it: &Chapter| it.levels.iter().cloned().map(IdentifiedLevel::from).collect();
        let mut catalogue = Self::default();
        for chapter in campaign() {
            catalogue.add_levels(chapter.title, LevelSet::Campaign, known(chapter));
        }
        let generated = [Card::Daily].into_iter().chain(Difficulty::ALL.map(Card::Endless));
        catalogue.add("Free play", Section::FreePlay, generated.collect());
        catalogue.add("Your own", Section::Packs, vec![Card::MyLevels, Card::Paste]);
        let mut packs: Vec<_> = store.packs.iter().collect();
        packs.sort_by_key(|(_, pack)| pack.rank);
        for (&id, pack) in packs {
            catalogue.add_levels(pack.title.as_str(), LevelSet::Pack(id), pack.levels.clone());
        }
        catalogue.add_levels(retired().title, LevelSet::Retired, known(retired()));
        catalogue
    }

    fn add_levels(&mut self, title: &str, set: LevelSet, levels: Vec<IdentifiedLevel>) {
        let first = self.cards.iter().rev().take_while(|card| card.set() == Some(set)).count();
        let card = |(known, index)| Card::Level { set, index, known };
        let section = if set == LevelSet::Campaign { Section::Campaign } else { Section::Packs };
        self.add(title, section, levels.into_iter().zip(first..).map(card).collect());
    }

    fn add(&mut self, title: &str, section: Section, cards: Vec<Card>) {
        let Some(first) = cards.first() else { return };
        let biome = first.known().map_or_else(Biome::default, |it| Biome::of(&it.level));
        self.shelves.push(Shelf { title: title.into(), section, biome, length: cards.len() });
        self.cards.extend(cards);
    }

    pub fn start_of(&self, section: Section) -> usize {
        self.shelves.iter().take_while(|it| it.section != section).map(|it| it.length).sum()
    }

    /// The levels of `set`, each with the number of its card.
    fn levels_of(&self, set: LevelSet) -> impl Iterator<Item = (usize, &IdentifiedLevel)> {
        let cards = self.cards.iter().enumerate().filter(move |(_, it)| it.set() == Some(set));
        cards.filter_map(|(number, card)| Some((number, card.known()?)))
    }

    /// The card to go on with in `set`: the level last left in the middle, or the first unsolved.
    pub fn next_in(&self, set: LevelSet, store: &Store) -> usize {
        let played_at =
            |known: &IdentifiedLevel| Some(store.positions.latest_in(&known.id)?.1.played_at);
        let begun = self.levels_of(set).filter(|(_, it)| played_at(it).is_some());
        let unsolved = || self.levels_of(set).find(|(_, it)| store.progress.best(&it.id).is_none());
        let next = begun.max_by_key(|(_, it)| played_at(it)).or_else(unsolved);
        next.or_else(|| self.levels_of(set).next()).map_or(0, |(card, _)| card)
    }

    pub fn solved_in_campaign(&self, store: &Store) -> Vec<&IdentifiedLevel> {
        let levels = self.levels_of(LevelSet::Campaign).map(|(_, known)| known);
        levels.filter(|known| store.progress.best(&known.id).is_some()).collect()
    }

    pub fn pack_at(&self, card: usize) -> Option<PackId> {
        if let LevelSet::Pack(id) = self.cards[card].set()? { Some(id) } else { None }
    }
}
