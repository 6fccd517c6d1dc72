//! Numbers in exponential Golomb code, where the small ones take few bits.
//!
//! In the code of `order` k, a number plus 2^k is written in binary, after as many zeros as it has
//! digits beyond k + 1.

/// Longer numbers are beyond every limit of a tape.
const MOST_DIGITS: u32 = 24;

#[derive(Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    length: usize,
}

impl BitWriter {
    pub fn write(&mut self, number: u32, order: u32) {
        let shifted = u64::from(number) + (1 << order);
        for place in (0..=2 * shifted.ilog2() - order).rev() {
            self.bytes.resize(self.length / 8 + 1, 0);
            self.bytes[self.length / 8] |= ((shifted >> place & 1) as u8) << (7 - self.length % 8);
            self.length += 1;
        }
    }

    /// The last is filled up with zeros.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

pub struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl BitReader<'_> {
    pub fn new(bytes: &[u8]) -> BitReader<'_> {
        BitReader { bytes, position: 0 }
    }

    pub fn read(&mut self, order: u32) -> Option<u32> {
        let mut digits = order;
        while self.bit()? == 0 {
            digits = Some(digits + 1).filter(|&digits| digits < MOST_DIGITS)?;
        }
        let shifted = (0..digits).try_fold(1, |number, _| Some(number << 1 | self.bit()?))?;
        Some(shifted - (1 << order))
    }

    fn bit(&mut self) -> Option<u32> {
        let bit = self.bytes.get(self.position / 8)? >> (7 - self.position % 8) & 1;
        self.position += 1;
        Some(bit.into())
    }
}
