//! What depends on where a puzzle came from: its title, the puzzles before and after it, and what a
//! win counts for.

use crate::store::{Origin, Position, Progress, PuzzleId, Store};
use crate::ui::navigation::{Destination, LevelSet, PuzzleRequest, PuzzleSource};
use yellowline::level::Level;
use yellowline::puzzle::{campaign, retired};

impl LevelSet {
    /// The set's levels, in the order that Next goes through them.
    pub(super) fn levels(self, store: &Store) -> Vec<&Level> {
        match self {
            Self::Campaign => campaign().iter().flat_map(|chapter| &chapter.levels).collect(),
            Self::Retired => retired().levels.iter().collect(),
            Self::Pack(id) => {
                store.packs.get(&id).iter().flat_map(|it| &it.levels).map(|it| &it.level).collect()
            }
        }
    }

    /// Finds `level` in the set, or else a level with the same board.
    fn find(self, level: &Level, store: &Store) -> Option<PuzzleSource> {
        let levels = self.levels(store);
        let same_rows = || levels.iter().position(|it| it.setup == level.setup);
        let index = levels.iter().position(|&it| it == level).or_else(same_rows)?;
        Some(PuzzleSource::Listed { set: self, index })
    }
}

impl PuzzleSource {
    /// The source of a stored position. Its pack may be gone by now, or its level retired.
    pub(super) fn of(Position { level, origin, .. }: &Position, store: &Store) -> Self {
        let sets = match *origin {
            Some(Origin::Endless(difficulty)) => {
                return Self::Generated(PuzzleRequest::Endless(difficulty));
            }
            Some(Origin::Day(day)) => return Self::Generated(PuzzleRequest::Day(day)),
            Some(Origin::Pack(id)) => {
                [&id].into_iter().chain(store.packs.keys()).copied().map(LevelSet::Pack).collect()
            }
            None => vec![LevelSet::Campaign, LevelSet::Retired],
        };
        sets.into_iter().find_map(|set| set.find(&level.level, store)).unwrap_or(Self::Single)
    }

    /// The form in which the source is stored with a position.
    pub(super) fn origin(self) -> Option<Origin> {
        match self {
            Self::Listed { set: LevelSet::Pack(id), .. } => Some(Origin::Pack(id)),
            Self::Generated(PuzzleRequest::Endless(difficulty)) => {
                Some(Origin::Endless(difficulty))
            }
            Self::Generated(PuzzleRequest::Day(day)) => Some(Origin::Day(day)),
            Self::Listed { .. } | Self::Single | Self::Playtest => None,
        }
    }

    /// The puzzle that lies `offset` places on.
    pub(super) fn neighbour(self, offset: isize, store: &Store) -> Option<Destination> {
        match self {
            Self::Listed { set, index } => {
                let index = index.checked_add_signed(offset)?;
                let level = *set.levels(store).get(index)?;
                Some(Destination::puzzle(level.clone(), Self::Listed { set, index }))
            }
            Self::Generated(request @ PuzzleRequest::Endless(_)) if offset > 0 => {
                Some(Destination::Generated(request))
            }
            Self::Generated(_) | Self::Single | Self::Playtest => None,
        }
    }

    pub(super) fn title(self, level: &Level, today: u64) -> String {
        match self {
            Self::Listed { index, .. } => format!("{}. {}", index + 1, level.title()),
            Self::Generated(PuzzleRequest::Day(day)) if day == today => "Puzzle of the day".into(),
            Self::Generated(_) | Self::Single | Self::Playtest => level.title().into(),
        }
    }

    /// Counts a win, if it is of a generated puzzle.
    pub(super) fn count_win(self, puzzle: &PuzzleId, progress: &mut Progress) {
        let Self::Generated(request) = self else { return };
        progress.generated.insert(puzzle.clone(), request.difficulty());
        if let PuzzleRequest::Day(day) = request {
            progress.days.insert(day);
        }
    }
}
