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

/// A run of cards under one heading: a chapter, a pack, or the generated puzzles.
pub struct CardGroup {
    pub title: String,
    pub section: Section,
    pub biome: Biome,
    /// How many cards the group has.
    pub card_count: usize,
}

/// All the cards of the list of puzzles, and the groups that they are shown in.
#[derive(Default)]
pub struct ListContents {
    pub groups: Vec<CardGroup>,
    /// The cards of all groups, in order.
    pub cards: Vec<Card>,
}

impl ListContents {
    pub fn of(store: &Store) -> Self {
        let levels_of =
            |it: &Chapter| it.levels.iter().cloned().map(IdentifiedLevel::from).collect();
        let mut contents = Self::default();
        for chapter in campaign() {
            contents.add_levels(chapter.title, LevelSet::Campaign, levels_of(chapter));
        }
        let generated = [Card::Daily].into_iter().chain(Difficulty::ALL.map(Card::Endless));
        contents.add("Free play", Section::FreePlay, generated.collect());
        contents.add("Your own", Section::Packs, vec![Card::MyLevels, Card::Paste]);
        let mut packs: Vec<_> = store.packs.iter().collect();
        packs.sort_by_key(|(_, pack)| pack.rank);
        for (&id, pack) in packs {
            contents.add_levels(pack.title.as_str(), LevelSet::Pack(id), pack.levels.clone());
        }
        contents.add_levels(retired().title, LevelSet::Retired, levels_of(retired()));
        contents
    }

    fn add_levels(&mut self, title: &str, set: LevelSet, levels: Vec<IdentifiedLevel>) {
        let first = self.cards.iter().rev().take_while(|card| card.set() == Some(set)).count();
        let card = |(identified, index)| Card::Level { set, index, identified };
        let section = if set == LevelSet::Campaign { Section::Campaign } else { Section::Packs };
        self.add(title, section, levels.into_iter().zip(first..).map(card).collect());
    }

    fn add(&mut self, title: &str, section: Section, cards: Vec<Card>) {
        let Some(first) = cards.first() else { return };
        let biome = first.level().map_or_else(Biome::default, |it| Biome::of(&it.level));
        self.groups.push(CardGroup {
            title: title.into(),
            section,
            biome,
            card_count: cards.len(),
        });
        self.cards.extend(cards);
    }

    /// The index of the first card of `section`.
    pub fn start_of(&self, section: Section) -> usize {
        self.groups.iter().take_while(|it| it.section != section).map(|it| it.card_count).sum()
    }

    /// The levels of `set`, each with the index of its card.
    fn levels_of(&self, set: LevelSet) -> impl Iterator<Item = (usize, &IdentifiedLevel)> {
        let cards = self.cards.iter().enumerate().filter(move |(_, it)| it.set() == Some(set));
        cards.filter_map(|(number, card)| Some((number, card.level()?)))
    }

    /// The card to go on with in `set`: the level last left in the middle, or the first unsolved.
    pub fn next_in(&self, set: LevelSet, store: &Store) -> usize {
        let played_at = |identified: &IdentifiedLevel| {
            Some(store.positions.latest_in(&identified.id)?.1.played_at)
        };
        let begun = self.levels_of(set).filter(|(_, it)| played_at(it).is_some());
        let unsolved = || self.levels_of(set).find(|(_, it)| store.progress.best(&it.id).is_none());
        let next = begun.max_by_key(|(_, it)| played_at(it)).or_else(unsolved);
        next.or_else(|| self.levels_of(set).next()).map_or(0, |(card, _)| card)
    }

    pub fn solved_in_campaign(&self, store: &Store) -> Vec<&IdentifiedLevel> {
        let levels = self.levels_of(LevelSet::Campaign).map(|(_, identified)| identified);
        levels.filter(|identified| store.progress.best(&identified.id).is_some()).collect()
    }

    /// The pack that the card with this index belongs to, if any.
    pub fn pack_at(&self, card: usize) -> Option<PackId> {
        if let LevelSet::Pack(id) = self.cards[card].set()? { Some(id) } else { None }
    }
}
