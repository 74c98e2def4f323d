//! What pasted text comes to: a link, a scene, a level or a pack.

use super::dispatch::Dispatcher;
use crate::link::{Link, LinkFault};
use crate::navigation::{Mode, Request};
use crate::store::KeptPack;
use yellowline::level::{Pack, Source};

impl Dispatcher {
    pub fn paste(&mut self, text: &str) {
        if let Some(field) = self.field() {
            return field.insert(text);
        }
        self.close_dialog();
        // A level's comment may hold a link.
        if let Some(link) = Link::find(text).filter(|_| Pack::from_chat(text).is_err()) {
            return self.follow(link);
        }
        if !text.trim().is_empty() && self.pages.screen().paste_text(text, &mut self.cx) {
            return;
        }
        let source = Source::read("the clipboard", text.as_bytes()).map_err(|it| it.to_string());
        match source.and_then(|it| Pack::from_chat(it.text()).map_err(|it| it.to_string())) {
            Ok(pack) => match &pack.levels[..] {
                [level] => self.pages.screen().paste(level.clone(), &mut self.cx),
                _ => self.cx.request(Request::OpenPack(KeptPack::unfiled(pack))),
            },
            Err(_) if text.trim().is_empty() => self.cx.remark("The clipboard holds no text."),
            Err(fault) => self.cx.warn(format!("That is not a level or a pack: {fault}.")),
        }
    }

    pub fn follow(&mut self, link: Result<Link, LinkFault>) {
        self.close_dialog();
        match link {
            Ok(Link::Level(level))
                if self.pages.mode() == Mode::Editor && !self.pages.can_go_back() =>
            {
                self.pages.screen().paste(level, &mut self.cx)
            }
            Ok(link) => self.cx.request(Request::Follow(link)),
            Err(fault) => self.cx.warn(format!("Not opened: {fault}.")),
        }
    }
}
