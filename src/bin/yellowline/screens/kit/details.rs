//! The dialogs in which the player types the details of a level or a scene.

use crate::context::Context;
use crate::widgets::{Choice, Reply};

pub const ABOUT_TICKS: &str = "Milliseconds between ticks in real time, from 10 to 2000.";

pub struct Detail<T> {
    pub name: &'static str,
    pub about: &'static str,
    pub text: fn(&T) -> String,
    /// An error says how the text should have been.
    pub set: fn(&mut T, &str) -> Result<(), String>,
}

enum Response<T: 'static> {
    Chosen(&'static Detail<T>),
    Typed(&'static Detail<T>, String),
}

pub struct Details<T: 'static> {
    title: &'static str,
    all: &'static [Detail<T>],
    reply: Reply<Response<T>>,
}

impl<T: Clone> Details<T> {
    pub fn new(title: &'static str, all: &'static [Detail<T>]) -> Self {
        Self { title, all, reply: Reply::default() }
    }

    pub fn ask(&self, subject: &T, cx: &mut Context) {
        let choice =
            |it: &'static Detail<T>| Choice::new(it.name, (it.text)(subject), Response::Chosen(it));
        cx.ask(self.reply.choice(self.title, "", self.all.iter().map(choice)));
    }

    /// Follows the answer to its last question, and gives `subject` as that has changed it.
    pub fn answer(&self, subject: &T, cx: &mut Context) -> Option<T> {
        let (detail, about, text) = match self.reply.take()? {
            Response::Chosen(detail) => (detail, detail.about.into(), (detail.text)(subject)),
            Response::Typed(detail, text) => {
                let mut changed = subject.clone();
                let Err(cure) = (detail.set)(&mut changed, &text) else { return Some(changed) };
                (detail, format!("Please {cure}."), text)
            }
        };
        cx.ask(self.reply.prompt(detail.name, &about, text, move |it| Response::Typed(detail, it)));
        None
    }
}
