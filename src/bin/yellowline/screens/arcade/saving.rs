//! Keeping a run safe while it is played: in the top ten, and as an unfinished run to go on with.

use crate::store::{Autosave, EntryId, OutsideChange, Record, UnfinishedRun};
use crate::ui::Context;
use std::time::Duration;
use yellowline::arcade::Run;
use yellowline::play::Speed;

/// While the clock runs and the score stands still, the run is stored this often.
const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(1);

/// What is stored of a run besides its moves, and when it was last stored.
#[derive(Default)]
pub struct RunSaver {
    /// The run's speed. The first move fixes it, so that a record belongs to one speed.
    pub speed: Option<Speed>,
    /// The time that the run has really taken, not counting pauses.
    pub time_played: Duration,
    autosave: Autosave<UnfinishedRun>,
    /// Whether the run was opened from the store, and has taken no move or tick since.
    pub is_just_resumed: bool,
    has_unsaved_moves: bool,
    saved_at: Duration,
    saved_score: u32,
}

impl RunSaver {
    pub fn resuming(id: EntryId, stored: &UnfinishedRun, cx: &Context) -> Self {
        Self {
            speed: stored.record.speed,
            time_played: Duration::from_millis(stored.millis_played),
            autosave: Autosave::resuming(id, &cx.store.runs),
            saved_score: stored.record.score,
            is_just_resumed: true,
            ..Self::default()
        }
    }

    /// The entry that holds this run among the unfinished ones.
    pub fn id(&self) -> Option<EntryId> {
        self.autosave.id()
    }

    /// Notes that the run has taken a move or a tick.
    pub fn note_event(&mut self, cx: &Context) {
        self.speed.get_or_insert(cx.store.settings.speed);
        self.is_just_resumed = false;
        self.has_unsaved_moves = true;
    }

    /// Stores the run if it has changed. A run that has not scored is not worth coming back to.
    pub fn save(&mut self, run: &Run, is_clock_running: bool, cx: &mut Context) {
        let is_urgent = !is_clock_running || run.score() != self.saved_score;
        let is_due = is_urgent || cx.now >= self.saved_at + AUTOSAVE_INTERVAL;
        let Some(speed) = self.speed.filter(|_| self.has_unsaved_moves && is_due) else { return };
        self.has_unsaved_moves = false;
        self.saved_at = cx.now;
        self.saved_score = run.score();
        if run.score() == 0 {
            return;
        }
        let record = Record::of(run, speed);
        if is_urgent {
            cx.store.records.edit().rank(speed, record.clone());
        }
        let millis_played = self.time_played.as_millis() as u64;
        self.autosave.save(Some(UnfinishedRun { record, millis_played }), &mut cx.store.runs);
    }

    /// Stores a run that has ended or has been given up. It becomes the last run, and cannot be
    /// resumed.
    pub fn finish(&mut self, record: Record, cx: &mut Context) {
        let records = cx.store.records.edit();
        if let Some(speed) = record.speed {
            records.rank(speed, record.clone());
        }
        records.latest = Some(record);
        self.autosave.save(None, &mut cx.store.runs);
        self.has_unsaved_moves = false;
    }

    /// The run as it was last stored.
    pub fn stored_record(&self) -> Option<Record> {
        self.autosave.last().map(|stored| stored.record.clone())
    }

    /// What another copy of the game has done to this run. Nothing is reported while there are
    /// moves here that would be lost by following it.
    pub fn take_outside_change(
        &mut self,
        cx: &mut Context,
    ) -> Option<OutsideChange<UnfinishedRun>> {
        if self.has_unsaved_moves {
            None
        } else {
            self.autosave.take_outside_change(&mut cx.store.runs)
        }
    }
}
