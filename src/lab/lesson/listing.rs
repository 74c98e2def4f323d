//! The line lesson's code listing: Bresenham's loop in Python, with one step's values beside each
//! line.

use super::line::{is_steep, signed};
use super::{Explanation, ExplanationRow, LineLesson, RowStyle};
use crate::rules::Pos;
use strum::VariantArray;

/// The lines of the listing, from the top.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
pub(super) enum CodeLine {
    Begin,
    Repeat,
    StepAlong,
    Add,
    Compare,
    StepAcross,
    Subtract,
}

/// The axis along which a line is longer, or the other one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Axis {
    Major,
    Minor,
}

impl LineLesson {
    /// The lines that this step runs, in order.
    pub(super) fn lines_run(&self) -> &'static [CodeLine] {
        let last = if self.step.removed > 0 { CodeLine::Subtract } else { CodeLine::Compare };
        &CodeLine::VARIANTS[usize::from(self.number > 1)..=last as usize]
    }

    /// Whether the step has come as far as adding to `E` by `part`.
    pub fn has_added(&self, part: usize) -> bool {
        self.lines_run()[..=part].contains(&CodeLine::Add)
    }

    /// Whether the step has been made in full by `part`.
    pub fn has_landed(&self, part: usize) -> bool {
        part + 1 == self.lines_run().len()
    }

    pub(super) fn explanation(&self, part: usize) -> Explanation {
        let present = self.lines_run()[part];
        let row = |&line: &CodeLine| {
            let style = if line == present { RowStyle::Current } else { RowStyle::Done };
            if line as usize > present as usize {
                return ExplanationRow::new(self.code(line), "", RowStyle::Inactive);
            }
            let drift = self.error_after(line).map(|error| self.drift(error));
            ExplanationRow::new(self.code(line), self.result(line), style)
                .with_detail(drift.unwrap_or_default())
        };
        let landing = if self.has_landed(part) { self.step.tile.to_string() } else { "?".into() };
        Explanation {
            title: format!("Step {} of {}", self.number, self.length()),
            place: format!("{} → {landing}", self.previous),
            rows: CodeLine::VARIANTS.iter().map(row).collect(),
            sentence: if self.has_landed(part) { self.sentence() } else { self.comment(present) },
        }
    }

    fn code(&self, line: CodeLine) -> String {
        let stride = |axis| {
            let (name, gap) = self.on_axis(axis, self.to - self.from);
            format!("{name} {}= 1", if gap < 0 { '-' } else { '+' })
        };
        match line {
            CodeLine::Begin => "E = -n".into(),
            CodeLine::Repeat => "for _ in range(n):".into(),
            CodeLine::StepAlong => format!("    {}", stride(Axis::Major)),
            CodeLine::Add => "    E += 2 * m".into(),
            CodeLine::Compare => "    if E >= 0:".into(),
            CodeLine::StepAcross => format!("        {}", stride(Axis::Minor)),
            CodeLine::Subtract => "        E -= 2 * n".into(),
        }
    }

    fn result(&self, line: CodeLine) -> String {
        let coordinate = |axis| {
            let (name, value) = self.on_axis(axis, self.step.tile);
            format!("{name} = {value}")
        };
        let [before, sum, after] =
            [self.step.before, self.error_after_adding(), self.error_after_step()].map(signed);
        match line {
            CodeLine::Begin => format!("n = {}, m = {}", self.length(), self.step.added / 2),
            CodeLine::Repeat => format!("E = {before}"),
            CodeLine::StepAlong => coordinate(Axis::Major),
            CodeLine::Add => format!("{before} + {} = {sum}", self.step.added),
            CodeLine::Compare => if self.step.removed > 0 { "yes" } else { "no" }.into(),
            CodeLine::StepAcross => coordinate(Axis::Minor),
            CodeLine::Subtract => format!("{sum} − {} = {after}", self.step.removed),
        }
    }

    /// The error term `E` after `line`, for the lines that show it.
    fn error_after(&self, line: CodeLine) -> Option<i64> {
        match line {
            CodeLine::Repeat => Some(self.step.before),
            CodeLine::Add => Some(self.error_after_adding()),
            CodeLine::Subtract => Some(self.error_after_step()),
            _ => None,
        }
    }

    fn comment(&self, line: CodeLine) -> String {
        let (n, m, row_or_column) = (self.length(), self.step.added / 2, self.row_or_column());
        match line {
            CodeLine::Begin => {
                format!(
                    "The line goes n = {n} along and m = {m} across. E = −n stands for no drift."
                )
            }
            CodeLine::Repeat => {
                let drift = self.drift(self.step.before);
                format!(
                    "The true line is {drift} of a tile off this {row_or_column}. That is (E + n) / 2n."
                )
            }
            CodeLine::StepAlong => "Every step goes one tile along the longer axis.".into(),
            CodeLine::Add => {
                format!("Meanwhile the true line drifts by {m}/{n} of a tile, which is 2m in E.")
            }
            CodeLine::Compare => "E has reached 0, which stands for half a tile.".into(),
            CodeLine::StepAcross | CodeLine::Subtract => {
                format!(
                    "The next {row_or_column} is as near or nearer, so the step goes across too."
                )
            }
        }
    }

    /// The name of `axis` for this line, and the coordinate of `pos` on it.
    fn on_axis(&self, axis: Axis, pos: Pos) -> (char, i32) {
        if (axis == Axis::Major) == is_steep(self.from, self.to) {
            ('y', pos.y)
        } else {
            ('x', pos.x)
        }
    }
}
