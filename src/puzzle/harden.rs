//! Making a given level harder.

use super::Verdict;
use super::climb::Candidate;
use super::edit::{edit, scatter};
use super::judge::Judge;
use super::prune::prune;
use crate::job::{self, Watch};
use crate::level::Level;
use crate::random::Random;
use crate::rules::{Cell, Kind, Setup, Tile};

/// The work spent on the search: a few seconds.
const CLIMBING: u64 = 100_000_000;
/// The most work spent afterward, on taking back the edits that do nothing.
const PRUNING: u64 = 50_000_000;
/// The same after a cancel: a moment, so that stopping early does not leave the board littered.
const QUICK_PRUNING: u64 = 4_000_000;

/// `level` with walls changed and pieces moved so that its par is greater. A level that cannot be
/// won becomes one that can. One with no goal gains an exit, and one with no predator gains one.
///
/// If `watch` is cancelled, the result is the best so far. `None` if nothing harder was found, or
/// if the level is too large to judge.
pub fn harden(level: &Level, seed: u64, watch: &Watch) -> Option<Level> {
    job::complete(hardening(level, seed, watch))
}

/// [`harden`], as work for a [`Job`](job::Job).
pub async fn hardening(level: &Level, seed: u64, watch: &Watch) -> Option<Level> {
    let mut random = Random::new(seed, 0);
    let mut judge = Judge::new(CLIMBING, watch);
    let old_par = match judge.verdict(&level.setup).await {
        Verdict::GaveUp => return None,
        verdict => verdict.par().unwrap_or(0),
    };
    let mut candidate = first_candidate(&level.setup, &mut random, &mut judge, watch).await?;
    let mut best = candidate.clone();
    while !judge.has_stopped() {
        watch.report(judge.spent(), CLIMBING);
        candidate = candidate.step(&mut random, &mut judge).await.unwrap_or(candidate);
        if candidate.par > best.par {
            best = candidate.clone();
        }
    }
    if best.par <= old_par {
        return None;
    }
    let unwatched = Watch::default();
    let mut pruner = if watch.is_cancelled() {
        Judge::new(QUICK_PRUNING, &unwatched)
    } else {
        Judge::new(PRUNING, watch)
    };
    let mut harder = level.clone();
    harder.setup = prune(&best, &level.setup, &mut pruner).await.setup;
    Some(harder)
}

/// A winnable chase as near to `setup` as chance finds: each failure allows a few more edits.
async fn first_candidate(
    setup: &Setup,
    random: &mut Random,
    judge: &mut Judge<'_>,
    watch: &Watch,
) -> Option<Candidate> {
    let has_goal = setup.grid().count(Tile::Exit) + setup.grid().count(Tile::Berry) > 0;
    let mut tries: u32 = 0;
    while !judge.has_stopped() {
        watch.report(judge.spent(), CLIMBING);
        tries += 1;
        let mut trial = setup.clone();
        if !has_goal {
            scatter(&mut trial, Cell::Empty(Tile::Exit), random);
        }
        if setup.spawns().is_empty() {
            scatter(&mut trial, Cell::Predator(Kind::Line), random);
        }
        (0..tries.ilog2()).for_each(|_| edit(&mut trial, random));
        if let Some(candidate) = Candidate::new(trial, judge).await {
            return Some(candidate);
        }
    }
    None
}
