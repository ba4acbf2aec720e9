//! Stops a decompression bomb by comparing the bytes that come out of an archive with those that went in.

use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};

use std::sync::atomic::{AtomicU64, Ordering};

use super::limits::MIB;

/// A member may unpack this far whatever its ratio.
const MEMBER_ALLOWANCE: u64 = 256 * MIB as u64;
/// Likewise a whole archive, so that neither many small bombs nor the skipping of a refused one can run on.
const ARCHIVE_ALLOWANCE: u64 = 2048 * MIB as u64;

/// The totals of one file on disk, with everything that is packed inside it.
#[derive(Default)]
pub struct Meter {
    pub packed: Cell<u64>,
    unpacked: Cell<u64>,
    pub entries: Cell<u64>,
}

/// Counts the bytes that are read from a source of packed data.
pub struct Counted<'a, R>(pub R, pub &'a Cell<u64>);

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.set(self.1.get() + count as u64);
        Ok(count)
    }
}

impl<R: Seek> Seek for Counted<'_, R> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.0.seek(position)
    }
}

/// Adds the bytes that are read to the total of the whole run.
pub struct Reported<'a, R>(pub R, pub &'a AtomicU64);

impl<R: Read> Read for Reported<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0
            .read(buffer)
            .inspect(|&count| _ = self.1.fetch_add(count as u64, Ordering::Relaxed))
    }
}

impl<R: Seek> Seek for Reported<'_, R> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.0.seek(position)
    }
}

/// Fails once its stream has unpacked to more than the ratio allows.
pub struct Guarded<'a, R> {
    unpacked: R,
    ratio: u64,
    budget: Budget<'a>,
}

enum Budget<'a> {
    Member {
        packed: &'a Cell<u64>,
        packed_before: u64,
        unpacked: u64,
    },
    Archive(&'a Meter),
}

impl<'a, R> Guarded<'a, R> {
    pub fn member(unpacked: R, packed: &'a Cell<u64>, ratio: u64) -> Self {
        Self {
            unpacked,
            ratio,
            budget: Budget::Member {
                packed,
                packed_before: packed.get(),
                unpacked: 0,
            },
        }
    }

    pub fn archive(unpacked: R, meter: &'a Meter, ratio: u64) -> Self {
        Self {
            unpacked,
            ratio,
            budget: Budget::Archive(meter),
        }
    }
}

impl<R: Read> Read for Guarded<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.unpacked.read(buffer)?;
        let (packed, unpacked, allowance) = match &mut self.budget {
            Budget::Member {
                packed,
                packed_before,
                unpacked,
            } => {
                *unpacked += count as u64;
                (packed.get() - *packed_before, *unpacked, MEMBER_ALLOWANCE)
            }
            Budget::Archive(meter) => {
                meter.unpacked.set(meter.unpacked.get() + count as u64);
                (meter.packed.get(), meter.unpacked.get(), ARCHIVE_ALLOWANCE)
            }
        };
        if unpacked > allowance && unpacked > packed.saturating_mul(self.ratio) {
            let ratio = self.ratio;
            return Err(io::Error::other(format!(
                "it unpacks to over {ratio} times its size (--max-unpack-ratio)"
            )));
        }
        Ok(count)
    }
}
