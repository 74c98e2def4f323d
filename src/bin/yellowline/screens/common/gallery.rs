//! A scrolling grid of cards with one of them selected. The cards come in groups, such as the
//! chapters of the campaign, and each group has a panel with a heading.

use crate::draw::board::DOT;
use crate::draw::paint::{Align, Canvas, Rect};
use crate::ui::Context;
use crate::ui::widgets::ListAction;
use glam::vec2;
use std::ops::Range;
use yellowline::rules::Direction;

pub const HEADING_HEIGHT: f32 = 32.0;
/// Wide enough for the longest name in the campaign.
const MIN_CARD_WIDTH: f32 = 145.0;
const MAX_COLUMNS: usize = 6;
const PADDING: f32 = 6.0;
const SCROLL_BAR_WIDTH: f32 = 14.0;
const SCROLL_BAR_STOPS: usize = 60;
/// How quickly the scroll offset eases toward its target, per second.
const SCROLL_RATE: f32 = 24.0;

/// A virtualised grid: it knows cards only by their indices, counted through all groups, and lays
/// out only the visible ones. So a frame costs the same however many cards there are.
#[derive(Default)]
pub struct Gallery {
    pub selected: usize,
    /// The indices of each group's cards. No group is empty.
    groups: Vec<Range<usize>>,
    area: Rect,
    columns: usize,
    row_height: f32,
    scroll_offset: f32,
    /// The scroll offset to ease toward. `None` stands for the top of the selected card's group.
    target: Option<f32>,
    /// Whether a finger is scrolling, in which case the selection follows the view.
    is_dragged: bool,
}

impl Gallery {
    /// Sets how many cards each group has, which must be at least one.
    pub fn set_group_sizes(&mut self, lengths: impl IntoIterator<Item = usize>) {
        let mut end = 0;
        let range = |length| {
            end += length;
            end - length..end
        };
        self.groups = lengths.into_iter().map(range).collect();
        self.selected = self.selected.min(self.count().saturating_sub(1));
    }

    pub fn group_of(&self, card: usize) -> usize {
        self.groups.partition_point(|group| group.end <= card)
    }

    pub fn cards_of(&self, group: usize) -> Range<usize> {
        self.groups[group].clone()
    }

    /// Selects `card`, and scrolls to show as much of its group as fits.
    pub fn jump_to(&mut self, card: usize) {
        self.selected = card.min(self.count().saturating_sub(1));
        self.target = None;
        self.is_dragged = false;
    }

    /// Jumps to the start of the selected card's group or, from there, of the group before.
    pub fn previous_group(&mut self) {
        self.jump_to(self.groups[self.group_of(self.selected.saturating_sub(1))].start);
    }

    pub fn next_group(&mut self) {
        self.jump_to(self.groups[self.group_of(self.selected)].end);
    }

    /// Carries out `action`, and returns whether it chose the selected card.
    pub fn act(&mut self, action: ListAction) -> bool {
        if self.groups.is_empty() || self.columns == 0 {
            return false;
        }
        self.is_dragged = matches!(action, ListAction::Scroll(_));
        let (last, page) =
            (self.count() - 1, ((self.area.height() / self.row_height) as usize).max(1));
        match action {
            ListAction::Move(Direction::Left) => self.selected = self.selected.saturating_sub(1),
            ListAction::Move(Direction::Right) => self.selected = last.min(self.selected + 1),
            ListAction::Move(Direction::Up) => self.go_up(),
            ListAction::Move(Direction::Down) => self.go_down(),
            ListAction::PreviousPage => (0..page).for_each(|_| self.go_up()),
            ListAction::NextPage => (0..page).for_each(|_| self.go_down()),
            ListAction::Scroll(distance) => {
                self.target = Some(self.target.unwrap_or(self.scroll_offset) + distance)
            }
            ListAction::Select(card) | ListAction::Pick(card) => self.selected = card.min(last),
            ListAction::Confirm => {}
        }
        matches!(action, ListAction::Confirm | ListAction::Pick(_))
    }

    fn go_up(&mut self) {
        let group = self.group_of(self.selected);
        let index_in_group = self.selected - self.groups[group].start;
        if index_in_group >= self.columns {
            self.selected -= self.columns;
        } else if let Some(above) = group.checked_sub(1).map(|it| &self.groups[it]) {
            let last_row = (above.len() - 1) / self.columns * self.columns;
            self.selected = (above.start + last_row + index_in_group).min(above.end - 1);
        }
    }

    fn go_down(&mut self) {
        let group = self.group_of(self.selected);
        let (cards, index_in_group) =
            (&self.groups[group], self.selected - self.groups[group].start);
        if index_in_group / self.columns < (cards.len() - 1) / self.columns {
            self.selected = (self.selected + self.columns).min(cards.end - 1);
        } else if let Some(below) = self.groups.get(group + 1) {
            self.selected = (below.start + index_in_group % self.columns).min(below.end - 1);
        }
    }

    /// Lays the gallery out in `area`, and scrolls toward the selected card.
    pub fn update(&mut self, mut area: Rect, cx: &mut Context) {
        area.cut_bottom(PADDING / 2.0);
        let has_moved = std::mem::replace(&mut self.area, area) != area;
        let width = area.width() - SCROLL_BAR_WIDTH - 2.0 * PADDING;
        self.columns = ((width / MIN_CARD_WIDTH) as usize).clamp(1, MAX_COLUMNS);
        let tallest = (area.height() * 0.55).min(166.0);
        self.row_height = (width / self.columns as f32 * 0.84).min(tallest).round();
        if self.groups.is_empty() {
            return;
        }
        self.scroll_toward_target(has_moved, cx);
        if self.is_dragged {
            self.select_nearest_whole_card();
        }
    }

    /// Eases the scroll offset toward its target, which keeps the selected card visible unless a
    /// finger is scrolling. If the gallery's area `has_moved`, the offset jumps there instead.
    fn scroll_toward_target(&mut self, has_moved: bool, cx: &mut Context) {
        let area = self.area;
        let top_of = |rect: Rect| rect.min.y - area.min.y + self.scroll_offset;
        let (panel, card) = (
            top_of(self.panel_rect(self.group_of(self.selected))),
            top_of(self.card_rect(self.selected)),
        );
        let margin = HEADING_HEIGHT + PADDING;
        let mut target = self.target.unwrap_or(panel);
        if !self.is_dragged {
            target = target
                .max(card + self.row_height + margin - area.height())
                .min(card - HEADING_HEIGHT);
        }
        let target = target.min(self.height() - area.height()).max(0.0);
        let remaining =
            (target - self.scroll_offset) * (-SCROLL_RATE * cx.elapsed.as_secs_f32()).exp();
        let is_easing = !has_moved
            && !self.is_dragged
            && !cx.store.settings.reduced_motion
            && (1.0..area.height()).contains(&remaining.abs());
        // Whole pixels keep tiles and text as they were. Truncating makes the shortest frame count.
        let pixels_remaining = if is_easing { (remaining * cx.scale).trunc() } else { 0.0 };
        self.scroll_offset = ((target * cx.scale).round() - pixels_remaining) / cx.scale;
        self.target = Some(target);
        cx.needs_frame |= is_easing;
    }

    /// Moves the selection to the nearest card that is wholly visible.
    fn select_nearest_whole_card(&mut self) {
        let is_whole =
            |&card: &usize| self.card_rect(card).overlap(self.area) == Some(self.card_rect(card));
        let whole = self.visible_cards().into_iter().filter(is_whole);
        self.selected = whole.min_by_key(|it| it.abs_diff(self.selected)).unwrap_or(self.selected);
    }

    /// The cards that show, if only in part.
    pub fn visible_cards(&self) -> Vec<usize> {
        self.visible_panels()
            .flat_map(|(group, panel)| self.visible_cards_of(group, panel))
            .collect()
    }

    /// Calls `draw_group` for each visible group, and then `draw_card` for each of its visible
    /// cards. Nothing is marked as static, since caching the backdrop after every scroll would cost
    /// more than it saves.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        draw_group: impl Fn(&mut Canvas, usize, Rect),
        draw_card: impl Fn(&mut Canvas, usize, Rect),
    ) {
        canvas.scroll_area(self.area, |canvas| {
            for (group, panel) in self.visible_panels() {
                let heading = Rect::new(panel.min, vec2(panel.width(), HEADING_HEIGHT));
                canvas.hotspot(heading, ListAction::Select(self.groups[group].start));
                draw_group(canvas, group, panel);
                for card in self.visible_cards_of(group, panel) {
                    let rect = self.card_rect(card).inset(4.0, 3.0);
                    canvas.hotspot(rect, ListAction::Pick(card));
                    if card == self.selected {
                        canvas.rounded(rect.inset(-4.0, -4.0), 18.0, DOT);
                        canvas.card(rect, canvas.theme.gold);
                    } else if canvas.pointer.is_some_and(|pointer| rect.contains(pointer)) {
                        canvas.card(rect, canvas.theme.faint_text.faded(0.5));
                    } else {
                        canvas.rounded(rect, 14.0, canvas.theme.panel);
                    }
                    draw_card(canvas, card, rect);
                }
            }
        });
        if self.height() > self.area.height() {
            self.draw_scroll_bar(canvas);
        }
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas) {
        let bar = self.area.strip(SCROLL_BAR_WIDTH, Align::Right);
        canvas.scroll_bar(bar.strip(6.0, Align::Right), self.scroll_offset, self.height());
        for stop in 0..SCROLL_BAR_STOPS {
            let card = (self.count() - 1) * stop / (SCROLL_BAR_STOPS - 1);
            canvas.hotspot(bar.cell(stop, 1, SCROLL_BAR_STOPS), ListAction::Select(card));
        }
    }

    fn count(&self) -> usize {
        self.groups.last().map_or(0, |group| group.end)
    }

    /// The height of a group, with the gap below it.
    fn height_of(&self, group: &Range<usize>) -> f32 {
        HEADING_HEIGHT + group.len().div_ceil(self.columns) as f32 * self.row_height + 2.0 * PADDING
    }

    fn height(&self) -> f32 {
        self.groups.iter().map(|group| self.height_of(group)).sum::<f32>() - PADDING
    }

    fn panel_rects(&self) -> impl Iterator<Item = Rect> {
        self.groups.iter().scan(self.area.min.y - self.scroll_offset, |top, group| {
            let size = vec2(self.area.width() - SCROLL_BAR_WIDTH, self.height_of(group) - PADDING);
            let panel = Rect::new(vec2(self.area.min.x, *top), size);
            *top += self.height_of(group);
            Some(panel)
        })
    }

    fn panel_rect(&self, group: usize) -> Rect {
        self.panel_rects().nth(group).unwrap_or_default()
    }

    fn visible_panels(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.panel_rects().enumerate().filter(|(_, panel)| panel.overlap(self.area).is_some())
    }

    fn visible_cards_of(&self, group: usize, panel: Rect) -> Range<usize> {
        let rows_to = |y: f32| (y - panel.min.y - HEADING_HEIGHT) / self.row_height;
        let cards = &self.groups[group];
        let card_at = |row: f32| (cards.start + row as usize * self.columns).min(cards.end);
        card_at(rows_to(self.area.min.y))..card_at(rows_to(self.area.max.y).ceil())
    }

    fn card_rect(&self, card: usize) -> Rect {
        let group = self.group_of(card);
        let (panel, index_in_group) = (self.panel_rect(group), card - self.groups[group].start);
        let corner = panel.min + vec2(PADDING, HEADING_HEIGHT);
        let first_row = Rect::new(corner, vec2(panel.width() - 2.0 * PADDING, self.row_height));
        first_row.cell(index_in_group, self.columns, 1)
    }
}
