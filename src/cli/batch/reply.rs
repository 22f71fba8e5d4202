//! The text of a slice's answers, which a long answer can send on before it is complete.

use std::ops::ControlFlow;

use super::lookout::Lookout;

/// How much text is worth a write.
const CHUNK: usize = 64 << 10;

/// How much text a worker gathers before it waits for the answers ahead of its own.
const MAX_GATHERED: usize = 4 << 20;

/// What to do if earlier answers are still unwritten.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Early {
    Wait,
    Return,
}

/// Writes part of a slice's text, and says whether it did.
pub type Outlet<'a> = &'a dyn Fn(&[u8], Early) -> bool;

pub struct Reply<'a> {
    pub text: Vec<u8>,
    /// The length of text at which to try the outlet again.
    due: usize,
    outlet: Outlet<'a>,
    lookout: &'a Lookout,
}

impl<'a> Reply<'a> {
    pub(super) fn new(outlet: Outlet<'a>, lookout: &'a Lookout) -> Reply<'a> {
        Reply { text: Vec::new(), due: CHUNK, outlet, lookout }
    }

    /// Keeps memory bounded and the output flowing; call it between the lines of a long answer.
    /// It breaks if the rest of the answer is not wanted.
    #[inline]
    pub fn stream(&mut self) -> ControlFlow<()> {
        if self.text.len() < self.due && !self.lookout.take_tick() {
            return ControlFlow::Continue(());
        }
        self.send(if self.text.len() < MAX_GATHERED { Early::Return } else { Early::Wait })
    }

    /// Waits until all earlier answers are out, so that this one will never have to.
    pub fn wait_for_turn(&mut self) -> ControlFlow<()> {
        self.send(Early::Wait)
    }

    fn send(&mut self, early: Early) -> ControlFlow<()> {
        if self.lookout.is_deferred() {
            return ControlFlow::Break(());
        }
        if (self.outlet)(&self.text, early) {
            self.text.clear();
            self.lookout.commit();
        } else if early == Early::Wait {
            return ControlFlow::Break(());
        }
        self.due = self.text.len() + CHUNK;
        ControlFlow::Continue(())
    }
}
