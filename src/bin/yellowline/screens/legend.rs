//! The legend: a screen that explains the marks on a board, each on a small example board.

use crate::draw::board::{Biome, BoardView, MovePreviews};
use crate::draw::paint::{Align, Art, Canvas, Font, FormFactor, Rect};
use crate::input::{self, shortcut};
use crate::screens::common::draw_backdrop;
use crate::ui::widgets::wrapping_step;
use crate::ui::{Actions, Command, Context, Event, Hud, Screen, ScreenParts, Stat, TouchButton};
use yellowline::level::{Level, Moves};
use yellowline::rules::{Direction, Game};

/// One entry of the legend.
struct Example {
    /// The board, as level text.
    rows: &'static str,
    /// The events that are played, in real time, before the board is shown.
    moves: &'static str,
    meaning: &'static str,
}

/// The index of the example that shows move previews.
const PREVIEW_EXAMPLE: usize = 1;
/// The text of that example on a touch screen, which has no keys.
const PREVIEW_MEANING_FOR_TOUCH: &str =
    "In puzzles: if you go the blue arrow's way, it steps there instead.";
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
        meaning: "The tracker finds its way round walls and pits. With no way, it waits.",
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
        let mut game =
            Game::new(&self.rows.parse::<Level>().expect("the tests open every example").setup);
        let moves = self.moves.parse::<Moves>().expect("the tests open every example");
        for event in moves.0 {
            _ = game.apply(event);
        }
        game
    }
}

/// The screen that explains the marks on a board.
pub struct Legend {
    games: [Game; EXAMPLES.len()],
    views: [BoardView; EXAMPLES.len()],
    move_previews: MovePreviews,
    /// The index of an example on the page that is open. Pages change size when a phone is turned,
    /// and this example stays in sight.
    open_at: usize,
    form_factor: FormFactor,
    area: Rect,
}

impl Legend {
    pub fn new() -> Self {
        let games = EXAMPLES.each_ref().map(Example::game);
        let move_previews = MovePreviews::of(&games[PREVIEW_EXAMPLE], |_| false);
        Self {
            games,
            views: Default::default(),
            move_previews,
            open_at: 0,
            form_factor: FormFactor::Desktop,
            area: Rect::default(),
        }
    }

    /// The columns and rows of a page.
    fn grid(&self) -> [usize; 2] {
        match self.form_factor {
            FormFactor::Desktop => [3, 2],
            FormFactor::Portrait => [1, 3],
            FormFactor::Landscape => [2, 1],
        }
    }

    fn per_page(&self) -> usize {
        self.grid().iter().product()
    }

    fn page(&self) -> usize {
        self.open_at / self.per_page()
    }

    fn font(&self) -> Font {
        if self.form_factor == FormFactor::Desktop && self.area.width() < 900.0 {
            Font::SMALL
        } else {
            Font::BODY
        }
    }

    /// The rectangles of an example's board and of its text.
    fn example_rects(&self, index: usize) -> [Rect; 2] {
        let [columns, rows] = self.grid();
        let mut card = self.area.cell(index % self.per_page(), columns, rows).inset(6.0, 4.0);
        let text =
            if self.form_factor == FormFactor::Portrait { 2.0 } else { 3.0 } * self.font().height();
        card = card.inset(0.0, ((card.height() - text - card.width() * 0.55) / 2.0).max(0.0));
        let text = card.cut_bottom(text);
        [card, text]
    }
}

/// Goes this many pages on, or back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnPage(isize);

impl input::Action for TurnPage {}

impl Actions for Legend {
    type Action = TurnPage;

    fn commands(&self, _cx: &Context) -> Vec<Command> {
        match self.form_factor {
            FormFactor::Desktop => vec![Command::footer(TurnPage(1), shortcut::NEXT, "Other page")],
            FormFactor::Portrait | FormFactor::Landscape => vec![
                Command::footer(TurnPage(1), shortcut::NEXT, "Next page"),
                Command::footer(TurnPage(-1), shortcut::PREVIOUS, "Previous page"),
            ],
        }
    }

    fn act(&mut self, TurnPage(pages): TurnPage, _cx: &mut Context) {
        self.open_at =
            wrapping_step(self.open_at, pages * self.per_page() as isize, EXAMPLES.len());
    }
}

impl Screen for Legend {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Event::Move(way) = event {
            // A swipe pulls the page along, so it goes the other way from an arrow key.
            let goes_on = matches!(way, Direction::Right | Direction::Down) != cx.is_touch_input;
            self.act(TurnPage(if goes_on { 1 } else { -1 }), cx);
        }
    }

    fn parts(&mut self) -> ScreenParts<'_> {
        ScreenParts::default()
    }

    fn update(&mut self, area: Rect, cx: &mut Context) {
        self.area = area;
        self.form_factor = cx.form_factor;
        for (index, game) in self.games.iter().enumerate() {
            let [place, _] = self.example_rects(index);
            self.views[index].show_game(game, place, cx);
        }
    }

    fn hud(&self, _cx: &Context) -> Hud {
        let caption =
            "Claws mark where you would be caught. In the arcade, paw prints mark where to stand.";
        let stats = vec![Stat::new(
            "Page",
            format!("{} of {}", self.page() + 1, EXAMPLES.len() / self.per_page()),
        )];
        Hud {
            title: "What the marks mean".into(),
            stats,
            caption: caption.into(),
            buttons: vec![
                TouchButton::new(TurnPage(-1), Art::Leftward, "Previous"),
                TouchButton::new(TurnPage(1), Art::Rightward, "Next"),
            ],
            ..Hud::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        draw_backdrop(canvas, &Biome::default(), self.area);
        for (index, example) in
            EXAMPLES.iter().enumerate().skip(self.page() * self.per_page()).take(self.per_page())
        {
            self.views[index].draw_board(canvas, |_| {});
            let [_, text] = self.example_rects(index);
            let meaning = if index == PREVIEW_EXAMPLE && cx.is_touch_input {
                PREVIEW_MEANING_FOR_TOUCH
            } else {
                example.meaning
            };
            canvas.paragraph(text, Align::Centre, meaning, self.font(), canvas.theme.text);
        }
        if self.page() == 0 {
            let projection = self.views[PREVIEW_EXAMPLE].projection();
            self.move_previews.draw_ghosts(canvas, projection);
            self.move_previews.draw_arrows(canvas, projection);
        }
    }
}
