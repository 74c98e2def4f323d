//! The dialogs in which the player types the details of a level or a scene.

use crate::context::Context;
use crate::widgets::{Choice, Reply};
use yellowline::level::{Label, Tick};

pub struct Detail<T> {
    name: &'static str,
    about: &'static str,
    field: DetailField<T>,
}

/// An error says how the text should have been.
type Setter<T> = fn(&mut T, &str) -> Result<(), String>;

enum DetailField<T> {
    Label(fn(&mut T) -> &mut Label),
    Tick(fn(&mut T) -> &mut Tick),
    Derived { text: fn(&T) -> String, set: Setter<T> },
}

impl<T: Clone> Detail<T> {
    pub const fn label(
        name: &'static str,
        about: &'static str,
        of: fn(&mut T) -> &mut Label,
    ) -> Self {
        Self { name, about, field: DetailField::Label(of) }
    }

    pub const fn tick(of: fn(&mut T) -> &mut Tick) -> Self {
        let about = "Milliseconds between ticks in real time, from 10 to 2000.";
        Self { name: "Tick (ms)", about, field: DetailField::Tick(of) }
    }

    /// One that is no field of its subject.
    pub const fn derived(
        name: &'static str,
        about: &'static str,
        text: fn(&T) -> String,
        set: Setter<T>,
    ) -> Self {
        Self { name, about, field: DetailField::Derived { text, set } }
    }

    fn text(&self, subject: &T) -> String {
        match self.field {
            DetailField::Label(of) => of(&mut subject.clone()).to_string(),
            DetailField::Tick(of) => of(&mut subject.clone()).to_string(),
            DetailField::Derived { text, .. } => text(subject),
        }
    }

    fn set(&self, subject: &mut T, text: &str) -> Result<(), String> {
        match self.field {
            DetailField::Label(of) => *of(subject) = Label::new(text),
            DetailField::Tick(of) => *of(subject) = text.parse()?,
            DetailField::Derived { set, .. } => set(subject, text)?,
        }
        Ok(())
    }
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
            |it: &'static Detail<T>| Choice::new(it.name, it.text(subject), Response::Chosen(it));
        cx.ask(self.reply.choice(self.title, "", self.all.iter().map(choice)));
    }

    /// Follows the answer to its last question, and gives `subject` as that has changed it.
    pub fn answer(&self, subject: &T, cx: &mut Context) -> Option<T> {
        let (detail, about, text) = match self.reply.take()? {
            Response::Chosen(detail) => (detail, detail.about.into(), detail.text(subject)),
            Response::Typed(detail, text) => {
                let mut changed = subject.clone();
                let Err(cure) = detail.set(&mut changed, &text) else { return Some(changed) };
                (detail, format!("Please {cure}."), text)
            }
        };
        cx.ask(self.reply.prompt(detail.name, &about, text, move |it| Response::Typed(detail, it)));
        None
    }
}
