//! The list of puzzles. Nothing is locked.

use super::cards::{Card, Content, in_hand, turns_in};
use super::puzzle::PAR_BUDGET;
use super::{campaign_index, campaign_levels};
use crate::board::Setting;
use crate::context::Context;
use crate::input::Action;
use crate::navigation::{Destination, Request, Series};
use crate::paint::{Align, Canvas, Font, Rect, Sprite};
use crate::screens::kit::*;
use crate::store::{InHand, PuzzleId};
use crate::widgets::{Choice, Reply};
use glam::vec2;
use yellowline::job::Job;
use yellowline::level::Level;
use yellowline::puzzle::{Difficulty, campaign, solving};
use yellowline::rules::{Direction, Game};

const HELP: &str = "Turn by turn, the predators are faster than you but show their plans. Each chapter \
    brings one idea. A tick marks a solved puzzle, and a star one solved in par.";

const COLUMNS: usize = 6;
const HEADING_HEIGHT: f32 = 32.0;

pub struct PuzzleList {
    /// The first row is the player's own; then one for each chapter.
    cards: Vec<Card>,
    selected: usize,
    top_row: usize,
    area: Rect,
    solving: Option<Job<Vec<Option<usize>>>>,
    pars: Vec<Option<usize>>,
    resumed: Reply<InHand>,
}

impl PuzzleList {
    pub fn new(cx: &Context) -> Self {
        let endless = Difficulty::ALL.map(Content::Endless);
        let own = [Content::InHand].into_iter().chain(endless).chain([Content::MyLevels]);
        let mut cards: Vec<Card> =
            own.zip(0..).map(|(content, column)| Card { row: 0, column, content }).collect();
        for (chapter, row) in campaign().iter().zip(1..) {
            for (column, level) in chapter.levels.iter().enumerate() {
                let (number, game, id) =
                    (cards.len() - COLUMNS, Game::new(&level.setup), PuzzleId::of(level));
                cards.push(Card {
                    row,
                    column,
                    content: Content::Level { number, level, game, id },
                });
            }
        }
        let progress = &cx.store.progress;
        let to_do = cards.iter().position(|card| match &card.content {
            Content::InHand => !cx.store.in_hand.is_empty(),
            Content::Level { id, .. } => progress.best(id).is_none(),
            Content::Endless(_) | Content::MyLevels => false,
        });
        let solving = cx.platform.start(|watch| async move {
            let mut pars = Vec::new();
            for level in campaign_levels().collect::<Vec<_>>() {
                pars.push(
                    solving(&Game::new(&level.setup), PAR_BUDGET, &watch).await.verdict.par(),
                );
            }
            pars
        });
        let (top_row, area, pars, resumed) = Default::default();
        Self {
            cards,
            selected: to_do.unwrap_or(1),
            top_row,
            area,
            solving: Some(solving),
            pars,
            resumed,
        }
    }

    fn rows_shown(&self) -> usize {
        ((self.area.height() / (self.area.width() * 0.17).clamp(108.0, 200.0)) as usize).max(1)
    }

    fn par(&self, number: usize) -> Option<usize> {
        self.pars.get(number).copied().flatten()
    }

    fn steer(&mut self, direction: Direction) {
        let Card { row, column, .. } = self.cards[self.selected];
        let in_row =
            |row| self.cards.iter().rposition(|card| card.row == row && card.column <= column);
        let next = match direction {
            Direction::Left => self.selected.checked_sub(1),
            Direction::Right => Some(self.selected + 1).filter(|&next| next < self.cards.len()),
            Direction::Up => row.checked_sub(1).and_then(in_row),
            Direction::Down => in_row(row + 1),
        };
        self.selected = next.unwrap_or(self.selected);
    }

    fn open(&self, cx: &mut Context) {
        let destination = match &self.cards[self.selected].content {
            Content::Level { level, .. } => {
                Some(Destination::puzzle((*level).clone(), Series::Campaign))
            }
            Content::Endless(difficulty) => Some(Destination::Generated(*difficulty)),
            Content::InHand if cx.store.in_hand.len() > 1 => {
                let choice = |it: &InHand| Choice::new(it.level.title(), turns_in(it), it.clone());
                return cx.ask(self.resumed.choice(
                    "Continue",
                    "",
                    in_hand(cx).into_iter().map(choice),
                ));
            }
            Content::InHand => cx.store.in_hand.values().next().cloned().map(Destination::Resume),
            Content::MyLevels => Some(Destination::MyLevels),
        };
        cx.requests.extend(destination.map(Request::Push));
    }

    /// A strip of a chapter's own setting, with its title and how far the player has come in it.
    fn draw_band(
        &self,
        canvas: &mut Canvas,
        band: Rect,
        row: usize,
        setting: &Setting,
        cx: &Context,
    ) {
        let theme = canvas.theme;
        canvas.rounded(band, 14.0, setting.palette(theme).outside.highlight());
        let mut heading = { band }.cut_top(HEADING_HEIGHT).inset(14.0, 0.0);
        let title = row.checked_sub(1).map_or("Free play", |chapter| campaign()[chapter].title);
        let props = setting.dressing.into_iter().flat_map(|it| it.props).cycle();
        for (art, place) in props.zip(2..8_u8) {
            let centre =
                vec2(heading.max.x - 22.0 - 19.0 * f32::from(place), heading.centre().y + 2.0);
            canvas.put(Sprite::new(art.inked(setting.palette(theme).rim), centre, 21.0));
        }
        if let Some(levels) = row.checked_sub(1).map(|chapter| &campaign()[chapter].levels) {
            let is_solved = |card: &&Card| card.row == row && card.best(cx).is_some();
            let count =
                format!("{} / {}", self.cards.iter().filter(is_solved).count(), levels.len());
            canvas.text(
                heading.cut_right(44.0),
                Align::Right,
                &count,
                Font::BODY.bold(),
                theme.faint_text,
            );
        }
        canvas.text(heading, Align::Left, title, Font::BODY.bold(), theme.text);
    }

    fn caption(&self, cx: &Context) -> String {
        match &self.cards[self.selected].content {
            Content::Level { number, level, id, .. } => {
                let par = self.par(*number).map(|par| format!(", par {par}")).unwrap_or_default();
                let best = cx.store.progress.best(id).map(|best| format!(", your best {best}"));
                format!("{}. {}{par}{}", number + 1, level.title(), best.unwrap_or_default())
            }
            Content::Endless(difficulty) => {
                format!(
                    "A new puzzle every time, with a par of {} or more.",
                    difficulty.pars().start()
                )
            }
            Content::InHand => match in_hand(cx).first() {
                Some(in_hand) => format!("Go on with {}.", in_hand.level.title()),
                None => "A puzzle that you leave in the middle waits here.".into(),
            },
            Content::MyLevels => "The levels that you have saved, to play or edit.".into(),
        }
    }
}

impl Screen for PuzzleList {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        vec![
            Offer::arrows("Choose"),
            Offer::main(Action::Confirm, "Play"),
            Offer::main(Action::Paste, "Play a pasted level"),
            Offer::main(Action::Open, "My levels"),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Move(direction) => self.steer(direction),
            Action::Confirm => self.open(cx),
            Action::Pick(card) => {
                self.selected = card;
                self.open(cx);
            }
            Action::Open => cx.open(Destination::MyLevels),
            _ => {}
        }
    }

    fn answer(&mut self, cx: &mut Context) {
        self.resumed.take().into_iter().for_each(|it| cx.open(Destination::Resume(it)));
    }

    fn return_from(&mut self, level: &Level) {
        self.selected = campaign_index(level).map_or(self.selected, |number| COLUMNS + number);
    }

    fn paste(&mut self, level: Level, cx: &mut Context) {
        cx.open(Destination::puzzle(level, Series::Single));
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        if let Some(pars) = Job::finished(&mut self.solving) {
            self.pars = pars;
        }
        cx.animating |= self.solving.is_some();
        self.area = area;
        let (row, shown) = (self.cards[self.selected].row, self.rows_shown());
        let lowest = row.min((campaign().len() + 1).saturating_sub(shown));
        self.top_row = self.top_row.max((row + 1).saturating_sub(shown)).min(lowest);
    }

    fn labels(&self, cx: &Context) -> Labels {
        let (mut solved, mut in_par) = (0, 0);
        for card in &self.cards {
            if let Content::Level { number, id, .. } = &card.content
                && let Some(best) = cx.store.progress.best(id)
            {
                solved += 1;
                in_par += usize::from(self.par(*number) == Some(best));
            }
        }
        let solved = Stat::new("Solved", format!("{solved} of {}", campaign_levels().count()));
        let stats = vec![solved, Stat::new("In par", in_par)];
        Labels {
            title: "Puzzles".into(),
            stats,
            caption: self.caption(cx),
            banner: None,
            help: HELP,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (theme, shown, mut area) = (canvas.theme, self.rows_shown(), self.area);
        let rows = campaign().len() + 1;
        let track = area.cut_right(10.0).cut_right(4.0);
        let share = |count: usize| vec2(0.0, track.height() * count.min(rows) as f32 / rows as f32);
        let thumb =
            Rect::new(track.min + share(self.top_row), share(shown) + vec2(track.width(), 0.0));
        canvas.rounded(thumb, 2.0, theme.faint_text);

        let size = area.size() / vec2(COLUMNS as f32, shown as f32);
        for (index, card) in self.cards.iter().enumerate() {
            let Some(row) = card.row.checked_sub(self.top_row).filter(|&row| row < shown) else {
                continue;
            };
            let mut band =
                Rect::new(area.min + vec2(0.0, row as f32 * size.y), vec2(area.width(), size.y))
                    .inset(0.0, 3.0);
            let setting = Setting::nth(card.row.saturating_sub(1));
            if card.column == 0 {
                self.draw_band(canvas, band, card.row, &setting, cx);
            }
            band.cut_top(HEADING_HEIGHT);
            let width = (band.width() - 10.0) / COLUMNS as f32;
            band.cut_left(5.0 + card.column as f32 * width);
            let mut rect = band.cut_left(width).inset(4.0, 0.0);
            rect.cut_bottom(8.0);
            let par = if let Content::Level { number, .. } = card.content {
                self.par(number)
            } else {
                None
            };
            canvas.button(rect, Action::Pick(index), index == self.selected);
            if index == self.selected {
                canvas.card(rect, theme.gold);
            }
            card.draw(canvas, rect, &setting, par, cx);
        }
        canvas.settle();
    }
}
