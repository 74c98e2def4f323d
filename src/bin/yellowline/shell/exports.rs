//! Getting what is on screen out of the game: as a link, a picture or a text file.
//!
//! Files are made and written in background jobs, so play goes on meanwhile.

use crate::draw::paint::{Canvas, Theme};
use crate::draw::picture::{self, Encoded, Format, GifError};
use crate::platform::{ExportFile, Platform};
use crate::store::link::Link;
use crate::ui::{Context, Screen, Shareable};
use std::io::{self, Read};
use std::path::PathBuf;
use yellowline::job::Job;

/// One file on its way: first it is encoded, and then the platform writes it.
#[derive(Default)]
struct Export {
    title: String,
    extension: String,
    is_gif: bool,
    /// Whether it holds only part of a replay.
    is_trimmed: bool,
    encoding: Option<Job<Result<Encoded, GifError>>>,
    writing: Option<Job<io::Result<String>>>,
    /// A saved file to remove once this copy of it has been written.
    replaces: Option<PathBuf>,
}

/// The pictures and text files that are being made or written.
#[derive(Default)]
pub struct Exports {
    in_progress: Vec<Export>,
}

impl Exports {
    pub fn save_picture(&mut self, format: Format, screen: &mut dyn Screen, cx: &mut Context) {
        let (theme, mut is_trimmed) = (Theme::named(cx.store.settings.theme), false);
        let encoding = match format {
            Format::Png => snapshot(screen, theme, cx)
                .map(|canvas| cx.platform.start(|_| async { Ok(picture::png(canvas).await) })),
            Format::Svg => snapshot(screen, theme, cx)
                .map(|canvas| cx.platform.start(|_| async { Ok(picture::svg(canvas).await) })),
            Format::Gif => screen.share(cx).gif_clip.map(|mut clip| {
                is_trimmed = clip.trim();
                let framing = clip.default_framing();
                cx.platform
                    .start(|progress| async move { clip.gif(framing, theme, &progress).await })
            }),
        };
        if encoding.is_some() {
            self.in_progress.push(Export {
                title: screen.hud(cx).title,
                extension: format.to_string(),
                is_gif: format == Format::Gif,
                is_trimmed,
                encoding,
                ..Export::default()
            });
        }
    }

    pub fn save_text(&mut self, screen: &dyn Screen, cx: &mut Context) {
        match text_of(screen.share(cx), &cx.platform.site()) {
            Ok(text) => {
                let (title, extension) = (screen.hud(cx).title, "txt".into());
                self.write(Export { title, extension, ..Export::default() }, text.into(), cx);
            }
            Err(reason) => cx.warn(format!("It was not saved: {reason}.")),
        }
    }

    /// Gives the user one of the game's own files, and then removes it from the store's folder.
    pub fn move_out(&mut self, path: PathBuf, cx: &mut Context) {
        let mut bytes = Vec::new();
        match cx.platform.files().open(&path).and_then(|mut file| file.read_to_end(&mut bytes)) {
            Ok(_) => {
                let title = path.file_stem().unwrap_or_default().to_string_lossy().into();
                let (extension, replaces) = ("json".into(), Some(path));
                self.write(Export { title, extension, replaces, ..Export::default() }, bytes, cx);
            }
            Err(error) => cx.warn(format!("It was not saved: {}.", error.kind())),
        }
    }

    /// How far the GIF has come, in percent, if one is being made.
    pub fn gif_progress(&self) -> Option<u8> {
        let mut gifs = self.in_progress.iter().filter(|export| export.is_gif);
        gifs.find_map(|export| export.encoding.as_ref()).map(|job| job.watch().percent())
    }

    pub fn stop_gif(&mut self) {
        self.in_progress.retain(|export| !(export.is_gif && export.encoding.is_some()));
    }

    pub fn is_idle(&self) -> bool {
        self.in_progress.is_empty()
    }

    /// Writes what has been encoded, and tells the user where it went. Returns whether all went
    /// well.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let mut failures = Vec::new();
        self.in_progress.retain_mut(|export| {
            match Job::finished(&mut export.encoding) {
                Some(Ok(bytes)) => export.start_writing(bytes, &*cx.platform),
                Some(Err(why)) => {
                    failures.push(format!("No GIF was saved: {why}. Try a higher speed."))
                }
                None => {}
            }
            match Job::finished(&mut export.writing) {
                Some(Ok(place)) => export.report_saved(&place, cx),
                Some(Err(why)) => failures.push(format!("It was not saved: {why}.")),
                None => {}
            }
            export.encoding.is_some() || export.writing.is_some()
        });
        cx.needs_frame |= !self.is_idle();
        failures.iter().for_each(|failure| cx.warn(failure));
        failures.is_empty()
    }

    /// Waits for every file. The program is ending, and may have no window left to ask in.
    pub fn finish(&mut self, platform: &dyn Platform) {
        for mut export in self.in_progress.drain(..) {
            if let Some(Ok(bytes)) = export.encoding.take().map(Job::wait) {
                export.start_writing(bytes, platform);
            }
            export.writing.map(Job::wait);
        }
    }

    fn write(&mut self, mut export: Export, bytes: Vec<u8>, cx: &Context) {
        export.start_writing(bytes, &*cx.platform);
        self.in_progress.push(export);
    }
}

impl Export {
    fn start_writing(&mut self, bytes: Vec<u8>, platform: &dyn Platform) {
        let file = ExportFile::new(&self.title, self.extension.clone(), bytes);
        self.writing = Some(platform.export_file(file));
    }

    fn report_saved(&self, place: &str, cx: &mut Context) {
        let part = if self.is_trimmed { "as much as a GIF holds, in " } else { "" };
        cx.messages.inform_until_next_action(format!("Saved {part}{place}"), cx.now);
        if let Some(path) = &self.replaces
            && let Err(error) = cx.platform.files().remove(path)
        {
            cx.warn(format!("Not removed: {}.", error.kind()));
        }
    }
}

pub fn copy_link(screen: &dyn Screen, cx: &mut Context) {
    match screen.share(cx).link.map(|link| link.address(&cx.platform.site())) {
        Some(Ok(address)) if address.starts_with("http") => {
            cx.copy_with_message(address, "Copied a link, to send to a friend.")
        }
        Some(Ok(address)) => cx
            .copy_with_message(address, "Copied a link. Paste it anywhere in the game to open it."),
        Some(Err(error)) => cx.warn(format!("Not copied: {error}.")),
        None => {}
    }
}

/// What is on screen as a text file, which opens the same thing when it is dropped on the game.
///
/// No text format holds both a level and its moves, so a replay is saved as its link. Below that
/// come the moves and the level, for people and for `yellowline replay`.
fn text_of(shareable: Shareable, site: &str) -> Result<String, String> {
    match (&shareable.link, shareable.level) {
        (Some(Link::Pack(pack)), _) => Ok(pack.to_string()),
        (Some(link @ Link::Replay(level, moves, _)), _) => {
            let address = link.address(site).unwrap_or_default();
            Ok(format!("{address}\n\nThe moves:\n{moves}\n\nThe level:\n{level}"))
        }
        (Some(link), _) if shareable.gif_clip.is_some() => {
            link.address(site).map(|address| address + "\n").map_err(|error| error.to_string())
        }
        (_, Some(level)) => Ok(level.to_string()),
        (_, None) => Err("there is no level on screen".into()),
    }
}

/// The board as the screen draws it, or its whole slide if it has one.
fn snapshot(screen: &mut dyn Screen, theme: &'static Theme, cx: &Context) -> Option<Canvas> {
    let parts = screen.parts();
    let (slide, view) = (parts.picture_area, parts.view?);
    let (area, board) = (slide.unwrap_or(view.projection().area), slide.or(view.visible_rect())?);
    Some(picture::snapshot(area, board, theme, cx.scale, |canvas| screen.draw(canvas, cx)))
}
