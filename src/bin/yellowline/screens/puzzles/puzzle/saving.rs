//! Storing a puzzle's solution, or else the position that it was left in.

use crate::store::{Autosave, EntryId, IdentifiedLevel, OutsideChange, Position};
use crate::ui::Context;
use crate::ui::navigation::PuzzleSource;
use yellowline::level::Moves;

/// Autosaves one puzzle's position, and follows what other copies of the game do to it.
#[derive(Default)]
pub struct PositionSaver {
    autosave: Autosave<Position>,
    /// Whether the position has changed since it was stored.
    is_changed: bool,
    /// Whether the user has played here, or the puzzle must start afresh. If not, the screen takes
    /// up a position that another copy of the game stores.
    is_own_game: bool,
    /// The moves of a win on this visit. Undoing back along them leaves nothing to come back to.
    winning_moves: Option<Moves>,
}

impl PositionSaver {
    /// For a puzzle that starts afresh even if a position in it is stored, which then stays.
    pub fn fresh_start() -> Self {
        Self { is_own_game: true, ..Self::default() }
    }

    pub fn resuming(id: EntryId, cx: &Context) -> Self {
        Self { autosave: Autosave::resuming(id, &cx.store.positions), ..Self::fresh_start() }
    }

    pub fn note_change(&mut self) {
        self.is_changed = true;
        self.is_own_game = true;
    }

    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    /// Stores the solution, and removes the position that led to it.
    pub fn save_win(
        &mut self,
        level: &IdentifiedLevel,
        source: PuzzleSource,
        moves: Moves,
        cx: &mut Context,
    ) {
        let progress = cx.store.progress.edit();
        progress.solve(&level.id, level.level.title(), &moves);
        source.count_win(&level.id, progress);
        self.autosave.save(None, &mut cx.store.positions);
        self.winning_moves = Some(moves);
        self.is_changed = false;
        self.is_own_game = true;
    }

    /// Stores the position after `moves`, or removes the stored one if it is not worth resuming.
    pub fn save_position(
        &mut self,
        level: &IdentifiedLevel,
        source: PuzzleSource,
        moves: Moves,
        cx: &mut Context,
    ) {
        let origin = source.origin().or(self.autosave.last().and_then(|it| it.origin));
        // With no turn played, the level itself is all that there is to keep. That matters only for
        // one that came in a paste or a link, and so is in no list.
        let is_only_copy = source == PuzzleSource::Single
            && origin.is_none()
            && cx.store.progress.best(&level.id).is_none();
        let is_undone_win =
            self.winning_moves.as_ref().is_some_and(|it| it.0.starts_with(&moves.0));
        let is_worth_resuming = (!moves.0.is_empty() || is_only_copy) && !is_undone_win;
        let position = is_worth_resuming
            .then(|| Position::new(level.clone(), moves, origin, cx.platform.now()));
        self.autosave.save(position, &mut cx.store.positions);
        self.is_changed = false;
    }

    /// Takes up the puzzle's newest stored position, unless this screen has a game of its own.
    pub fn resume_latest(&mut self, level: &IdentifiedLevel, cx: &Context) -> Option<Moves> {
        if self.is_own_game {
            return None;
        }
        let (id, position) = cx.store.positions.latest_in(&level.id)?;
        *self = Self::resuming(id, cx);
        Some(position.moves.clone())
    }

    /// The moves to show in place of the present ones, if this game has been played on elsewhere.
    pub fn take_newer_moves(&mut self, cx: &mut Context) -> Option<Moves> {
        Some(match self.autosave.take_outside_change(&mut cx.store.positions)? {
            OutsideChange::Continued(position) => position.moves,
            OutsideChange::Deleted => Moves::default(),
        })
    }
}
