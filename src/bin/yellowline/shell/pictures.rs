//! Saving the screen's board as a picture or as text, while the game goes on.

use crate::context::Context;
use crate::link::Link;
use crate::paint::{Canvas, Theme};
use crate::picture::{self, Encoded, Format, Unfinished};
use crate::platform::{Keepsake, Platform};
use crate::screens::Screen;
use std::io;
use yellowline::job::Job;

/// A picture on its way: first it is made, and then it is handed over.
struct Print {
    title: String,
    /// With none, it is text.
    format: Option<Format>,
    /// Whether it is only a part of a replay.
    is_trimmed: bool,
    making: Option<Job<Result<Encoded, Unfinished>>>,
    handing: Option<Job<io::Result<String>>>,
}

#[derive(Default)]
pub struct Pictures {
    prints: Vec<Print>,
}

impl Pictures {
    pub fn save(&mut self, format: Format, screen: &mut dyn Screen, cx: &mut Context) {
        let (theme, mut is_trimmed) = (Theme::named(cx.store.settings.theme), false);
        let making = match format {
            Format::Png => board_of(screen, theme, cx)
                .map(|canvas| cx.platform.start(|_| async { Ok(picture::png(canvas).await) })),
            Format::Svg => board_of(screen, theme, cx)
                .map(|canvas| cx.platform.start(|_| async { Ok(picture::svg(canvas).await) })),
            Format::Gif => screen.film().map(|mut film| {
                is_trimmed = film.trim();
                let framing = film.usual_framing();
                cx.platform.start(|watch| async move { film.gif(framing, theme, &watch).await })
            }),
        };
        if making.is_some() {
            let title = screen.labels(cx).title;
            self.prints.push(Print {
                title,
                format: Some(format),
                is_trimmed,
                making,
                handing: None,
            });
        }
    }

    pub fn save_text(&mut self, screen: &mut dyn Screen, cx: &mut Context) {
        let text = match screen.link(cx) {
            Some(Link::Pack(pack)) => pack.to_string(),
            _ if let Some(level) = screen.level() => level.to_string(),
            _ => return,
        };
        let title = screen.labels(cx).title;
        let mut print =
            Print { title, format: None, is_trimmed: false, making: None, handing: None };
        print.hand_over(text.into(), &*cx.platform);
        self.prints.push(print);
    }

    /// How far the GIF has come, in percent, if one is being made.
    pub fn filming(&self) -> Option<u8> {
        let film = self.prints.iter().find(|print| print.is_filming())?;
        film.making.as_ref().map(|job| job.watch().percent())
    }

    pub fn stop_filming(&mut self) {
        self.prints.retain(|print| !print.is_filming());
    }

    /// Hands over what is made, and says where it went.
    pub fn update(&mut self, cx: &mut Context) {
        self.prints.retain_mut(|print| {
            match Job::finished(&mut print.making) {
                Some(Ok(bytes)) => print.hand_over(bytes, &*cx.platform),
                Some(Err(why)) => cx.warn(format!("No GIF was saved: {why}. Try a higher speed.")),
                None => {}
            }
            match Job::finished(&mut print.handing) {
                Some(Ok(place)) => {
                    let part = if print.is_trimmed { "as much as a GIF holds, in " } else { "" };
                    cx.notices.tell(format!("Saved {part}{place}"), cx.now);
                }
                Some(Err(why)) => cx.warn(format!("It was not saved: {why}.")),
                None => {}
            }
            print.making.is_some() || print.handing.is_some()
        });
        cx.animating |= !self.prints.is_empty();
    }

    /// Waits for all but a GIF that is still being made, which could take long.
    pub fn finish(&mut self, platform: &dyn Platform) {
        self.stop_filming();
        for mut print in self.prints.drain(..) {
            if let Some(Ok(bytes)) = print.making.take().map(Job::wait) {
                print.hand_over(bytes, platform);
            }
            print.handing.map(Job::wait);
        }
    }
}

impl Print {
    fn is_filming(&self) -> bool {
        self.format == Some(Format::Gif) && self.making.is_some()
    }

    fn hand_over(&mut self, bytes: Encoded, platform: &dyn Platform) {
        let keepsake = Keepsake::new(
            &self.title,
            self.format.map_or("txt".into(), |it| it.to_string()),
            bytes,
        );
        self.handing = Some(platform.hand_over(keepsake));
    }
}

fn board_of(screen: &mut dyn Screen, theme: &'static Theme, cx: &Context) -> Option<Canvas> {
    let (slide, view) = (screen.slide(), screen.view()?);
    let (area, board) = (slide.unwrap_or(view.projection().area), slide.or(view.seen())?);
    Some(picture::snapshot(area, board, theme, cx.scale, |canvas| screen.draw(canvas, cx)))
}
