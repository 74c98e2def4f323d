//! The dialogs in which the user types the details of a level or a scene, such as its name.

use crate::input::AnyAction;
use crate::ui::Context;
use crate::ui::widgets::{Choice, Dialog};
use yellowline::level::{Label, TickInterval};

/// A step through the details dialogs. A screen wraps it in a variant of its own actions.
#[derive(Clone, Debug, PartialEq)]
pub enum DetailsAction {
    ListFields,
    Ask { field: usize },
    Set { field: usize, text: String },
}

/// One editable detail of a `T`.
pub struct Field<T> {
    name: &'static str,
    about: &'static str,
    access: Access<T>,
}

/// Sets a detail from typed text. The error says how the text should have been written.
type Setter<T> = fn(&mut T, &str) -> Result<(), String>;

/// How a field is read and written.
enum Access<T> {
    Label(fn(&mut T) -> &mut Label),
    TickInterval(fn(&mut T) -> &mut TickInterval),
    Computed { get: fn(&T) -> String, set: Setter<T> },
}

impl<T: Clone> Field<T> {
    pub const fn label(
        name: &'static str,
        about: &'static str,
        of: fn(&mut T) -> &mut Label,
    ) -> Self {
        Self { name, about, access: Access::Label(of) }
    }

    pub const fn tick(of: fn(&mut T) -> &mut TickInterval) -> Self {
        let about = "Milliseconds between ticks in real time, from 10 to 2000.";
        Self { name: "Tick (ms)", about, access: Access::TickInterval(of) }
    }

    /// A detail that is not stored as such, like a level's size.
    pub const fn computed(
        name: &'static str,
        about: &'static str,
        get: fn(&T) -> String,
        set: Setter<T>,
    ) -> Self {
        Self { name, about, access: Access::Computed { get, set } }
    }

    fn text(&self, subject: &T) -> String {
        match self.access {
            Access::Label(of) => of(&mut subject.clone()).to_string(),
            Access::TickInterval(of) => of(&mut subject.clone()).to_string(),
            Access::Computed { get, .. } => get(subject),
        }
    }

    fn set(&self, subject: &mut T, text: &str) -> Result<(), String> {
        match self.access {
            Access::Label(of) => *of(subject) = Label::new(text),
            Access::TickInterval(of) => *of(subject) = text.parse()?,
            Access::Computed { set, .. } => set(subject, text)?,
        }
        Ok(())
    }
}

/// The editable details of a `T`: one dialog lists them, and another asks for a new value.
pub struct DetailsForm<T: 'static> {
    pub title: &'static str,
    pub fields: &'static [Field<T>],
    /// Makes one of the screen's own actions, so that a dialog's answer comes back to it.
    pub wrap: fn(DetailsAction) -> AnyAction,
}

impl<T: Clone> DetailsForm<T> {
    /// Takes one step. Returns the changed `subject` once a valid value has been typed; an invalid
    /// one is asked for again.
    pub fn act(&self, action: DetailsAction, subject: &T, cx: &mut Context) -> Option<T> {
        match action {
            DetailsAction::ListFields => {
                let choice = |(field, it): (usize, &Field<T>)| {
                    Choice::new(it.name, (self.wrap)(DetailsAction::Ask { field }))
                        .detail(it.text(subject))
                };
                cx.ask(Dialog::new(self.title, "", self.fields.iter().enumerate().map(choice)));
            }
            DetailsAction::Ask { field } => {
                self.prompt(field, self.fields[field].about, self.fields[field].text(subject), cx)
            }
            DetailsAction::Set { field, text } => {
                let mut changed = subject.clone();
                match self.fields[field].set(&mut changed, &text) {
                    Ok(()) => return Some(changed),
                    Err(advice) => self.prompt(field, &format!("Please {advice}."), text, cx),
                }
            }
        }
        None
    }

    fn prompt(&self, field: usize, question: &str, text: String, cx: &mut Context) {
        let wrap = self.wrap;
        let to_action = move |text| wrap(DetailsAction::Set { field, text });
        cx.ask(Dialog::prompt(self.fields[field].name, question, text, to_action));
    }
}
