//! Where answers go: a stream, or a file that is replaced whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::error::Error;
use super::input::Input;
use super::interrupt;
use super::progress::Progress;

/// An open destination. It holds nothing back: each write reaches the system at once.
pub struct Output {
    name: String,
    stream: Box<dyn Write + Send>,
    /// The bar that may share a screen with the stream.
    neighbour: Option<Progress>,
}

impl Output {
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        interrupt::before_writing(bytes.len());
        let mut write = || self.stream.write_all(bytes).and_then(|()| self.stream.flush());
        let written = match &self.neighbour {
            Some(progress) => progress.make_way(write),
            None => write(),
        };
        written.map_err(|cause| Error::Write { name: self.name.clone(), cause })
    }
}

/// Lets `work` write to `path`, or to standard output. A regular file changes only if `work`
/// succeeds, and never if it is one of the `inputs`.
pub fn write_to<T>(
    path: Option<&Path>,
    inputs: &[Input],
    progress: &Progress,
    work: impl FnOnce(Output) -> Result<T, Error>,
) -> Result<T, Error> {
    let name = path.map_or("<stdout>".into(), |path| path.display().to_string());
    let unwritable = |cause| Error::Write { name: name.clone(), cause };

    let existing = path.map_or_else(|| Handle::stdout().map(Some), open_existing);
    let existing = existing.map_err(unwritable)?;
    let metadata = existing.as_ref().map(|handle| handle.as_file().metadata());
    let metadata = metadata.transpose().map_err(unwritable)?;
    let regular = metadata.as_ref().is_some_and(Metadata::is_file);
    if regular && existing.as_ref().is_some_and(|file| inputs.iter().any(|input| input.is(file))) {
        return Err(Error::OutputIsInput { name });
    }

    let on_screen = existing.as_ref().is_some_and(|handle| handle.as_file().is_terminal());
    let neighbour = on_screen.then(|| progress.clone());
    let work = |stream| work(Output { name: name.clone(), stream, neighbour });
    let Some(path) = path else { return work(Box::new(io::stdout())) };
    match existing {
        // The shell has opened these, perhaps to append, so they are not ours to replace.
        Some(file) if Handle::stdout().is_ok_and(|out| out == file) => work(Box::new(io::stdout())),
        Some(file) if Handle::stderr().is_ok_and(|err| err == file) => work(Box::new(io::stderr())),
        Some(device) if !regular => {
            work(Box::new(device.as_file().try_clone().map_err(unwritable)?))
        }
        _ => {
            let draft = Draft::new(path, metadata).map_err(unwritable)?;
            work(Box::new(draft.contents.try_clone().map_err(unwritable)?))
                .and_then(|value| draft.commit().map(|()| value).map_err(unwritable))
                .map_err(|cause| Error::Unchanged { path: path.into(), cause: Box::new(cause) })
        }
    }
}

/// Opens whatever is at `path` for writing, without changing it.
fn open_existing(path: &Path) -> io::Result<Option<Handle>> {
    match File::options().write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        file => Handle::from_file(file?).map(Some),
    }
}

/// The future contents of a file. They have no name until they are complete, so a run that is
/// killed leaves nothing behind.
struct Draft {
    contents: File,
    target: PathBuf,
    old: Option<Metadata>,
}

impl Draft {
    fn new(path: &Path, old: Option<Metadata>) -> io::Result<Draft> {
        // Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
        // A cycle of links would have failed in `open_existing`.
        let mut target = std::path::absolute(path)?;
        while let Ok(link) = fs::read_link(&target) {
            target = folder_of(&target).join(link);
        }
        Ok(Draft { contents: tempfile::tempfile_in(folder_of(&target))?, target, old })
    }

    fn commit(mut self) -> io::Result<()> {
        // `create_new` gives the permissions of an ordinary new file, not of a private one.
        let create = |path: &Path| File::create_new(path);
        let mut named = tempfile::Builder::new().make_in(folder_of(&self.target), create)?;
        let file = named.as_file_mut();
        if let Some(old) = self.old {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only a privileged user can give a file away; anyone else becomes its owner.
                let _ = fchown(&file, None, Some(old.gid()));
                let _ = fchown(&file, Some(old.uid()), None);
            }
            file.set_permissions(old.permissions())?;
        }
        self.contents.rewind()?;
        io::copy(&mut self.contents, file)?;
        // Some file systems report a full disk only now.
        file.sync_all()?;
        named.persist(&self.target)?;
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
