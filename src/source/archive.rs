//! Opens tar, zip, gzip, xz and zstd by their first bytes, nested, without writing anything to disk.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::limits::MIB;
use super::meter::{Counted, Guarded, Meter, Reported};
use super::{Visitor, Walk};
use crate::model::File;

/// A zip's index is at its end, so one that is not a file on disk has to be held in memory.
const LARGEST_STREAMED_ZIP: usize = 512 * MIB;
/// Members up to this size are handed to other cores while unpacking goes on.
const SMALL_MEMBER: usize = 4 * MIB;
const MOST_BYTES_WAITING: usize = 32 * MIB;
/// Most files of a dump are smaller, and are read in one piece.
const SMALL_FILE: usize = 16 * 1024;
const TAR_HEADER: usize = 512;

#[derive(Clone, Copy, PartialEq)]
enum Packing {
    Gzip,
    Xz,
    Zstd,
    Tar,
    Zip,
    None,
}

fn packing(head: &[u8]) -> Packing {
    match head {
        [0x1f, 0x8b, ..] => Packing::Gzip,
        [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Packing::Xz,
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Packing::Zstd,
        [b'P', b'K', 3, 4, ..] => Packing::Zip,
        _ if matches!(head.get(257..263), Some(b"ustar\0" | b"ustar "))
            && head.iter().take(TAR_HEADER).any(|&byte| byte == 0) =>
        {
            Packing::Tar
        }
        _ => Packing::None,
    }
}

/// Reads the first bytes of a stream. An error is left to come again when the rest is read.
fn head_of(bytes: &mut dyn Read, length: usize) -> (Vec<u8>, Option<io::Error>) {
    let mut head = Vec::with_capacity(length.min(64 * 1024));
    let error = bytes.take(length as u64).read_to_end(&mut head).err();
    (head, error)
}

/// Fails with an error that an earlier read met, or else reads on.
struct Resumed<'a>(Option<io::Error>, &'a mut dyn Read);

impl Read for Resumed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or_else(|| self.1.read(buffer), Err)
    }
}

impl<V: Visitor> Walk<'_, V> {
    pub(super) fn opened(&self, file: Arc<File>, mut opened: std::fs::File) {
        let (head, error) = head_of(&mut opened, SMALL_FILE);
        match packing(&head) {
            Packing::None if head.len() < SMALL_FILE && error.is_none() => {
                self.read(file, &mut Reported(head.as_slice(), self.progress))
            }
            Packing::Zip if opened.rewind().is_ok() => self.unpack(|unpacker| {
                unpacker.zip(
                    &file,
                    Counted(BufReader::new(Reported(opened, self.progress)), &unpacker.meter.packed),
                    1,
                )
            }),
            _ => self.stream(file, &mut head.as_slice().chain(Resumed(error, &mut opened))),
        }
    }

    pub(super) fn stream(&self, file: Arc<File>, bytes: &mut dyn Read) {
        self.unpack(|unpacker| {
            let packed = &unpacker.meter.packed;
            unpacker.open(file, &mut Counted(Reported(bytes, self.progress), packed), packed, 0, 0);
        });
    }

    fn unpack(&self, start: impl FnOnce(&Unpacker<'_, '_, V>)) {
        let waiting = AtomicUsize::new(0);
        rayon::in_place_scope(|tasks| {
            start(&Unpacker {
                walk: self,
                tasks,
                waiting: &waiting,
                meter: Meter::default(),
            })
        });
    }
}

struct Unpacker<'t, 's, V: Visitor> {
    walk: &'s Walk<'s, V>,
    tasks: &'t rayon::Scope<'s>,
    waiting: &'s AtomicUsize,
    meter: Meter,
}

impl<V: Visitor> Unpacker<'_, '_, V> {
    /// `depth` counts the archives around the stream, and `layers` the compressions since the last of them.
    fn open(&self, file: Arc<File>, bytes: &mut dyn Read, packed: &Cell<u64>, depth: u16, layers: u16) {
        let limits = self.walk.limits;
        let (head, error) = head_of(bytes, TAR_HEADER);
        let packing = packing(&head);
        let mut bytes = head.as_slice().chain(Resumed(error, bytes));
        let is_too_deep = match packing {
            Packing::Tar | Packing::Zip => depth >= limits.max_archive_depth,
            Packing::Gzip | Packing::Xz | Packing::Zstd => layers >= limits.max_archive_depth,
            Packing::None => false,
        };
        if is_too_deep {
            let most = limits.max_archive_depth;
            return self.walk.problem(
                &file.path,
                format!("archives are nested more than {most} deep (--max-archive-depth)"),
            );
        }
        let buffered = |bytes| BufReader::with_capacity(64 * 1024, bytes);
        let mut unpacked: Box<dyn Read + '_> = match packing {
            Packing::None => return self.member(file, Guarded::member(bytes, packed, limits.max_unpack_ratio), depth),
            Packing::Tar => return self.tar(&file, &mut buffered(bytes), packed, depth + 1),
            Packing::Zip => {
                return match head_of(&mut bytes, LARGEST_STREAMED_ZIP + 1) {
                    (_, Some(error)) => self.walk.problem(&file.path, error),
                    (zip, _) if zip.len() <= LARGEST_STREAMED_ZIP => self.zip(&file, Cursor::new(zip), depth + 1),
                    _ => self.walk.problem(
                        &file.path,
                        "a zip of over 512 MiB can be read only as a file of its own",
                    ),
                };
            }
            Packing::Gzip => Box::new(flate2::bufread::MultiGzDecoder::new(buffered(bytes))),
            Packing::Xz => Box::new(lzma_rust2::XzReader::new(buffered(bytes), true)),
            Packing::Zstd => Box::new(ZstdFrames {
                packed: buffered(bytes),
                frame: ruzstd::decoding::FrameDecoder::new(),
            }),
        };
        self.open(
            file,
            &mut Guarded::archive(&mut unpacked, &self.meter, limits.max_unpack_ratio),
            packed,
            depth,
            layers + 1,
        );
    }

    fn member(&self, file: Arc<File>, mut bytes: impl Read, depth: u16) {
        if depth == 0 || self.waiting.load(Ordering::Relaxed) > MOST_BYTES_WAITING {
            return self.walk.read(file, &mut bytes);
        }
        let (head, error) = head_of(&mut bytes, SMALL_MEMBER);
        if error.is_some() || head.len() == SMALL_MEMBER {
            return self
                .walk
                .read(file, &mut head.as_slice().chain(Resumed(error, &mut bytes)));
        }
        let (walk, waiting) = (self.walk, self.waiting);
        waiting.fetch_add(head.capacity(), Ordering::Relaxed);
        self.tasks.spawn(move |_| {
            walk.read(file, &mut head.as_slice());
            waiting.fetch_sub(head.capacity(), Ordering::Relaxed);
        });
    }

    fn tar(&self, archive: &File, bytes: &mut dyn Read, packed: &Cell<u64>, depth: u16) {
        let mut unpack = || {
            for entry in tar::Archive::new(&mut *bytes).entries()? {
                let entry = entry?;
                self.count_entry()?;
                let kind = entry.header().entry_type();
                if kind.is_file() || kind.is_gnu_sparse() {
                    let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
                    let size = entry.size();
                    self.entry(archive, &name, &mut Uncut(entry.take(size)), packed, depth);
                }
            }
            // The checksum of the compression around the archive comes after its last entry.
            io::copy(bytes, &mut io::sink()).map(drop)
        };
        if let Err(error) = unpack() {
            self.walk.problem(
                &archive.path,
                format!("the rest of the archive could not be read: {error}"),
            );
        }
    }

    fn zip(&self, archive: &File, bytes: impl Read + Seek, depth: u16) {
        let packed = Cell::new(0);
        let unpack = || -> io::Result<()> {
            let mut zip = zip::ZipArchive::new(Counted(bytes, &packed))?;
            for index in 0..zip.len() {
                self.count_entry()?;
                match zip.by_index(index) {
                    Ok(entry) if entry.is_file() => {
                        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
                        let mut entry = Guarded::archive(entry, &self.meter, self.walk.limits.max_unpack_ratio);
                        self.entry(archive, &name, &mut entry, &packed, depth);
                    }
                    Ok(_) => {}
                    Err(error) => self
                        .walk
                        .problem(&archive.path, format!("entry {} could not be read: {error}", index + 1)),
                }
            }
            Ok(())
        };
        if let Err(error) = unpack() {
            self.walk.problem(
                &archive.path,
                format!("the archive could not be read to its end: {error}"),
            );
        }
    }

    fn count_entry(&self) -> io::Result<()> {
        let most = self.walk.limits.max_archive_entries;
        self.meter.entries.set(self.meter.entries.get() + 1);
        if self.meter.entries.get() > most {
            return Err(io::Error::other(format!(
                "it has more than {most} entries (--max-archive-entries)"
            )));
        }
        Ok(())
    }

    fn entry(&self, archive: &File, name: &str, bytes: &mut dyn Read, packed: &Cell<u64>, depth: u16) {
        let name = name.trim_start_matches("./").trim_start_matches('/');
        let path = format!("{}!{name}", archive.path);
        if name.split('/').any(|part| part == "..") {
            return self
                .walk
                .problem(&path, "a member whose path leads out of its archive was skipped");
        }
        // An archive that is itself the argument stands for a folder, and adds nothing to the path below it.
        let inner = if archive.is_argument {
            name.to_owned()
        } else {
            format!("{}/{name}", archive.inner)
        };
        let file = File::new(path, inner, archive.input);
        if self.walk.admit(&file) {
            self.open(file, bytes, packed, depth, 0);
        }
    }
}

/// A tar entry ends quietly where its archive was cut. This makes that an error.
struct Uncut<R>(io::Take<R>);

impl<R: Read> Read for Uncut<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 if self.0.limit() > 0 && !buffer.is_empty() => Err(io::Error::other("the archive ends inside this file")),
            count => Ok(count),
        }
    }
}

/// Reads every frame of a zstd stream. The library's own reader stops after the first.
struct ZstdFrames<R> {
    packed: R,
    frame: ruzstd::decoding::FrameDecoder,
}

impl<R: BufRead> Read for ZstdFrames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use ruzstd::decoding::BlockDecodingStrategy::UptoBytes;
        use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
        while self.frame.can_collect() == 0 {
            if !self.frame.is_finished() {
                self.frame
                    .decode_blocks(&mut self.packed, UptoBytes(buffer.len()))
                    .map_err(io::Error::other)?;
            } else if self.packed.fill_buf()?.is_empty() {
                return Ok(0);
            } else {
                match self.frame.reset(&mut self.packed) {
                    Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                        length, ..
                    })) => {
                        io::copy(&mut (&mut self.packed).take(length.into()), &mut io::sink())?;
                    }
                    result => result.map_err(io::Error::other)?,
                }
            }
        }
        self.frame.read(buffer)
    }
}
