//! Turning a paste, a page's address or dropped files into something to open.
//!
//! They all take this one path, so they are read alike, and none of them replaces the user's work.

use crate::input::{DroppedFile, Incoming};
use crate::store::link::Link;
use crate::store::{SavedPack, SceneWithFile};
use crate::ui::navigation::{Content, EditorStart};
use std::path::Path;
use yellowline::lab::Scene;
use yellowline::level::{Label, Level, Pack, Source, TextError};

/// The screen that is showing, as far as it changes what level text is taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum ReceivingScreen {
    Lab,
    Editor,
    Other,
}

/// What `incoming` holds, or else a message that says why it cannot be opened. An address that
/// holds no link gives `None`.
pub fn read(incoming: Incoming, screen: ReceivingScreen) -> Option<Result<Content, String>> {
    match incoming {
        Incoming::Address(address) => read_link(&address, screen),
        Incoming::Paste(text) => Some(read_paste(&text, screen)),
        Incoming::Files(files) => Some(read_files(&files, screen)),
    }
}

fn read_link(text: &str, screen: ReceivingScreen) -> Option<Result<Content, String>> {
    Some(match Link::find(text)? {
        Ok(Link::Level(level)) => Ok(single_level(level, screen)),
        Ok(link) => Content::of_link(link),
        Err(error) => Err(format!("Not opened: {error}.")),
    })
}

/// A level's comment may hold a link, so text counts as a link only if it is no level.
fn read_link_unless_level(text: &str, screen: ReceivingScreen) -> Option<Result<Content, String>> {
    read_link(text, screen).filter(|_| Pack::from_chat(text).is_err())
}

fn read_paste(text: &str, screen: ReceivingScreen) -> Result<Content, String> {
    if text.trim().is_empty() {
        return Err("The clipboard holds no text.".into());
    }
    if let Some(content) = read_link_unless_level(text, screen) {
        return content;
    }
    let expected =
        if screen == ReceivingScreen::Lab { "a scene or a level" } else { "a level or a pack" };
    let explain = |error: String| format!("That is not {expected}: {error}.");
    let source = Source::read("the clipboard", text.as_bytes());
    let source = source.map_err(|error| explain(error.to_string()))?;
    read_pasted_levels(&source, screen).map_err(|error| explain(error.to_string()))
}

fn read_pasted_levels(source: &Source, screen: ReceivingScreen) -> Result<Content, TextError> {
    Ok(match screen {
        ReceivingScreen::Lab => scenes(Scene::from_pasted(source.text())?),
        _ if source.is_map() => {
            Content::Edit(EditorStart::Imported(Level::from_map(source.text())?))
        }
        _ => levels(Pack::from_chat(source.text())?, None, screen),
    })
}

/// Several files open together as one pack. An error names the file that it is in.
fn read_files(files: &[DroppedFile], screen: ReceivingScreen) -> Result<Content, String> {
    let explain = |error| format!("Not opened: {error}.");
    let read = |file: &DroppedFile| Source::read(Label::new(&file.name).as_str(), &file.bytes[..]);
    let sources: Vec<Source> = files.iter().map(read).collect::<Result<_, _>>().map_err(explain)?;
    let only_file = match (&sources[..], files) {
        ([source], _) if let Some(content) = read_link_unless_level(source.text(), screen) => {
            return content;
        }
        ([source], _) if source.is_map() && screen != ReceivingScreen::Lab => {
            let level = source.level_or_map().map_err(explain)?;
            return Ok(Content::Edit(EditorStart::Imported(level)));
        }
        (_, [file]) => Some(Path::new(&file.name)),
        _ => None,
    };
    if screen == ReceivingScreen::Lab {
        let all: Result<Vec<_>, _> = sources.iter().map(Scene::from_source).collect();
        return Ok(scenes(all.map_err(explain)?.concat()));
    }
    let packs: Vec<Pack> =
        sources.iter().map(Source::pack).collect::<Result<_, _>>().map_err(explain)?;
    let pack = Pack { levels: packs.into_iter().flat_map(|pack| pack.levels).collect() };
    if pack.levels.len() > Pack::MAX_LEVELS {
        return Err(format!("Not opened: a pack holds at most {} levels.", Pack::MAX_LEVELS));
    }
    Ok(levels(pack, only_file, screen))
}

fn scenes(scenes: Vec<Scene>) -> Content {
    Content::Scenes(scenes.into_iter().map(SceneWithFile::without_file).collect())
}

fn levels(pack: Pack, file: Option<&Path>, screen: ReceivingScreen) -> Content {
    match (&pack.levels[..], file) {
        ([level], _) => single_level(level.clone(), screen),
        (_, Some(path)) => Content::Pack(SavedPack::from_file(pack, path)),
        (_, None) => Content::Pack(SavedPack::without_file(pack)),
    }
}

fn single_level(level: Level, screen: ReceivingScreen) -> Content {
    match screen {
        ReceivingScreen::Editor => Content::Edit(EditorStart::Imported(level)),
        ReceivingScreen::Lab | ReceivingScreen::Other => Content::Puzzle(level),
    }
}
