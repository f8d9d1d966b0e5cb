//! A file that appears whole or not at all.
//!
//! A draft has no name while it is written, so the system removes it however the program ends: by Ctrl-C, by a
//! signal that cannot be caught, or by a crash. It gets a temporary name only to be renamed over the old file.

use std::{
    fs::{File, Metadata},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};

use tempfile::{Builder, NamedTempFile};

use super::destination::folder_of;

/// The mode that a new file asks for, before the user's umask takes from it.
#[cfg(unix)]
const NEW_FILE_MODE: u32 = 0o666;

pub(super) struct Draft {
    file: File,
    path: PathBuf,
}

impl Draft {
    pub fn new(path: PathBuf) -> io::Result<Self> {
        let file = match nameless_in(folder_of(&path)) {
            // A file may be writable in a folder that is not.
            Err(_) if path.exists() => tempfile::tempfile()?,
            file => file?,
        };
        Ok(Self { file, path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Puts the file in place, with the mode, owner and hard links of the one that it replaces.
    pub fn publish(mut self) -> io::Result<()> {
        let Ok(old) = self.path.metadata() else {
            return self
                .named()?
                .persist(&self.path)
                .map(drop)
                .map_err(From::from);
        };
        if has_other_names(&old) {
            return self.overwrite();
        }
        // Set first, so that a private file is never open to others under its temporary name.
        self.file.set_permissions(old.permissions())?;
        let named = match self.named() {
            Err(error) if is_forbidden(&error) => return self.overwrite(),
            named => named?,
        };
        if keep_owner(named.as_file(), &old).is_err() {
            drop(named);
            return self.overwrite();
        }
        named.as_file().set_permissions(old.permissions())?;
        match named.persist(&self.path) {
            Err(refusal) if is_forbidden(&refusal.error) => {
                drop(refusal);
                self.overwrite()
            }
            renamed => renamed.map(drop).map_err(From::from),
        }
    }

    /// Puts the file in place, unless its name has been taken.
    pub fn publish_as_new(mut self) -> io::Result<()> {
        let placed = self.named()?.persist_noclobber(&self.path);
        placed.map(drop).map_err(From::from)
    }

    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_data()
    }

    /// The draft under a temporary name beside its destination: linked where that is possible, or else copied.
    fn named(&mut self) -> io::Result<NamedTempFile> {
        let folder = folder_of(&self.path);
        let mut builder = Builder::new();
        builder.prefix(".tutor-");
        if let Ok(linked) = builder.make_in(folder, |name| link(&self.file, name)) {
            return Ok(linked);
        }
        #[cfg(unix)]
        builder.permissions(self.path.metadata().map_or(
            std::os::unix::fs::PermissionsExt::from_mode(NEW_FILE_MODE),
            |old| old.permissions(),
        ));
        let mut copy = builder.tempfile_in(folder)?;
        self.file.rewind()?;
        io::copy(&mut self.file, copy.as_file_mut())?;
        Ok(copy)
    }

    /// For an old file that a rename cannot stand in for. This alone could be cut short.
    fn overwrite(&mut self) -> io::Result<()> {
        self.file.rewind()?;
        io::copy(&mut self.file, &mut File::create(&self.path)?).map(drop)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Whether the folder's entries may not be changed, as when a lone file is mounted into a container.
fn is_forbidden(error: &io::Error) -> bool {
    use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem, ResourceBusy};
    matches!(
        error.kind(),
        PermissionDenied | ReadOnlyFilesystem | ResourceBusy
    )
}

fn nameless_in(folder: &Path) -> io::Result<File> {
    // Unlike `tempfile`'s, this one has the mode of any new file, and so is fit to be linked.
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{Mode, OFlags, open};
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        if let Ok(file) = open(folder, flags, Mode::from_raw_mode(NEW_FILE_MODE)) {
            return Ok(file.into());
        }
    }
    tempfile::tempfile_in(folder)
}

#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<File> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::os::fd::AsRawFd;
    let handle = file.try_clone()?;
    let source = format!("/proc/self/fd/{}", file.as_raw_fd());
    linkat(CWD, source, CWD, name, AtFlags::SYMLINK_FOLLOW)?;
    Ok(handle)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(unix)]
fn has_other_names(old: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(old) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}

#[cfg(unix)]
fn keep_owner(file: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(file, Some(old.uid()), Some(old.gid()))
}

#[cfg(not(unix))]
fn keep_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}
