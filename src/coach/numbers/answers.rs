//! The answer of every possible secret to every guess, laid out so that all guesses can be
//! judged side by side in vector registers.

use crate::rules::numbers::{Code, MAX_PLACES, Variant};

/// Answers are numbered from 0, which is the win. Six places have 27.
pub const MAX_ANSWERS: usize = 27;
pub const WIN: usize = 0;
/// Guesses judged together. Rows are padded to a multiple of this.
pub const BLOCK: usize = 64;

/// A secret's row in the table.
pub type Secret = u16;

/// A code as two bit sets: each count of an answer is then one `and` and one population count.
#[derive(Clone, Copy)]
pub struct Packed {
    placed: u64,
    occurrences: u64,
}

impl Packed {
    pub fn of(code: &Code) -> Packed {
        let mut packed = Packed { placed: 0, occurrences: 0 };
        for (place, &digit) in code.digits().iter().enumerate() {
            packed.placed |= 1 << (place * 10 + usize::from(digit));
            // Adding the digit's lowest bit carries to its first clear one.
            packed.occurrences |= (packed.occurrences + (1 << (digit * 6))) & 0b11_1111 << (digit * 6);
        }
        packed
    }
}

/// Numbers the answers of a variant.
pub struct Scorer {
    numbers: [u8; 64],
    pub answers: usize,
}

impl Scorer {
    pub fn new(variant: Variant) -> Scorer {
        let mut numbers = [0; 64];
        for (number, feedback) in (0..).zip(variant.feedbacks()) {
            numbers[usize::from(feedback.a * 8 + feedback.a + feedback.b)] = number;
        }
        Scorer { numbers, answers: variant.feedbacks().count() }
    }

    pub fn answer(&self, secret: Packed, guess: Packed) -> u8 {
        let placed = (secret.placed & guess.placed).count_ones();
        let shared = (secret.occurrences & guess.occurrences).count_ones();
        self.numbers[(placed * 8 + shared) as usize % 64]
    }
}

/// A block of guesses, side by side.
struct Columns {
    digits_by_place: [[u8; BLOCK]; MAX_PLACES],
    counts_by_digit: [[u8; BLOCK]; 10],
}

impl Columns {
    /// A short block is padded with its last guess.
    fn of(guesses: &[Code]) -> Columns {
        let mut columns =
            Columns { digits_by_place: [[0; BLOCK]; MAX_PLACES], counts_by_digit: [[0; BLOCK]; 10] };
        for lane in 0..BLOCK {
            for (place, &digit) in guesses[lane.min(guesses.len() - 1)].digits().iter().enumerate() {
                columns.digits_by_place[place][lane] = digit;
                columns.counts_by_digit[usize::from(digit)][lane] += 1;
            }
        }
        columns
    }

    /// The numbers that [`Scorer`] gives, by sums alone: a look-up would leave the vector registers.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn answers(&self, secret: &[u8]) -> [u8; BLOCK] {
        let (mut placed, mut numbers) = ([0u8; BLOCK], [0u8; BLOCK]);
        for (place, &digit) in secret.iter().enumerate() {
            let earlier = secret[..place].iter().filter(|&&other| other == digit).count() as u8;
            let (digits, counts) = (&self.digits_by_place[place], &self.counts_by_digit[usize::from(digit)]);
            for lane in 0..BLOCK {
                placed[lane] += u8::from(digits[lane] == digit);
                numbers[lane] += u8::from(counts[lane] > earlier);
            }
        }
        // B is added to the count of the answers with a higher A. One miss has only one answer.
        for misses in 1..=secret.len() as u8 {
            let (most_placed, answers_before) = (secret.len() as u8 - misses, misses - u8::from(misses == 2));
            for lane in 0..BLOCK {
                numbers[lane] += if placed[lane] <= most_placed { answers_before } else { 0 };
            }
        }
        std::array::from_fn(|lane| numbers[lane] - placed[lane])
    }
}

#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn bits_in_plane(numbers: &[u8; BLOCK], plane: u8) -> [u8; BLOCK] {
    let mut bits = [0; BLOCK];
    for bit in 0..8 {
        for lane in 0..BLOCK {
            bits[lane] |= if numbers[lane] == plane * 8 + bit { 1 << bit } else { 0 };
        }
    }
    bits
}

pub struct AnswerTable {
    /// The secrets come first, so a secret's row is also its column.
    pub guesses: Vec<Code>,
    pub answers: usize,
    blocks: usize,
    /// By secret, then guess: the answer's number.
    numbers: Vec<[u8; BLOCK]>,
    /// The same as one bit among `planes` bytes, so that an `or` collects the answers that occur.
    bits: Vec<[u8; BLOCK]>,
    planes: usize,
}

impl AnswerTable {
    /// `None` if it would take more than `max_bytes`.
    pub fn new(
        variant: Variant,
        guesses: Vec<Code>,
        secrets: usize,
        max_bytes: usize,
    ) -> Option<AnswerTable> {
        let scorer = Scorer::new(variant);
        let (blocks, planes) = (guesses.len().div_ceil(BLOCK), scorer.answers.div_ceil(8));
        if secrets.checked_mul(blocks * BLOCK * (1 + planes))? > max_bytes {
            return None;
        }
        let columns = Vec::from_iter(guesses.chunks(BLOCK).map(Columns::of));
        let mut numbers = Vec::with_capacity(secrets * blocks);
        let mut bits = Vec::with_capacity(secrets * blocks * planes);
        for secret in &guesses[..secrets] {
            for block in &columns {
                let row = block.answers(secret.digits());
                numbers.push(row);
                bits.extend((0..planes as u8).map(|plane| bits_in_plane(&row, plane)));
            }
        }
        Some(AnswerTable { guesses, answers: scorer.answers, blocks, numbers, bits, planes })
    }

    pub fn blocks(&self) -> usize {
        self.blocks
    }

    pub fn answer(&self, secret: Secret, guess: usize) -> usize {
        self.numbers[usize::from(secret) * self.blocks + guess / BLOCK][guess % BLOCK].into()
    }

    pub fn sizes(&self, secrets: &[Secret], guess: usize) -> [u16; MAX_ANSWERS] {
        let mut sizes = [0; MAX_ANSWERS];
        for &secret in secrets.iter() {
            sizes[self.answer(secret, guess)] += 1;
        }
        sizes
    }

    /// For each guess of a block, how many different answers the secrets give.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn count_parts(&self, secrets: &[Secret], block: usize) -> [u8; BLOCK] {
        let mut parts = [0; BLOCK];
        for plane in 0..self.planes {
            let mut seen = [0u8; BLOCK];
            for &secret in secrets {
                let bits = &self.bits[(usize::from(secret) * self.blocks + block) * self.planes + plane];
                for lane in 0..BLOCK {
                    seen[lane] |= bits[lane];
                }
            }
            for lane in 0..BLOCK {
                parts[lane] += seen[lane].count_ones() as u8;
            }
        }
        parts
    }

    /// For each guess of a block, by how much its parts exceed `size`, summed.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn count_excess(&self, secrets: &[Secret], block: usize, size: u8) -> [u8; BLOCK] {
        assert!(secrets.len() <= u8::MAX.into());
        let mut excess = [0; BLOCK];
        for answer in 1..self.answers as u8 {
            let mut sizes = [0u8; BLOCK];
            for &secret in secrets {
                let numbers = &self.numbers[usize::from(secret) * self.blocks + block];
                for lane in 0..BLOCK {
                    sizes[lane] += u8::from(numbers[lane] == answer);
                }
            }
            for lane in 0..BLOCK {
                excess[lane] += sizes[lane].saturating_sub(size);
            }
        }
        excess
    }
}
