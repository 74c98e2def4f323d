//! Shelves of cards that scroll, and the card that is chosen among them.

use crate::draw::board::DOT;
use crate::draw::paint::{Canvas, Rect};
use crate::ui::Context;
use crate::ui::widgets::ListAction;
use glam::vec2;
use std::ops::Range;
use yellowline::rules::Direction;

pub const HEADING_HEIGHT: f32 = 32.0;
/// Wide enough for the longest name in the campaign.
const NARROWEST_CARD: f32 = 145.0;
const MOST_COLUMNS: usize = 6;
const PADDING: f32 = 6.0;
const SCROLL_BAR_WIDTH: f32 = 14.0;
const SCROLL_BAR_STOPS: usize = 60;
/// How quickly scrolling closes in on its goal, per second.
const SCROLL_RATE: f32 = 24.0;

/// It knows cards only by their numbers, counted through all shelves, and lays out only those in
/// sight. So a frame costs the same however many there are.
#[derive(Default)]
pub struct Gallery {
    pub selected: usize,
    /// The cards of each shelf. None is empty.
    shelves: Vec<Range<usize>>,
    area: Rect,
    columns: usize,
    row_height: f32,
    scrolled: f32,
    /// `None` stands for the top of the selected card's shelf.
    goal: Option<f32>,
    /// Set while a finger decides what is in sight, and the selection follows.
    is_dragged: bool,
}

impl Gallery {
    /// Sets how many cards each shelf has, which must be at least one.
    pub fn stock(&mut self, lengths: impl IntoIterator<Item = usize>) {
        let mut end = 0;
        let range = |length| {
            end += length;
            end - length..end
        };
        self.shelves = lengths.into_iter().map(range).collect();
        self.selected = self.selected.min(self.count().saturating_sub(1));
    }

    pub fn shelf_of(&self, card: usize) -> usize {
        self.shelves.partition_point(|shelf| shelf.end <= card)
    }

    pub fn cards_of(&self, shelf: usize) -> Range<usize> {
        self.shelves[shelf].clone()
    }

    /// Selects `card`, and brings as much of its shelf into sight as fits.
    pub fn jump_to(&mut self, card: usize) {
        (self.selected, self.goal) = (card.min(self.count().saturating_sub(1)), None);
        self.is_dragged = false;
    }

    /// Jumps to the start of the selected card's shelf or, from there, of the shelf before.
    pub fn previous_shelf(&mut self) {
        self.jump_to(self.shelves[self.shelf_of(self.selected.saturating_sub(1))].start);
    }

    pub fn next_shelf(&mut self) {
        self.jump_to(self.shelves[self.shelf_of(self.selected)].end);
    }

    /// Carries out `action`, and returns whether it chose the selected card.
    pub fn act(&mut self, action: ListAction) -> bool {
        if self.shelves.is_empty() || self.columns == 0 {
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
                self.goal = Some(self.goal.unwrap_or(self.scrolled) + distance)
            }
            ListAction::Select(card) | ListAction::Pick(card) => self.selected = card.min(last),
            ListAction::Confirm => {}
        }
        matches!(action, ListAction::Confirm | ListAction::Pick(_))
    }

    fn go_up(&mut self) {
        let shelf = self.shelf_of(self.selected);
        let place = self.selected - self.shelves[shelf].start;
        if place >= self.columns {
            self.selected -= self.columns;
        } else if let Some(above) = shelf.checked_sub(1).map(|it| &self.shelves[it]) {
            let last_row = (above.len() - 1) / self.columns * self.columns;
            self.selected = (above.start + last_row + place).min(above.end - 1);
        }
    }

    fn go_down(&mut self) {
        let shelf = self.shelf_of(self.selected);
        let (cards, place) = (&self.shelves[shelf], self.selected - self.shelves[shelf].start);
        if place / self.columns < (cards.len() - 1) / self.columns {
            self.selected = (self.selected + self.columns).min(cards.end - 1);
        } else if let Some(below) = self.shelves.get(shelf + 1) {
            self.selected = (below.start + place % self.columns).min(below.end - 1);
        }
    }

    /// Lays itself out in `area`, and scrolls toward the selected card.
    pub fn update(&mut self, mut area: Rect, cx: &mut Context) {
        area.cut_bottom(PADDING / 2.0);
        let was_elsewhere = std::mem::replace(&mut self.area, area) != area;
        let width = area.width() - SCROLL_BAR_WIDTH - 2.0 * PADDING;
        self.columns = ((width / NARROWEST_CARD) as usize).clamp(1, MOST_COLUMNS);
        let tallest = (area.height() * 0.55).min(166.0);
        self.row_height = (width / self.columns as f32 * 0.84).min(tallest).round();
        if self.shelves.is_empty() {
            return;
        }
        let top_of = |rect: Rect| rect.min.y - area.min.y + self.scrolled;
        let (band, card) =
            (top_of(self.band(self.shelf_of(self.selected))), top_of(self.card(self.selected)));
        let margin = HEADING_HEIGHT + PADDING;
        let mut goal = self.goal.unwrap_or(band);
        if !self.is_dragged {
            goal = goal
                .max(card + self.row_height + margin - area.height())
                .min(card - HEADING_HEIGHT);
        }
        let goal = goal.min(self.height() - area.height()).max(0.0);
        let left = (goal - self.scrolled) * (-SCROLL_RATE * cx.elapsed.as_secs_f32()).exp();
        let glides = !was_elsewhere
            && !self.is_dragged
            && !cx.store.settings.reduced_motion
            && (1.0..area.height()).contains(&left.abs());
        // Whole pixels keep tiles and text as they were. Truncating makes the shortest frame count.
        let pixels_left = if glides { (left * cx.scale).trunc() } else { 0.0 };
        self.scrolled = ((goal * cx.scale).round() - pixels_left) / cx.scale;
        self.goal = Some(goal);
        cx.needs_frame |= glides;
        if self.is_dragged {
            let is_whole = |&card: &usize| self.card(card).overlap(area) == Some(self.card(card));
            let whole = self.in_sight().into_iter().filter(is_whole);
            self.selected =
                whole.min_by_key(|it| it.abs_diff(self.selected)).unwrap_or(self.selected);
        }
    }

    /// The cards that show, if only in part.
    pub fn in_sight(&self) -> Vec<usize> {
        self.bands_in_sight().flat_map(|(shelf, band)| self.cards_in_sight(shelf, band)).collect()
    }

    /// Calls `draw_band` for each shelf in sight, and then `draw_card` for each of its cards. It
    /// settles nothing: remaking the backdrop after every scroll would cost more than it saves.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        draw_band: impl Fn(&mut Canvas, usize, Rect),
        draw_card: impl Fn(&mut Canvas, usize, Rect),
    ) {
        canvas.scroll_area(self.area, |canvas| {
            for (shelf, band) in self.bands_in_sight() {
                let heading = { band }.cut_top(HEADING_HEIGHT);
                canvas.hotspot(heading, ListAction::Select(self.shelves[shelf].start));
                draw_band(canvas, shelf, band);
                for card in self.cards_in_sight(shelf, band) {
                    let face = self.card(card).inset(4.0, 3.0);
                    canvas.hotspot(face, ListAction::Pick(card));
                    if card == self.selected {
                        canvas.rounded(face.inset(-4.0, -4.0), 18.0, DOT);
                        canvas.card(face, canvas.theme.gold);
                    } else if canvas.pointer.is_some_and(|pointer| face.contains(pointer)) {
                        canvas.card(face, canvas.theme.faint_text.faded(0.5));
                    } else {
                        canvas.rounded(face, 14.0, canvas.theme.panel);
                    }
                    draw_card(canvas, card, face);
                }
            }
        });
        if self.height() > self.area.height() {
            self.draw_scroll_bar(canvas);
        }
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas) {
        let bar = { self.area }.cut_right(SCROLL_BAR_WIDTH);
        canvas.scroll_bar({ bar }.cut_right(6.0), self.scrolled, self.height());
        for stop in 0..SCROLL_BAR_STOPS {
            let card = (self.count() - 1) * stop / (SCROLL_BAR_STOPS - 1);
            canvas.hotspot(bar.cell(stop, 1, SCROLL_BAR_STOPS), ListAction::Select(card));
        }
    }

    fn count(&self) -> usize {
        self.shelves.last().map_or(0, |shelf| shelf.end)
    }

    /// With the gap below it.
    fn height_of(&self, shelf: &Range<usize>) -> f32 {
        HEADING_HEIGHT + shelf.len().div_ceil(self.columns) as f32 * self.row_height + 2.0 * PADDING
    }

    fn height(&self) -> f32 {
        self.shelves.iter().map(|shelf| self.height_of(shelf)).sum::<f32>() - PADDING
    }

    fn bands(&self) -> impl Iterator<Item = Rect> {
        self.shelves.iter().scan(self.area.min.y - self.scrolled, |top, shelf| {
            let size = vec2(self.area.width() - SCROLL_BAR_WIDTH, self.height_of(shelf) - PADDING);
            let band = Rect::new(vec2(self.area.min.x, *top), size);
            *top += self.height_of(shelf);
            Some(band)
        })
    }

    fn band(&self, shelf: usize) -> Rect {
        self.bands().nth(shelf).unwrap_or_default()
    }

    fn bands_in_sight(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.bands().enumerate().filter(|(_, band)| band.overlap(self.area).is_some())
    }

    fn cards_in_sight(&self, shelf: usize, band: Rect) -> Range<usize> {
        let rows_to = |y: f32| (y - band.min.y - HEADING_HEIGHT) / self.row_height;
        let cards = &self.shelves[shelf];
        let card_at = |row: f32| (cards.start + row as usize * self.columns).min(cards.end);
        card_at(rows_to(self.area.min.y))..card_at(rows_to(self.area.max.y).ceil())
    }

    fn card(&self, card: usize) -> Rect {
        let shelf = self.shelf_of(card);
        let (band, place) = (self.band(shelf), card - self.shelves[shelf].start);
        let corner = band.min + vec2(PADDING, HEADING_HEIGHT);
        let first_row = Rect::new(corner, vec2(band.width() - 2.0 * PADDING, self.row_height));
        first_row.cell(place, self.columns, 1)
    }
}
