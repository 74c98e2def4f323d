//! Actions: what a key, a click or a dialog asks for.
//!
//! There is no global list of actions. Each screen and widget has an enum of its own, and so does
//! the shell. Buttons, menus and dialogs must hold actions of all those types side by side, so they
//! hold an [`AnyAction`], and the shell hands each one back to the owner of its type.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

/// Marks an enum as a set of actions.
pub trait Action: Any + Clone + Debug + PartialEq + Send + Sync {}

/// An action whose type has been erased.
#[derive(Clone, Debug)]
pub struct AnyAction(Arc<dyn Erased>);

impl AnyAction {
    /// The action, if it is of type `A`.
    pub fn get<A: Action>(&self) -> Option<A> {
        (&*self.0 as &dyn Any).downcast_ref().cloned()
    }
}

impl<A: Action> From<A> for AnyAction {
    fn from(action: A) -> Self {
        Self(Arc::new(action))
    }
}

impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

/// The part of [`Action`] that works behind `dyn`.
trait Erased: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<A: Action> Erased for A {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
