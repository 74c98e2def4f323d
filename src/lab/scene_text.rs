//! Scenes as text: a level, with the lab's settings in comments such as `; lab.runner: laps`.
//!
//! So whatever can carry, edit or play a level can do so with a scene.

use super::{Exhibit, Runner, Scene};
use crate::level::{Label, Level, Pack, ReadError, Source, TextError, is_map, quoted, raw_lines};
use crate::rules::Kind;
use std::fmt::{self, Display};
use std::str::FromStr;
use strum::VariantArray;

const PREFIX: &str = "lab.";

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum SceneKey {
    Kinds,
    Explain,
    Runner,
    Show,
}

/// A fault in a word of a setting, before it is known where that stands in the text.
struct Misreading<'a> {
    word: &'a str,
    cause: String,
    cure: String,
}

impl Scene {
    /// The most starts that scene text may have.
    pub const MAX_STARTS: usize = 64;

    /// The scenes of any pasted text, at least one: a scene, a level, a pack of either, a message
    /// with those in code fences, or a Moving AI map.
    pub fn from_pasted(text: &str) -> Result<Vec<Self>, TextError> {
        if is_map(text) {
            return Ok(vec![Self::of(&Level::from_map(text)?)]);
        }
        Self::read_all(&Pack::from_chat(text)?, text)
    }

    /// The scenes of a file, at least one: a scene, a level, a pack of either, or a map.
    pub fn from_source(source: &Source) -> Result<Vec<Self>, ReadError> {
        if source.is_map() {
            return Ok(vec![Self::of(&source.level_or_map()?)]);
        }
        Self::read_all(&source.pack()?, source.text()).map_err(|fault| source.blame(fault))
    }

    /// The level whose text is this scene's text.
    pub fn whole_level(&self) -> Level {
        if let Some(source) = self.source.as_ref().filter(|source| Self::of(source) == *self) {
            return source.clone();
        }
        let settings = SceneKey::VARIANTS
            .iter()
            .filter_map(|&key| Some(format!("; {PREFIX}{key}: {}", self.value_of(key)?)));
        let lines = self.remarks.iter().map(Label::to_string).chain(settings);
        self.bare_level().under_comments(lines.map(|it| it.trim_end().to_owned() + "\n").collect())
    }

    /// `None` for a setting that can be left out.
    fn value_of(&self, key: SceneKey) -> Option<String> {
        match key {
            SceneKey::Kinds => Some(listed(&self.kinds, " ")),
            SceneKey::Explain => {
                self.explained.filter(|it| self.kinds.first() != Some(it)).map(|it| it.to_string())
            }
            SceneKey::Runner => (self.runner != Runner::Still).then(|| self.runner.to_string()),
            SceneKey::Show => (self.exhibit != Exhibit::Nothing).then(|| self.exhibit.to_string()),
        }
    }

    fn read_all(pack: &Pack, text: &str) -> Result<Vec<Self>, TextError> {
        pack.levels.iter().map(|level| Self::read(level, text)).collect()
    }

    /// `level` was read from `text`, in which faults are placed.
    fn read(level: &Level, text: &str) -> Result<Self, TextError> {
        let (settings, remarks): (Vec<_>, Vec<_>) =
            level.comment_lines().partition(|line| setting_in(line).is_some());
        let mut scene = Self::of(level);
        let Some(first) = settings.first() else { return Ok(scene) };
        (scene.name, scene.caption) = (level.name.clone(), level.tip.clone());
        (scene.explained, scene.source) = (None, None);
        scene.remarks = remarks.into_iter().map(Label::new).collect();
        scene.starts.extend(level.setup.spawns().iter().map(|spawn| spawn.at));
        if scene.starts.len() > Self::MAX_STARTS {
            let cause = format!("this scene is over the limit of {} starts", Self::MAX_STARTS);
            let cure = "remove some predators from its rows".into();
            return Err(Misreading { word: first, cause, cure }.placed(first, text));
        }
        let mut seen = Vec::new();
        for line in settings {
            scene.set(line, &mut seen).map_err(|fault| fault.placed(line, text))?;
        }
        scene.kinds.extend(scene.explained);
        scene.explained = scene.explained.or(scene.kinds.first().copied());
        Ok(scene)
    }

    fn set<'a>(&mut self, line: &'a str, seen: &mut Vec<SceneKey>) -> Result<(), Misreading<'a>> {
        let setting = setting_in(line).unwrap_or_default();
        let (word, value) = setting.split_once([':', '：']).unwrap_or((setting, ""));
        let (key, value) = (one_of(word.trim(), "setting of the lab")?, value.trim());
        if seen.contains(&key) {
            let (cause, cure) = (format!("{PREFIX}{key} is repeated"), "keep only one of them");
            return Err(Misreading { word, cause, cure: cure.into() });
        }
        seen.push(key);
        match key {
            SceneKey::Kinds => {
                let words = value.split(|it: char| it == ',' || it.is_whitespace());
                let kinds = words.filter(|it| !it.is_empty()).map(|it| one_of::<Kind>(it, "kind"));
                self.kinds = kinds.collect::<Result<_, _>>()?;
            }
            SceneKey::Explain => self.explained = Some(one_of(value, "kind")?),
            SceneKey::Runner => self.runner = one_of(value, "way to run")?,
            SceneKey::Show => self.exhibit = one_of(value, "thing to show")?,
        }
        Ok(())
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
        self.whole_level().fmt(f)
    }
}

impl Misreading<'_> {
    /// Its word is in `comment`. One that HTML escapes have hidden is blamed on the first line.
    fn placed(self, comment: &str, text: &str) -> TextError {
        let place = raw_lines(text).zip(1..).find_map(|(line, number)| {
            let byte = line.find(comment)? + comment.rfind(self.word)?;
            Some((number, line[..byte].chars().count() + 1))
        });
        let (line, column) = place.unwrap_or((1, 1));
        TextError { line, column, cause: self.cause, cure: self.cure }
    }
}

/// What follows the prefix, if `comment` is a setting.
fn setting_in(comment: &str) -> Option<&str> {
    let is_filler = |it: char| matches!(it, ';' | '；') || it.is_whitespace() || it.is_control();
    let words = comment.trim_start_matches(is_filler);
    let (prefix, setting) = words.split_at_checked(PREFIX.len())?;
    (prefix.eq_ignore_ascii_case(PREFIX) && setting.starts_with(char::is_alphabetic))
        .then_some(setting)
}

fn one_of<'a, T>(word: &'a str, what: &str) -> Result<T, Misreading<'a>>
where
    T: VariantArray + Display + Copy,
{
    let named = T::VARIANTS.iter().find(|it| it.to_string().eq_ignore_ascii_case(word));
    named.copied().ok_or_else(|| Misreading {
        word,
        cause: format!("{} is not a {what}", quoted(word)),
        cure: format!("write one of: {}", listed(T::VARIANTS, ", ")),
    })
}

fn listed(items: impl IntoIterator<Item: Display>, between: &str) -> String {
    items.into_iter().map(|it| it.to_string()).collect::<Vec<_>>().join(between)
}
