//! Answering a dialog, and those that are the shell's own: the menu, the modes, and whether to quit.

use super::dispatch::Dispatcher;
use crate::input::Action;
use crate::navigation::Mode;
use crate::widgets::{Choice, Reply};

pub enum Asking {
    Menu(Reply<Action>),
    ToQuit(Reply<bool>),
}

impl Dispatcher {
    /// Quits once all is saved. If that fails it asks, and asking twice is an answer.
    pub fn quit(&mut self) {
        self.suspend();
        self.has_quit = self.cx.store.flush() || matches!(self.asking, Some(Asking::ToQuit(_)));
        if !self.has_quit {
            let reply = Reply::default();
            let choices = [
                Choice::new("Stay", "", false),
                Choice::keyed("Quit, and lose them", "Ctrl+Q", true),
            ];
            let body = "They are lost if you quit now. You can make room on the disk, or save or copy a level elsewhere.";
            self.cx.ask(reply.choice("Your latest changes cannot be saved", body, choices));
            self.asking = Some(Asking::ToQuit(reply));
        }
    }

    pub fn perform_in_dialog(&mut self, action: Action) {
        let is_closed = self.dialog.as_mut().is_some_and(|dialog| dialog.act(action));
        // The keys that the menu lists work while it is open.
        let is_shortcut = matches!(self.asking, Some(Asking::Menu(_)))
            && !matches!(action, Action::Move(_) | Action::NextPage | Action::PreviousPage)
            && self.commands().offers(action);
        if !is_closed && !is_shortcut {
            return;
        }
        let asking = self.asking.take();
        self.close_dialog();
        match asking {
            None => self.pages.screen().answer(&mut self.cx),
            Some(Asking::ToQuit(reply)) => self.has_quit = reply.take() == Some(true),
            Some(Asking::Menu(reply)) => {
                match if is_closed { reply.take() } else { Some(action) } {
                    None | Some(Action::Move(_) | Action::Pan(_)) => {}
                    Some(action) => self.perform(action),
                }
            }
        }
    }

    pub fn open_menu(&mut self) {
        self.suspend();
        let (commands, labels) = (self.commands(), self.pages.screen().labels(&self.cx));
        let by_touch = self.cx.by_touch;
        let listed = commands.shortcuts().filter(|it| !(by_touch && it.offer.action.is_gesture()));
        let choices = listed.map(|it| Choice::keyed(it.offer.label, it.key, it.offer.action));
        let reply = Reply::default();
        self.cx.ask(reply.choice(&labels.title, labels.help, choices));
        self.asking = Some(Asking::Menu(reply));
    }

    pub fn offer_modes(&mut self) {
        let choice = |it: Mode| Choice::new(it.to_string(), it.summary(), Action::Show(it));
        let settings = Choice::new("Settings", "", Action::Settings);
        let choices = self.pages.modes().into_iter().map(choice).chain([settings]);
        let reply = Reply::default();
        self.cx.ask(reply.choice("Yellowline", "", choices).starting_at(self.pages.place()));
        self.asking = Some(Asking::Menu(reply));
    }

    /// Its rows were about the screen as it was, so it must go before anything else changes that.
    pub fn close_dialog(&mut self) {
        if self.dialog.is_some() {
            self.session().release_all();
            self.pointer.hotspots.clear();
            (self.dialog, self.asking) = (None, None);
        }
    }
}
