use super::{Motion, Piece, Well, well::Visited};

/// The presses beyond the fewest that take a piece from `start` to where it locked. A press is
/// a tap, a turn, or a key held until the piece stops; the final drop is free.
pub fn wasted_presses(well: &Well, start: Piece, end: Piece, presses: u32, falls_instantly: bool) -> u32 {
    let goal = end.cells();
    let drops_to_goal = |piece: Piece| piece.cells()[0].0 == goal[0].0 && well.dropped(piece).cells() == goal;
    let (mut visited, mut reached) = (Visited::default(), vec![start]);
    for fewest in 0..presses {
        if falls_instantly {
            for piece in reached.iter_mut() {
                *piece = well.dropped(*piece);
            }
        }
        if reached.iter().any(|&piece| drops_to_goal(piece)) {
            return presses - fewest;
        }
        if fewest + 1 == presses {
            break;
        }
        for piece in std::mem::take(&mut reached) {
            let taps = Motion::ALL[..4].iter().filter_map(|&motion| Some(well.moved(piece, motion)?.0));
            let holds = [well.slid(piece, -1, 0), well.slid(piece, 1, 0), well.dropped(piece)];
            reached.extend(taps.chain(holds).filter(|&next| visited.insert(next)));
        }
    }
    0
}
