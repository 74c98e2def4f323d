//! The results of a match: as a table, as CSV or as JSON, each level as soon as it is played.

use crate::cli::{Out, print_json};
use crate::desktop::bots::protocol::Pair;
use anyhow::Result;
use serde_json::{Value, json};
use std::io::Write;
use yellowline::bots::{Bout, Finish, Foul, Offence, Role};
use yellowline::level::{Level, Moves};
use yellowline::rules::Stop;

const WIDEST_NAME: usize = 30;

#[derive(Clone, Copy)]
pub enum Layout {
    Table { name_width: usize },
    Csv,
    Json,
}

impl Layout {
    pub fn table_for(levels: &[Level]) -> Self {
        let widest = levels.iter().map(|level| level.title().chars().count()).max();
        Self::Table { name_width: widest.unwrap_or(0).clamp("level".len(), WIDEST_NAME) }
    }
}

pub struct Mark<'a> {
    pub number: usize,
    pub level: &'a Level,
    pub par: Option<usize>,
    pub bout: &'a Bout,
}

impl Mark<'_> {
    fn fault(&self) -> Option<String> {
        let Finish::Fault(role, fault) = &self.bout.finish else { return None };
        Some(format!("the {role} bot: {fault}"))
    }

    /// What the table says below its row.
    fn remark(&self) -> Option<String> {
        let refusal = |foul: &Foul| match foul.offence {
            Offence::Move(event, why) => {
                format!("{} was refused on turn {}: {why}", Moves(vec![event]), foul.turn)
            }
            Offence::Step { from, to, why } => {
                format!("{from} to {to} was refused on turn {}: {}", foul.turn, reason(why))
            }
        };
        self.fault().or_else(|| self.bout.fouls.first().map(refusal))
    }

    fn json(&self) -> Value {
        let Bout { finish, moves, fouls, foul_count, .. } = self.bout;
        json!({
            "level": self.number,
            "name": self.level.title(),
            "outcome": finish.to_string(),
            "turns": moves.0.len(),
            "par": self.par,
            "moves": moves,
            "refused": Vec::from_iter(fouls.iter().map(describe)),
            "refusals": foul_count,
            "fault": self.fault(),
        })
    }
}

fn describe(&Foul { turn, offence }: &Foul) -> Value {
    match offence {
        Offence::Move(event, why) => {
            json!({"turn": turn, "by": "prey", "move": Moves(vec![event]), "reason": why.to_string()})
        }
        Offence::Step { from, to, why } => {
            json!({"turn": turn, "by": "predator", "from": Pair::from(from), "to": Pair::from(to), "reason": reason(why)})
        }
    }
}

fn reason(why: Stop) -> &'static str {
    if why == Stop::TooFar { "the tile is no neighbour" } else { "the step is blocked" }
}

/// A spreadsheet would take a cell that starts with one of these for a formula.
fn as_text(cell: &str) -> String {
    let mark = if cell.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{mark}{cell}")
}

pub struct Marksheet {
    layout: Layout,
    tally: Tally,
    /// So that the table says a fault once for a run of levels.
    last_remark: Option<String>,
}

#[derive(Default)]
struct Tally {
    levels: usize,
    won: usize,
    in_par: usize,
    caught: usize,
    faults: usize,
}

impl Marksheet {
    pub fn begin(layout: Layout, out: &mut Out) -> Result<Self> {
        let results = Self { layout, tally: Tally::default(), last_remark: None };
        match layout {
            Layout::Json => {}
            Layout::Csv => results.row(
                &["level", "name", "outcome", "turns", "par", "refusals", "moves", "fault"],
                out,
            )?,
            Layout::Table { .. } => {
                results.row(&["", "level", "outcome", "turns", "par", "refused"], out)?
            }
        }
        Ok(results)
    }

    pub fn add(&mut self, entry: &Mark, out: &mut Out) -> Result<()> {
        let (Bout { finish, moves, foul_count, .. }, fault) = (entry.bout, entry.fault());
        let cells = [
            entry.number.to_string(),
            entry.level.title().into(),
            finish.to_string(),
            moves.0.len().to_string(),
            entry.par.map(|par| par.to_string()).unwrap_or_default(),
            foul_count.to_string(),
            moves.to_string(),
            fault.clone().unwrap_or_default(),
        ];
        match self.layout {
            Layout::Json => print_json(out, &entry.json())?,
            _ => self.row(&cells.each_ref().map(String::as_str), out)?,
        }
        let remark = entry.remark();
        if let (Layout::Table { .. }, Some(words)) = (self.layout, &remark) {
            let is_repeat = fault.is_some() && self.last_remark == remark;
            writeln!(out, "     {}.", if is_repeat { "as above" } else { words })?;
        }
        let tally = &mut self.tally;
        tally.levels += 1;
        tally.won += usize::from(*finish == Finish::Won);
        tally.in_par += usize::from(*finish == Finish::Won && entry.par >= Some(moves.0.len()));
        tally.caught += usize::from(*finish == Finish::Caught);
        tally.faults += usize::from(fault.is_some());
        self.last_remark = remark;
        Ok(out.flush()?)
    }

    /// Sums up for the side that is `marked`, and gives the number of faults.
    pub fn end(self, marked: Role, out: &mut Out) -> Result<usize> {
        let Tally { levels, won, in_par, caught, faults } = self.tally;
        if let Layout::Table { .. } = self.layout {
            let unfinished = levels - won - caught - faults;
            let score = match marked {
                Role::Prey => format!("won {won} of {levels} ({in_par} in par), caught {caught}"),
                Role::Predator => {
                    format!("your predators caught the prey on {caught} of {levels}; it won {won}")
                }
            };
            writeln!(out, "{score}, out of turns {unfinished}, faults {faults}")?;
        }
        Ok(faults)
    }

    fn row(&self, cells: &[&str], out: &mut Out) -> Result<()> {
        if let (
            Layout::Table { name_width: width },
            [number, name, outcome, turns, par, refused, ..],
        ) = (self.layout, cells)
        {
            return Ok(writeln!(
                out,
                "{number:>3}  {name:width$.width$}  {outcome:12} {turns:>5} {par:>5} {refused:>8}"
            )?);
        }
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(cells.iter().map(|cell| as_text(cell)))?;
        Ok(csv.flush()?)
    }
}
