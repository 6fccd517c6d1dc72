/// The way that a stick is pushed, unless it is at rest. Up is 0, then clockwise.
pub(super) fn direction(x: f64, y: f64, dead_zone: f64) -> Option<u8> {
    let pushed = if x.abs() > y.abs() { if x > 0.0 { 1 } else { 3 } } else { 2 * u8::from(y > 0.0) };
    (x.abs().max(y.abs()) > dead_zone).then_some(pushed)
}
