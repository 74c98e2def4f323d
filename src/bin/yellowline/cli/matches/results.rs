//! Prints the results of a match as a table, CSV or JSON, each level as soon as it is played.

use super::fault_message;
use crate::cli::{Stdout, print_json};
use crate::platform::desktop::bots::protocol::JsonPos;
use anyhow::Result;
use serde_json::{Value, json};
use std::io::{self, Write};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;
use yellowline::bots::{Bout, Finish, RefusedAction, RefusedTurn, Role};
use yellowline::level::{Level, Moves};
use yellowline::rules::Stop;

/// The most terminal columns that the table gives to a level's name.
const MAX_NAME_WIDTH: usize = 30;

/// How the results are printed.
#[derive(Clone, Copy)]
pub enum Format {
    Table {
        name_width: usize,
    },
    /// Excel reads CSV as UTF-8 only after a byte order mark, which in turn trips up many scripts.
    /// So a sheet that needs only ASCII has no mark, and is kept to ASCII throughout.
    Csv {
        is_ascii: bool,
    },
    Json,
}

impl Format {
    pub fn table_for(levels: &[Level]) -> Self {
        let widest = levels.iter().map(|level| level.title().width()).max();
        Self::Table { name_width: widest.unwrap_or(0).clamp("level".len(), MAX_NAME_WIDTH) }
    }
}

/// One row of the results.
pub struct LevelResult<'a> {
    pub number: usize,
    pub level: &'a Level,
    /// The fewest turns that win against the built-in predators, if the solver proved it.
    pub par: Option<usize>,
    pub bout: &'a Bout,
}

impl LevelResult<'_> {
    /// The cells of its row in CSV. The table shows the first six.
    fn cells(&self) -> [String; 8] {
        [
            self.number.to_string(),
            self.level.title().into(),
            self.bout.finish.to_string(),
            self.bout.moves.0.len().to_string(),
            self.par.map(|par| par.to_string()).unwrap_or_default(),
            self.bout.refusal_count.to_string(),
            self.bout.moves.to_string(),
            fault_message(self.bout).unwrap_or_default(),
        ]
    }

    fn json(&self) -> Value {
        let Bout { finish, moves, refused, refusal_count, .. } = self.bout;
        json!({
            "level": self.number,
            "name": self.level.title(),
            "outcome": finish.to_string(),
            "turns": moves.0.len(),
            "par": self.par,
            "moves": moves,
            "refused": Vec::from_iter(refused.iter().map(refusal_json)),
            "refusals": refusal_count,
            "fault": fault_message(self.bout),
        })
    }
}

fn refusal_json(&RefusedTurn { turn, action }: &RefusedTurn) -> Value {
    match action {
        RefusedAction::Move(event, why) => {
            json!({"turn": turn, "by": "prey", "move": Moves(vec![event]), "reason": why.to_string()})
        }
        RefusedAction::Step { from, to, why } => {
            let (from, to) = (JsonPos::from(from), JsonPos::from(to));
            json!({"turn": turn, "by": "predator", "from": from, "to": to, "reason": step_reason(why)})
        }
    }
}

fn refusal_message(&RefusedTurn { turn, action }: &RefusedTurn) -> String {
    match action {
        RefusedAction::Move(event, why) => {
            format!("{} was refused on turn {turn}: {why}", Moves(vec![event]))
        }
        RefusedAction::Step { from, to, why } => {
            format!("{from} to {to} was refused on turn {turn}: {}", step_reason(why))
        }
    }
}

fn step_reason(why: Stop) -> &'static str {
    if why == Stop::TooFar { "the tile is no neighbour" } else { "the step is blocked" }
}

pub struct ResultPrinter {
    format: Format,
    totals: Totals,
    /// The fault of the level before, so that the table need not repeat it.
    last_fault: Option<String>,
}

/// How many levels have ended in each way so far.
#[derive(Default)]
struct Totals {
    won: usize,
    won_in_par: usize,
    caught: usize,
    out_of_turns: usize,
    faults: usize,
}

impl ResultPrinter {
    /// Prints the header.
    pub fn start(format: Format, out: &mut Stdout) -> Result<Self> {
        match format {
            Format::Json => {}
            Format::Csv { is_ascii } => {
                if !is_ascii {
                    write!(out, "\u{feff}")?;
                }
                writeln!(out, "level,name,outcome,turns,par,refusals,moves,fault")?;
            }
            Format::Table { name_width } => {
                let header = ["", "level", "outcome", "turns", "par", "refused"];
                print_table_row(header, name_width, out)?;
            }
        }
        Ok(Self { format, totals: Totals::default(), last_fault: None })
    }

    pub fn print(&mut self, result: &LevelResult, out: &mut Stdout) -> Result<()> {
        match self.format {
            Format::Json => print_json(out, &result.json())?,
            Format::Csv { is_ascii } => {
                let mut row = csv::Writer::from_writer(Vec::new());
                row.write_record(result.cells().map(|cell| csv_cell(&cell, is_ascii)))?;
                out.write_all(&row.into_inner()?)?;
            }
            Format::Table { name_width } => {
                let [shown @ .., _moves, _fault] = &result.cells();
                print_table_row(shown.each_ref().map(String::as_str), name_width, out)?;
                self.print_explanation(result.bout, out)?;
            }
        }
        self.totals.add(result);
        Ok(out.flush()?)
    }

    /// Prints the fault, or else the first refusal, below a row of the table.
    fn print_explanation(&mut self, bout: &Bout, out: &mut Stdout) -> io::Result<()> {
        let fault = fault_message(bout);
        let explanation = match &fault {
            Some(_) if fault == self.last_fault => Some("as above".into()),
            Some(fault) => Some(fault.clone()),
            None => bout.refused.first().map(refusal_message),
        };
        self.last_fault = fault;
        explanation.map_or(Ok(()), |text| writeln!(out, "     {text}."))
    }

    /// Sums up the match for the side that is `marked`. With CSV the total goes to standard error,
    /// so that one match gives a teacher both the sheet and the total.
    pub fn print_total(&self, marked: Role, out: &mut Stdout) -> io::Result<()> {
        let total = self.totals.summary(marked);
        match self.format {
            Format::Table { .. } => writeln!(out, "{total}"),
            Format::Csv { .. } => writeln!(io::stderr(), "{total}"),
            Format::Json => Ok(()),
        }
    }

    pub fn has_faults(&self) -> bool {
        self.totals.faults > 0
    }
}

impl Totals {
    fn add(&mut self, result: &LevelResult) {
        match result.bout.finish {
            Finish::Won => {
                self.won += 1;
                self.won_in_par += usize::from(result.par >= Some(result.bout.moves.0.len()));
            }
            Finish::Caught => self.caught += 1,
            Finish::OutOfTurns => self.out_of_turns += 1,
            Finish::Fault(..) => self.faults += 1,
        }
    }

    fn summary(&self, marked: Role) -> String {
        let Self { won, won_in_par, caught, out_of_turns, faults } = self;
        let levels = won + caught + out_of_turns + faults;
        let score = match marked {
            Role::Prey => format!("won {won} of {levels} ({won_in_par} in par), caught {caught}"),
            Role::Predator => {
                format!("your predators caught the prey on {caught} of {levels}; it won {won}")
            }
        };
        format!("{score}, out of turns {out_of_turns}, faults {faults}")
    }
}

fn print_table_row(cells: [&str; 6], name_width: usize, out: &mut Stdout) -> io::Result<()> {
    let [number, name, outcome, turns, par, refused] = cells;
    let name = fit_to_width(name, name_width);
    writeln!(out, "{number:>3}  {name}  {outcome:12} {turns:>5} {par:>5} {refused:>8}")
}

/// Cuts or pads `text` to `width` columns of a terminal, where a Chinese character takes two and a
/// combining accent takes none.
fn fit_to_width(text: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used <= width
    };
    let kept: String = text.graphemes(true).take_while(fits).collect();
    let padding = " ".repeat(width.saturating_sub(kept.width()));
    kept + &padding
}

/// `text` as a cell that a spreadsheet shows as text. One that would be taken for a formula gets an
/// apostrophe before it.
fn csv_cell(text: &str, is_ascii: bool) -> String {
    let mut cell = String::from(if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" });
    for symbol in text.chars() {
        match symbol {
            _ if symbol.is_ascii() || !is_ascii => cell.push(symbol),
            '…' => cell.push_str("..."),
            _ => cell.extend(symbol.escape_unicode()),
        }
    }
    cell
}
