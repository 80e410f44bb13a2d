//! Reports a mistake inside a recurrence, where an operator has no way to return an error.
//!
//! The mistake unwinds to the code that called the user's closure, which knows the cell and returns an
//! [`Error`]. So a cell costs no check, and a loop in the closure cannot go on with a meaningless value.
//! Outside such a closure, it is an ordinary panic.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, Location};

use crate::error::Error;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

pub(super) struct Mistake {
    reason: String,
    location: &'static Location<'static>,
}

impl Mistake {
    pub fn into_error(self, cell: String) -> Error {
        Error::InvalidOperation { cell, reason: self.reason, location: self.location }
    }
}

#[cold]
#[track_caller]
pub(super) fn report_mistake(reason: String) -> ! {
    if cfg!(panic = "unwind") && IS_CATCHING.get() {
        // Unlike `panic!`, this prints nothing.
        panic::resume_unwind(Box::new(Mistake { reason, location: Location::caller() }));
    }
    panic!("{reason}");
}

/// Calls `evaluate`, and returns the mistake that it reports. Any other panic continues.
pub(super) fn catch_mistake(evaluate: &mut dyn FnMut()) -> Result<(), Mistake> {
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(evaluate));
    IS_CATCHING.set(was_catching);
    match result {
        Ok(()) => Ok(()),
        Err(payload) => match payload.downcast() {
            Ok(mistake) => Err(*mistake),
            Err(payload) => panic::resume_unwind(payload),
        },
    }
}
