//! Lets one process at a time write a module, and leaves no file behind.
//!
//! The holder of the lock removes its file. Another process may by then be waiting on that file,
//! while a third locks a new one of the same name. So the holder marks the removed file by its length,
//! and whoever gets a marked file starts again.

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

/// No file that still has its name is this long.
const REMOVED_LEN: u64 = 4093;

/// Held until it is dropped, or the process dies.
pub(super) struct Lock {
    path: PathBuf,
    file: File,
}

impl Lock {
    /// Waits for the lock. Returns `None` on a file system with no locks, where Cargo proceeds too.
    pub fn acquire(path: PathBuf) -> io::Result<Option<Self>> {
        loop {
            // Truncating could wipe the mark from a file that is removed while it is opened.
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            match file.lock() {
                Ok(()) if file.metadata()?.len() == REMOVED_LEN => {}
                Ok(()) => return Ok(Some(Self { path, file })),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                // NFS with no lock daemon reports `ENOLCK`, which has no `ErrorKind`.
                Err(_) => {
                    let _ = fs::remove_file(path);
                    return Ok(None);
                }
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.set_len(REMOVED_LEN);
        }
    }
}
