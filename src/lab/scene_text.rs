//! Scenes as text: a level, with the lab's settings in comments such as `; lab.runner: laps`.
//!
//! Because the settings are comments, whatever can carry, edit or play a level can do the same
//! with a scene.

use super::scene::PLAIN_LEVEL_CAPTION;
use super::{Runner, Scene, SourceLevel, ViewMode};
use crate::level::{Label, Level, Pack, ReadError, Source, TextError, is_map, quoted, raw_lines};
use crate::rules::{Kind, Pos, Setup};
use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::str::FromStr;
use strum::VariantArray;

const PREFIX: &str = "lab.";

/// The name of a setting, which follows [`PREFIX`].
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Key {
    Kinds,
    Explain,
    Runner,
    Show,
    /// Which predators of the rows are starts, counted from 1 in reading order, if not all are.
    Starts,
}

/// An error in one word of a setting, before its line and column are known.
struct WordError<'a> {
    word: &'a str,
    cause: String,
    advice: String,
}

/// Reading.
impl Scene {
    /// The most starts that scene text may have.
    pub const MAX_STARTS: usize = 64;

    /// The scenes in any pasted text: a scene, a level, a pack of either, a message with those in
    /// code fences, or a Moving AI map. There is at least one.
    pub fn from_pasted(text: &str) -> Result<Vec<Self>, TextError> {
        if is_map(text) {
            return Ok(vec![Self::of(&Level::from_map(text)?)]);
        }
        Self::read_all(&Pack::from_chat(text)?, text)
    }

    /// The scenes in a file: a scene, a level, a pack of either, or a map. There is at least one.
    pub fn from_source(source: &Source) -> Result<Vec<Self>, ReadError> {
        if source.is_map() {
            return Ok(vec![Self::of(&source.level_or_map()?)]);
        }
        Self::read_all(&source.pack()?, source.text()).map_err(|fault| source.with_file_name(fault))
    }

    /// Whether `level` has lab settings, and so is a scene and not a plain level.
    pub fn is_scene_text(level: &Level) -> bool {
        level.comment_lines().any(|line| setting_in(line).is_some())
    }

    fn read_all(pack: &Pack, text: &str) -> Result<Vec<Self>, TextError> {
        pack.levels.iter().map(|level| Self::read(level, text)).collect()
    }

    /// The scene that `level` and its settings describe. `text` is what `level` was read from,
    /// which gives an error its line and column.
    fn read(level: &Level, text: &str) -> Result<Self, TextError> {
        let settings =
            Vec::from_iter(level.comment_lines().filter(|line| setting_in(line).is_some()));
        let mut scene = Self::of(level);
        let Some(first) = settings.first() else { return Ok(scene) };
        scene.name = level.name.clone();
        scene.caption = level.tip.clone();
        scene.explained = None;
        let predators = Vec::from_iter(level.setup.spawns().iter().map(|spawn| spawn.at));
        scene.starts.extend(&predators);
        let mut seen = Vec::new();
        for line in &settings {
            let result = scene.read_setting(line, &predators, &mut seen);
            result.map_err(|error| error.located(line, text))?;
        }
        if scene.starts.len() > Self::MAX_STARTS {
            let cause = format!("this scene is over the limit of {} starts", Self::MAX_STARTS);
            let advice = "remove some predators from its rows".into();
            return Err(WordError { word: first, cause, advice }.located(first, text));
        }
        let starts = predators.into_iter().filter(|at| scene.starts.contains(at));
        scene.original = SourceLevel::new(level, starts);
        scene.kinds.extend(scene.explained);
        scene.explained = scene.explained.or(scene.kinds.first().copied());
        Ok(scene)
    }

    /// Applies the setting on `line`. `predators` are the tiles of those in the rows, in order.
    fn read_setting<'a>(
        &mut self,
        line: &'a str,
        predators: &[Pos],
        seen: &mut Vec<Key>,
    ) -> Result<(), WordError<'a>> {
        let setting = setting_in(line).unwrap_or_default();
        let (word, value) = setting.split_once([':', '：']).unwrap_or((setting, ""));
        let (key, value) = (variant_named(word.trim(), "setting of the lab")?, value.trim());
        if seen.contains(&key) {
            let (cause, advice) = (format!("{PREFIX}{key} is repeated"), "keep only one of them");
            return Err(WordError { word, cause, advice: advice.into() });
        }
        seen.push(key);
        let words = value.split(|it: char| it == ',' || it.is_whitespace());
        let words = words.filter(|word| !word.is_empty());
        match key {
            Key::Kinds => {
                let kinds = words.map(|word| variant_named::<Kind>(word, "kind"));
                self.kinds = kinds.collect::<Result<_, _>>()?;
            }
            Key::Explain => self.explained = Some(variant_named(value, "kind")?),
            Key::Runner => self.runner = variant_named(value, "way to run")?,
            Key::Show => self.view_mode = variant_named(value, "thing to show")?,
            Key::Starts => {
                let starts = words.map(|word| predator_numbered(word, predators));
                self.starts = starts.collect::<Result<_, _>>()?;
            }
        }
        Ok(())
    }
}

/// Writing. All that the scene's original text held is kept, unless the user has changed it.
impl Scene {
    /// The level whose text is this scene's text, with the lab's settings in its comments.
    pub fn level_with_settings(&self) -> Level {
        let level = self.with_original_comments();
        // Comments stay as and where they were written, for as long as they mean this scene.
        let reads_back = Self::read(&level, "").is_ok_and(|read| {
            read.has_board_of(self)
                && read.has_settings_of(self)
                && (read.plain_original().is_none() || read.caption == self.caption)
        });
        if reads_back {
            return level;
        }
        let settings = Key::VARIANTS.iter().filter_map(|&key| {
            Some(format!("; {PREFIX}{key}: {}", self.value_of(key, &level.setup)?))
        });
        let comments = self.other_comments().into_iter().chain(settings).collect();
        with_comments(level, comments)
    }

    /// The scene as a plain level, with no lab settings. It has one predator on each start.
    pub fn level(&self) -> Level {
        let level = self.with_original_comments();
        if Self::is_scene_text(&level) {
            with_comments(level, self.other_comments())
        } else {
            level
        }
    }

    /// The original level, with the user's changes to its board, name, caption and tick.
    fn with_original_comments(&self) -> Level {
        let original = self.original.level();
        let mut level = original.cloned().unwrap_or_else(|| Level::new(self.merged_setup()));
        // What the lab made up for a level, such as a start or a title, is not the user's change.
        let opened = original.and_then(|level| Self::read(level, "").ok());
        if opened.as_ref().is_some_and(|opened| !opened.has_board_of(self)) {
            level.setup = self.merged_setup();
        }
        if opened.as_ref().is_none_or(|opened| opened.name != self.name) {
            level.name = self.name.clone();
        }
        if opened.is_none_or(|opened| opened.caption != self.caption) {
            level.tip = self.caption.clone();
        }
        level.tick = self.tick;
        level
    }

    /// The original comments that are not settings, line by line.
    fn other_comments(&self) -> Vec<String> {
        let lines = self.original.level().into_iter().flat_map(Level::comment_lines);
        let others = lines.filter(|line| setting_in(line).is_none()).map(String::from);
        // The lab never showed a plain level's tip, so a new caption must not wipe it out.
        let hidden_tip = self
            .plain_original()
            .map(|level| &level.tip)
            .filter(|tip| !tip.is_empty() && self.caption != Label::new(PLAIN_LEVEL_CAPTION));
        others.chain(hidden_tip.map(|tip| format!("; The level's tip was: {tip}"))).collect()
    }

    /// The value to write for `key` above the rows of `setup`, or `None` if it can be left out.
    fn value_of(&self, key: Key, setup: &Setup) -> Option<String> {
        match key {
            Key::Kinds => Some(joined(&self.kinds, " ")),
            Key::Explain => {
                self.explained.filter(|it| self.kinds.first() != Some(it)).map(|it| it.to_string())
            }
            Key::Runner => (self.runner != Runner::Still).then(|| self.runner.to_string()),
            Key::Show => (self.view_mode != ViewMode::Nothing).then(|| self.view_mode.to_string()),
            Key::Starts => {
                let numbered = (1..).zip(setup.spawns());
                let starts = numbered.filter(|(_, spawn)| self.starts.contains(&spawn.at));
                let numbers: BTreeSet<usize> = starts.map(|(number, _)| number).collect();
                (numbers.len() < setup.spawns().len()).then(|| joined(numbers, " "))
            }
        }
    }
}

impl FromStr for Scene {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::read(&text.parse()?, text)
    }
}

impl Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.level_with_settings().fmt(f)
    }
}

impl WordError<'_> {
    /// Finds the word in `comment`, and the comment in `text`. If HTML escapes hide it there, the
    /// error points to the first line.
    fn located(self, comment: &str, text: &str) -> TextError {
        let place = raw_lines(text).zip(1..).find_map(|(line, number)| {
            let byte = line.find(comment)? + comment.rfind(self.word)?;
            Some((number, line[..byte].chars().count() + 1))
        });
        let (line, column) = place.unwrap_or((1, 1));
        TextError { line, column, cause: self.cause, advice: self.advice }
    }
}

/// `level`, with `lines` at its top as its only comments.
fn with_comments(level: Level, lines: Vec<String>) -> Level {
    let mut bare = Level::new(level.setup);
    bare.name = level.name;
    bare.tip = level.tip;
    bare.tick = level.tick;
    let text = String::from_iter(lines.iter().flat_map(|line| [line.trim_end(), "\n"]));
    if text.is_empty() { bare } else { bare.with_top_comment(text) }
}

/// What follows [`PREFIX`], if `comment` is a setting.
fn setting_in(comment: &str) -> Option<&str> {
    let is_filler = |it: char| matches!(it, ';' | '；') || it.is_whitespace() || it.is_control();
    let words = comment.trim_start_matches(is_filler);
    let (prefix, setting) = words.split_at_checked(PREFIX.len())?;
    (prefix.eq_ignore_ascii_case(PREFIX) && setting.starts_with(char::is_alphabetic))
        .then_some(setting)
}

/// The variant of `T` that displays as `word`, in any case. `what` names `T` in the error.
fn variant_named<'a, T>(word: &'a str, what: &str) -> Result<T, WordError<'a>>
where
    T: VariantArray + Display + Copy,
{
    let named = T::VARIANTS.iter().find(|it| it.to_string().eq_ignore_ascii_case(word));
    named.copied().ok_or_else(|| WordError {
        word,
        cause: format!("{} is not a {what}", quoted(word)),
        advice: format!("write one of: {}", joined(T::VARIANTS, ", ")),
    })
}

fn predator_numbered<'a>(word: &'a str, predators: &[Pos]) -> Result<Pos, WordError<'a>> {
    let index = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.and_then(|index| predators.get(index).copied()).ok_or_else(|| WordError {
        word,
        cause: format!("the rows have no predator number {}", quoted(word)),
        advice: "count them from 1 in reading order, or remove this line".into(),
    })
}

fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(separator)
}
