//! Finds any of hundreds of long literals, where SIMD search manages dozens and an automaton is several times slower.
//!
//! A literal that is long enough covers a whole word of eight bytes wherever it stands, if a word is read every few
//! bytes. So only those words are looked up, and most of the text is never compared with anything.

use foldhash::HashMap;

const WORD: usize = 8;
/// Each step of the stride is another entry for every literal.
const LONGEST_STRIDE: usize = 16;
/// The filter has two to this power bits, and fits the fastest cache.
const FILTER_BITS: u32 = 17;

pub struct Sieve {
    literals: Vec<Box<[u8]>>,
    stride: usize,
    filter: Box<[u64; 1 << (FILTER_BITS - 6)]>,
    /// For a word, the literals that have it, each with its offset there.
    holders: HashMap<u64, Vec<(usize, usize)>>,
}

fn word_at(text: &[u8], offset: usize) -> Option<u64> {
    text.get(offset..)?.first_chunk().copied().map(u64::from_le_bytes)
}

fn bit_of(word: u64) -> (usize, u64) {
    let hash = word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - FILTER_BITS);
    ((hash / 64) as usize, 1 << (hash % 64))
}

impl Sieve {
    /// `None` if there is no literal, or one is shorter than a word.
    pub fn new(literals: &[&str]) -> Option<Self> {
        let shortest = literals.iter().map(|literal| literal.len()).min()?;
        let stride = LONGEST_STRIDE.min(shortest.checked_sub(WORD)? + 1);
        let (mut filter, mut holders) = (Box::new([0; _]), HashMap::<_, Vec<_>>::default());
        for (index, literal) in literals.iter().enumerate() {
            // Messages begin alike more often than they end alike.
            for offset in (0..=literal.len() - WORD).rev().take(stride) {
                let word = word_at(literal.as_bytes(), offset)?;
                let (slot, bit) = bit_of(word);
                filter[slot] |= bit;
                holders.entry(word).or_default().push((index, offset));
            }
        }
        Some(Self {
            literals: literals.iter().map(|literal| literal.as_bytes().into()).collect(),
            stride,
            filter,
            holders,
        })
    }

    /// Calls `found` with the offset and the index of every literal in the text, overlapping or not.
    pub fn search(&self, text: &[u8], mut found: impl FnMut(usize, usize)) {
        let Some(last) = text.len().checked_sub(WORD) else {
            return;
        };
        let (filter, stride) = (&*self.filter, self.stride);
        let mut position = 0;
        while position <= last {
            let word = word_at(text, position).unwrap_or_default();
            let (slot, bit) = bit_of(word);
            if filter[slot] & bit != 0 {
                self.confirm(text, position, word, &mut found);
            }
            position += stride;
        }
    }

    #[cold]
    fn confirm(&self, text: &[u8], position: usize, word: u64, found: &mut dyn FnMut(usize, usize)) {
        for &(index, offset) in self.holders.get(&word).into_iter().flatten() {
            if let Some(start) = position.checked_sub(offset)
                && text[start..].starts_with(&self.literals[index])
            {
                found(start, index);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_what_comparing_at_every_offset_finds() {
        // The bits of the counting numbers repeat themselves enough for literals to overlap and to share words.
        let text: String = (0..200).map(|number| format!("{number:b}")).collect();
        for shortest in WORD..30 {
            let literals: Vec<&str> = (0..40)
                .map(|index| &text[index * 31..][..shortest + index % 5])
                .collect();
            let sieve = Sieve::new(&literals).unwrap();
            for text in (0..20)
                .map(|cut| &text[cut..text.len() - 7 * cut])
                .chain(literals.iter().copied())
            {
                let mut found = Vec::new();
                sieve.search(text.as_bytes(), |start, index| found.push((start, index)));
                found.sort_unstable();
                let pairs = (0..text.len()).flat_map(|start| (0..literals.len()).map(move |index| (start, index)));
                let expected: Vec<_> = pairs
                    .filter(|&(start, index)| text[start..].starts_with(literals[index]))
                    .collect();
                assert!(!expected.is_empty() && found == expected, "{shortest} in {text}");
            }
        }
    }
}
