//! The program's own tests: the whole game, played with no window. They see only what a player
//! would, which is the canvas.

mod arcade;
mod chase;
mod desktop;
mod editor;
mod everywhere;
mod fuzz;
mod incoming;
mod lab;
mod lab_bot;
mod lab_scenes;
mod links;
mod looks;
mod memory;
mod my_levels;
mod nothing_lost;
mod packs;
mod pictures;
mod puzzles;
mod saving;
mod store;
mod text_field;
mod touch;
mod two_copies;

use crate::draw::paint::{Art, Canvas, Drawing, Item, Rect, Sprite};
use crate::input::{Button, Chord, DroppedFile, Incoming, Input, Key};
use crate::shell::{DEFAULT_WINDOW_SIZE, Frame, Shell};
use crate::ui::navigation::{Destination, Launch, Mode, PuzzleSource};
use glam::{Vec2, vec2};
use memory::MemoryPlatform;
use std::rc::Rc;
use std::time::Duration;
use yellowline::level::Level;
use yellowline::rules::{Direction, Pos};

/// A simulated user, with a running game to send input to and the last frame that it drew.
struct Player {
    shell: Shell,
    canvas: Option<Canvas>,
    pixels: Vec2,
    dpi_scale: f32,
    has_touch: bool,
    platform: Rc<MemoryPlatform>,
}

fn paste(text: impl Into<String>) -> Input {
    Input::Incoming(Incoming::Paste(text.into()))
}

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

/// A chord by the name that the footer shows for it.
fn chord(name: &str) -> Chord {
    use Key::*;
    let key_name = name.replace("Ctrl+", "").replace("Shift+", "");
    let named = [Enter, Space, Tab, Escape, Backspace, Delete, Home, End, PageUp, PageDown];
    let mut keys = named.into_iter().chain(Direction::ALL.map(Arrow)).chain((1..=12).map(Function));
    let key = keys.find(|key| key.to_string() == key_name);
    let key = key.unwrap_or_else(|| Symbol(key_name.parse().unwrap()));
    Chord { key, ctrl: name.contains("Ctrl+"), shift: name.contains("Shift+") }
}

impl Player {
    fn new(launch: Launch) -> Self {
        Self::on(Rc::default(), launch)
    }

    fn in_mode(mode: Mode) -> Self {
        Self::new(Launch::Mode(mode))
    }

    fn with_puzzle(text: &str) -> Self {
        Self::new(Launch::Level(Destination::puzzle(level(text), PuzzleSource::Single)))
    }

    fn on(platform: Rc<MemoryPlatform>, launch: Launch) -> Self {
        let shell = Shell::new(launch, platform.clone());
        let mut player = Self {
            shell,
            canvas: None,
            pixels: DEFAULT_WINDOW_SIZE,
            dpi_scale: 1.0,
            has_touch: false,
            platform,
        };
        player.frame(Vec::new(), 16);
        player
    }

    /// Closes the game and starts it again.
    fn reopen(self, launch: Launch) -> Self {
        let Self { shell, platform, .. } = self;
        drop(shell);
        Self::on(platform, launch)
    }

    /// Ends the game with no chance to save anything more, and starts it again.
    fn kill_and_reopen(self, launch: Launch) -> Self {
        let Self { shell, platform, .. } = self;
        let at_the_kill = platform.disk.duplicate();
        drop(shell);
        platform.disk.restore(&at_the_kill);
        Self::on(platform.another_copy(), launch)
    }

    /// Starts a second copy of the game beside this one.
    fn second_copy(&self, launch: Launch) -> Self {
        Self::on(self.platform.another_copy(), launch)
    }

    fn frame(&mut self, mut inputs: Vec<Input>, millis: u64) -> &mut Self {
        self.platform.run_tasks();
        let pasted =
            self.platform.wants_paste.take().then(|| self.platform.clipboard.borrow().clone());
        inputs.splice(..0, pasted.map(paste));
        inputs.extend(
            self.platform.copy_answer.take().map(|succeeded| Input::CopyFinished { succeeded }),
        );
        self.platform.pass_time(Duration::from_millis(millis));
        let (elapsed, pixels, dpi_scale) =
            (Duration::from_millis(millis), self.pixels, self.dpi_scale);
        let frame = Frame { inputs, elapsed, pixels, dpi_scale, has_touch: self.has_touch };
        self.canvas = Some(self.shell.frame(frame));
        self
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.frame(vec![input], 0)
    }

    /// Taps each key in `names`, with no time between them.
    fn keys(&mut self, names: &str) -> &mut Self {
        for chord in names.split(' ').map(chord) {
            match chord.key {
                Key::Symbol(sign) if !sign.is_alphabetic() => {
                    self.frame(vec![Input::Typed(sign), Input::KeyUp(Key::Other)], 0)
                }
                key => self.frame(vec![Input::KeyDown(chord), Input::KeyUp(key)], 0),
            };
        }
        self
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.frame(text.chars().map(Input::Typed).collect(), 0)
    }

    fn wait(&mut self, millis: u64) -> &mut Self {
        (0..millis / 10).for_each(|_| _ = self.frame(Vec::new(), 10));
        self
    }

    /// Waits until nothing moves, and no job is left.
    fn wait_until_idle(&mut self) -> &mut Self {
        while self.shell.is_busy() {
            self.frame(Vec::new(), 50);
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(paste(text))
    }

    fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        let file = DroppedFile { name: name.into(), bytes: bytes.into() };
        self.send(Input::Incoming(Incoming::Files(vec![file])))
    }

    /// Lets the background jobs end, with almost no time passing in the game.
    fn finish_jobs(&mut self) -> &mut Self {
        let mut quiet_frames = 0;
        while quiet_frames < 2 {
            self.frame(Vec::new(), 0);
            quiet_frames = if self.platform.has_tasks() { 0 } else { quiet_frames + 1 };
        }
        self
    }

    /// Gives this copy of the game the focus, so that it reads what another copy has saved.
    fn focus(&mut self) -> &mut Self {
        self.send(Input::FocusGained).finish_jobs()
    }

    /// Takes a moment to look, as a person does before a click. The game sleeps meanwhile.
    fn pause_to_look(&mut self) -> &mut Self {
        self.platform.pass_time(Duration::from_secs(1));
        self
    }

    /// Waits for a job to put `text` on screen.
    #[track_caller]
    fn awaits(&mut self, text: &str) -> &mut Self {
        for _ in 0..50_000 {
            if self.text().contains(text) {
                break;
            }
            self.frame(Vec::new(), 0);
        }
        self.sees(text)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in {:?}", self.text());
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in {:?}", self.text());
        self
    }

    fn canvas(&self) -> &Canvas {
        self.canvas.as_ref().unwrap()
    }

    fn texts(&self) -> impl DoubleEndedIterator<Item = (&str, Rect)> {
        self.canvas().items.iter().filter_map(|item| match item {
            Item::Text { text, rect, .. } => Some((text.as_str(), *rect)),
            _ => None,
        })
    }

    /// Everything that is written on screen.
    fn text(&self) -> String {
        self.texts().map(|(text, _)| text).collect::<Vec<_>>().join(" ")
    }

    /// A figure in the heading.
    fn stat(&self, name: &str) -> String {
        let texts: Vec<&str> = self.texts().map(|(text, _)| text).collect();
        texts.windows(2).find(|pair| pair[1] == name).expect(name)[0].into()
    }

    /// Where the main board is drawn, and the side of its tiles.
    fn board(&self) -> (Rect, f32) {
        let board = |item: &Item| match item {
            Item::Tiles { terrain, rect, .. } => {
                Some((*rect, rect.width() / terrain.grid().width() as f32))
            }
            _ => None,
        };
        self.canvas().items.iter().find_map(board).unwrap()
    }

    fn sprites(&self, arts: &[Art]) -> impl Iterator<Item = Sprite> {
        self.canvas().items.iter().filter_map(|item| match item {
            Item::Sprite(sprite @ Sprite { drawing: Drawing::Art(art, _), .. })
                if arts.contains(art) =>
            {
                Some(*sprite)
            }
            _ => None,
        })
    }

    fn tile_at(&self, point: Vec2) -> Pos {
        let (board, side) = self.board();
        let tile = ((point - board.min) / side).floor();
        Pos::new(tile.x as i32, tile.y as i32)
    }

    /// The tiles of the main board on which any of `arts` is drawn.
    fn tiles_of(&self, arts: &[Art]) -> Vec<Pos> {
        let on_board = self.sprites(arts).filter(|it| self.board().0.contains(it.centre));
        on_board.map(|it| self.tile_at(it.centre)).collect()
    }

    fn dots(&self) -> Vec<Pos> {
        self.tiles_of(&[Art::Dot])
    }

    fn pixel_of(&self, x: i32, y: i32) -> Vec2 {
        let (board, side) = self.board();
        (board.min + (vec2(x as f32, y as f32) + 0.5) * side) * self.canvas().scale
    }

    fn hover(&mut self, x: i32, y: i32) -> &mut Self {
        self.send(Input::PointerAt(self.pixel_of(x, y)))
    }

    fn drag(&mut self, tiles: &[(i32, i32)]) -> &mut Self {
        self.pause_to_look().hover(tiles[0].0, tiles[0].1).send(Input::ButtonDown(Button::Left));
        tiles[1..].iter().for_each(|&(x, y)| _ = self.hover(x, y));
        self.send(Input::ButtonUp)
    }

    fn click_on(&mut self, label: &str) -> &mut Self {
        let (_, rect) = self.texts().rfind(|(text, _)| *text == label).unwrap();
        let pixel = rect.centre() * self.canvas().scale;
        self.pause_to_look().frame(
            vec![Input::PointerAt(pixel), Input::ButtonDown(Button::Left), Input::ButtonUp],
            0,
        )
    }

    /// The level on screen, by way of the clipboard.
    fn copied(&mut self) -> String {
        self.keys("Ctrl+C").platform.clipboard.take()
    }
}
