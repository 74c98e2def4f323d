//! What follows from the series that a puzzle is one of.

use crate::navigation::{Book, Commission, Destination, Series};
use crate::store::{InHand, Origin, Progress, PuzzleId, Store};
use yellowline::level::Level;
use yellowline::puzzle::{campaign, retired};

impl Book {
    /// In the order that Next goes through them.
    pub(super) fn levels(self, store: &Store) -> Vec<&Level> {
        match self {
            Self::Campaign => campaign().iter().flat_map(|chapter| &chapter.levels).collect(),
            Self::Retired => retired().levels.iter().collect(),
            Self::Pack(id) => {
                store.packs.get(&id).iter().flat_map(|it| &it.levels).map(|it| &it.level).collect()
            }
        }
    }

    /// Where `level` is in it, or else a level with the same rows.
    fn find(self, level: &Level, store: &Store) -> Option<Series> {
        let levels = self.levels(store);
        let same_rows = || levels.iter().position(|it| it.setup == level.setup);
        let index = levels.iter().position(|&it| it == level).or_else(same_rows)?;
        Some(Series::InBook { book: self, index })
    }
}

impl Series {
    /// That of a puzzle in hand. Its pack may be gone by now, or its level retired.
    pub(super) fn of(InHand { level, origin, .. }: &InHand, store: &Store) -> Self {
        let books = match *origin {
            Some(Origin::Endless(difficulty)) => {
                return Self::Generated(Commission::Endless(difficulty));
            }
            Some(Origin::Day(day)) => return Self::Generated(Commission::Day(day)),
            Some(Origin::Pack(id)) => {
                [&id].into_iter().chain(store.packs.keys()).copied().map(Book::Pack).collect()
            }
            None => vec![Book::Campaign, Book::Retired],
        };
        books.into_iter().find_map(|book| book.find(level, store)).unwrap_or(Self::Single)
    }

    pub(super) fn origin(self) -> Option<Origin> {
        match self {
            Self::InBook { book: Book::Pack(id), .. } => Some(Origin::Pack(id)),
            Self::Generated(Commission::Endless(difficulty)) => Some(Origin::Endless(difficulty)),
            Self::Generated(Commission::Day(day)) => Some(Origin::Day(day)),
            Self::InBook { .. } | Self::Single | Self::Trial => None,
        }
    }

    /// The puzzle that lies `offset` places on.
    pub(super) fn neighbour(self, offset: isize, store: &Store) -> Option<Destination> {
        match self {
            Self::InBook { book, index } => {
                let index = index.checked_add_signed(offset)?;
                let level = *book.levels(store).get(index)?;
                Some(Destination::puzzle(level.clone(), Self::InBook { book, index }))
            }
            Self::Generated(commission @ Commission::Endless(_)) if offset > 0 => {
                Some(Destination::Generated(commission))
            }
            Self::Generated(_) | Self::Single | Self::Trial => None,
        }
    }

    pub(super) fn title(self, level: &Level, today: u64) -> String {
        match self {
            Self::InBook { index, .. } => format!("{}. {}", index + 1, level.title()),
            Self::Generated(Commission::Day(day)) if day == today => "Puzzle of the day".into(),
            Self::Generated(_) | Self::Single | Self::Trial => level.title().into(),
        }
    }

    /// Counts a win, if it is of a generated puzzle.
    pub(super) fn count_win(self, puzzle: &PuzzleId, progress: &mut Progress) {
        let Self::Generated(commission) = self else { return };
        progress.generated.insert(puzzle.clone(), commission.difficulty());
        if let Commission::Day(day) = commission {
            progress.days.insert(day);
        }
    }
}
