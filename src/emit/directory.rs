//! Replaces a module and its data files in one step, among concurrent writers.
//!
//! A data file is named for its contents, so new data never overwrite what the old module includes.
//! The module goes last, by an atomic rename: until then the old table is complete.
//!
//! Only deleting data needs coordination. A [`Lock`] gives that. Where there is none, two kinds of marker
//! do, since each side creates its own before it looks for the other's:
//!
//! - A writer's marker is its module's temporary file. It then waits until no cleaner has a marker.
//! - A cleaner creates a `.clean` file, and deletes nothing while any writer has a marker.

use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};
use std::{fs, io, process, thread};

use super::lock::Lock;

const DIGEST_DIGITS: usize = 16;
const DATA_EXTENSIONS: [&str; 2] = ["le", "be"];
const WRITER_EXTENSION: &str = "tmp";
const CLEANER_EXTENSION: &str = "clean";
const LOCK_EXTENSION: &str = "lock";
/// An older marker is that of a killed writer. If the writer is alive after all, its rename fails.
const WRITER_TIMEOUT: Duration = Duration::from_secs(60);
/// A cleaner that keeps its marker for this many polls, or 2 s, was killed.
const MAX_CLEANER_POLLS: u32 = 200;
const POLL_INTERVAL: Duration = Duration::from_millis(10);

pub(super) struct DataFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The files beside a module that are named `MODULE.<16 hexadecimal digits>.<extension>`.
pub(super) struct ModuleDirectory<'a> {
    pub module_path: &'a Path,
}

impl ModuleDirectory<'_> {
    pub fn format_name(&self, digest: u64, extension: &str) -> String {
        format!("{}{digest:0DIGEST_DIGITS$x}.{extension}", self.get_prefix())
    }

    /// Returns `true` if the directory holds this table already, and nothing stale.
    pub fn is_current(&self, source: &str, data_files: &[DataFile]) -> bool {
        self.has_source(source)
            && self.list_files().len() == data_files.len()
            && data_files.iter().all(|file| has_bytes(&self.get_path(&file.name), &file.bytes))
    }

    pub fn replace_table(&self, source: &str, data_files: &[DataFile]) -> io::Result<()> {
        let lock = Lock::acquire(self.get_path(&self.format_name(0, LOCK_EXTENSION)))?;
        let old_files = self.list_files();
        let result = self.write_table(source, data_files, lock.is_some());
        // After a failure, the old module may include its data in a form that we do not recognise.
        let kept_files = if result.is_ok() { &[] } else { &*old_files };
        // The table is complete either way, and the next write tries again.
        let _ = self.remove_stale_files(kept_files, lock.is_some());
        result
    }

    fn write_table(
        &self,
        source: &str,
        data_files: &[DataFile],
        is_locked: bool,
    ) -> io::Result<()> {
        let module = self.create_marker(WRITER_EXTENSION, source.as_bytes())?;
        if !is_locked {
            self.wait_for_cleaners();
        }
        for file in data_files {
            let path = self.get_path(&file.name);
            if !has_bytes(&path, &file.bytes) {
                fs::rename(&self.create_marker(WRITER_EXTENSION, &file.bytes)?.0, path)?;
            }
        }
        if self.has_source(source) { Ok(()) } else { fs::rename(&module.0, self.module_path) }
    }

    fn wait_for_cleaners(&self) {
        for entry in &self.list_files() {
            if entry.extension != CLEANER_EXTENSION {
                continue;
            }
            let mut poll_count = 0;
            while entry.path.exists() && poll_count < MAX_CLEANER_POLLS {
                thread::sleep(POLL_INTERVAL);
                poll_count += 1;
            }
            // A cleaner that is alive after all stops when its marker is gone.
            let _ = fs::remove_file(&entry.path);
        }
    }

    /// Removes what killed writers left, and the data that the module on disk does not include.
    fn remove_stale_files(&self, kept_files: &[Entry], is_locked: bool) -> io::Result<()> {
        let marker = self.create_marker(CLEANER_EXTENSION, &[])?;
        let entries = self.list_files();
        for entry in &entries {
            let is_writer = entry.extension == WRITER_EXTENSION;
            if is_writer && !is_locked && !has_timed_out(&entry.path) {
                return Ok(());
            }
            if is_writer
                || (is_locked && entry.extension == CLEANER_EXTENSION && entry.path != marker.0)
            {
                fs::remove_file(&entry.path)?;
            }
        }
        let source = fs::read_to_string(self.module_path)?;
        for entry in &entries {
            let is_stale = DATA_EXTENSIONS.contains(&&*entry.extension)
                && !source.split('"').any(|literal| literal.ends_with(&*entry.suffix))
                && kept_files.iter().all(|kept| kept.path != entry.path);
            if is_stale && marker.0.exists() {
                let _ = fs::remove_file(&entry.path);
            }
        }
        Ok(())
    }

    /// Creates a file whose name no other writer has, on any host.
    fn create_marker(&self, extension: &str, bytes: &[u8]) -> io::Result<Marker> {
        // Writers in one process take turns. `RandomState` would slow every dependent's build.
        let time = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
        let id = time ^ (process::id() as u64).reverse_bits();
        let marker = Marker(self.get_path(&self.format_name(id, extension)));
        fs::write(&marker.0, bytes).map(|()| marker)
    }

    fn has_source(&self, source: &str) -> bool {
        // Git may have checked it out with CR LF.
        fs::read_to_string(self.module_path).is_ok_and(|text| text.lines().eq(source.lines()))
    }

    fn get_prefix(&self) -> String {
        format!("{}.", self.module_path.file_name().unwrap_or_default().to_string_lossy())
    }

    fn get_path(&self, name: &str) -> PathBuf {
        self.module_path.with_file_name(name)
    }

    /// Returns the module's data files and markers, and its lock file.
    fn list_files(&self) -> Vec<Entry> {
        let mut files = Vec::new();
        let Ok(entries) = fs::read_dir(Path::new(".").join(self.get_path(""))) else {
            return files;
        };
        let prefix = self.get_prefix();
        for entry in entries {
            let Ok(entry) = entry else { continue };
            let name = entry.file_name().to_string_lossy().into_owned();
            if let Some(suffix) = name.strip_prefix(&prefix)
                && let Some((digits, extension)) = suffix.split_once('.')
                && digits.len() == DIGEST_DIGITS
                && u64::from_str_radix(digits, 16).is_ok()
                && (DATA_EXTENSIONS.contains(&extension)
                    || [WRITER_EXTENSION, CLEANER_EXTENSION, LOCK_EXTENSION].contains(&extension))
            {
                files.push(Entry {
                    path: self.get_path(&name),
                    suffix: suffix.into(),
                    extension: extension.into(),
                });
            }
        }
        files
    }
}

struct Entry {
    path: PathBuf,
    /// The name after the module's own, which needs no escapes in Rust source.
    suffix: String,
    extension: String,
}

/// A file that is removed when this is dropped, unless it has been renamed.
struct Marker(PathBuf);

impl Drop for Marker {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

fn has_bytes(path: &Path, bytes: &[u8]) -> bool {
    fs::read(path).is_ok_and(|found| found == bytes)
}

fn has_timed_out(path: &Path) -> bool {
    let Ok(modified) = fs::metadata(path).and_then(|metadata| metadata.modified()) else {
        return false;
    };
    modified.elapsed().is_ok_and(|age| age > WRITER_TIMEOUT)
}
