//! What the marks on a board mean, each shown on a small board of its own.

use super::kit::*;
use crate::board::{BoardView, Prospects, Setting};
use crate::context::Context;
use crate::input::Action;
use crate::paint::{Align, Canvas, Font, Rect};
use yellowline::level::{Level, Moves};
use yellowline::rules::Game;

struct Example {
    rows: &'static str,
    /// Played before it is shown.
    moves: &'static str,
    meaning: &'static str,
}

const COLUMNS: usize = 3;
const PER_PAGE: usize = 6;
/// The example that shows the blue keys.
const WITH_PROSPECTS: usize = 1;
const EXAMPLES: [Example; 12] = [
    Example {
        rows: "L.....\n......\n.....@",
        moves: "",
        meaning: "Dots are its steps if you stand still. The large one is next.",
    },
    Example {
        rows: "L...\n..@.",
        moves: "",
        meaning: "In puzzles: if you press the blue key, it steps there instead.",
    },
    Example {
        rows: "......\nL..#.@\n......",
        moves: "",
        meaning: "A wall will stop it. Hollow dots are steps that it will not take.",
    },
    Example {
        rows: "......\nL..O.@\n......",
        moves: "",
        meaning: "It will fall in, and the pit will be a bridge.",
    },
    Example {
        rows: "L.....\n.....@\nL.....",
        moves: "",
        meaning: "These two will crash, and both will be gone.",
    },
    Example {
        rows: "@.....\n......\n.....I",
        moves: "R",
        meaning: "The interceptor aims at where you are heading.",
    },
    Example {
        rows: "T.#...\n..#..@\n......",
        moves: "",
        meaning: "The tracker finds its way round walls and pits.",
    },
    Example {
        rows: "......\nC..@..\n......",
        moves: ".U",
        meaning: "The charger counts down, and then dashes over the pink tiles.",
    },
    Example {
        rows: "L#....\n$.....\n..@...",
        moves: "",
        meaning: "To predators a crate is a wall, and two walls shut the corner between them.",
    },
    Example {
        rows: "...O..\n.@$O..\n.$.O..",
        moves: "R",
        meaning: "You can push a crate. It fills a pit.",
    },
    Example {
        rows: "@$1.A.\n....#.\n..2.B.",
        moves: "R",
        meaning: "Any weight on a plate holds its gates open.",
    },
    Example {
        rows: "L.1#.@\n...#..\n...A..",
        moves: "",
        meaning: "Rings: it will be stuck on the plate, and this gate will open.",
    },
];

impl Example {
    fn game(&self) -> Game {
        let mut game = Game::new(&self.rows.parse::<Level>().expect("the tests show it").setup);
        let moves = self.moves.parse::<Moves>().expect("the tests show it");
        moves.0.into_iter().for_each(|event| _ = game.apply(event));
        game
    }
}

pub struct Legend {
    games: [Game; EXAMPLES.len()],
    views: [BoardView; EXAMPLES.len()],
    prospects: Prospects,
    page: usize,
    area: Rect,
}

impl Legend {
    pub fn new() -> Self {
        let games = EXAMPLES.each_ref().map(Example::game);
        let prospects = Prospects::of(&games[WITH_PROSPECTS], |_| false);
        Self { games, views: Default::default(), prospects, page: 0, area: Rect::default() }
    }

    fn font(&self) -> Font {
        if self.area.width() < 900.0 { Font::SMALL } else { Font::BODY }
    }

    /// Where an example's board goes, and its words.
    fn places(&self, index: usize) -> [Rect; 2] {
        let mut card =
            self.area.cell(index % PER_PAGE, COLUMNS, PER_PAGE / COLUMNS).inset(6.0, 4.0);
        let words = 3.0 * self.font().height();
        card = card.inset(0.0, ((card.height() - words - card.width() * 0.55) / 2.0).max(0.0));
        let words = card.cut_bottom(words);
        [card, words]
    }
}

impl Screen for Legend {
    fn offers(&self, _cx: &Context) -> Vec<Offer> {
        vec![Offer::main(Action::Next, "Other page")]
    }

    fn act(&mut self, action: Action, _cx: &mut Context) {
        if matches!(action, Action::Next | Action::Move(_)) {
            self.page = (self.page + 1) % (EXAMPLES.len() / PER_PAGE);
        }
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.area = area;
        for (index, game) in self.games.iter().enumerate() {
            let [place, _] = self.places(index);
            self.views[index].show_game(game, place, cx);
        }
    }

    fn labels(&self, _cx: &Context) -> Labels {
        let caption =
            "Claws mark where you would be caught. In the arcade, paw prints mark where to stand.";
        let stats =
            vec![Stat::new("Page", format!("{} of {}", self.page + 1, EXAMPLES.len() / PER_PAGE))];
        Labels {
            title: "What the marks mean".into(),
            stats,
            caption: caption.into(),
            ..Labels::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _cx: &Context) {
        draw_backdrop(canvas, &Setting::default(), self.area);
        for (index, example) in
            EXAMPLES.iter().enumerate().skip(self.page * PER_PAGE).take(PER_PAGE)
        {
            self.views[index].draw_board(canvas, |_| {});
            let [_, words] = self.places(index);
            canvas.paragraph(words, Align::Centre, example.meaning, self.font(), canvas.theme.text);
        }
        if self.page == 0 {
            let projection = self.views[WITH_PROSPECTS].projection();
            self.prospects.draw_threads(canvas, projection);
            self.prospects.draw_arrows(canvas, projection);
        }
    }
}
