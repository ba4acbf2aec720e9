//! Picks the lines that `fleetdiag logs` shows. It streams, and judges nothing.

mod merged;
mod sought;
mod stream;

pub use merged::{Found, Place, around, search};
pub use sought::Sought;
pub use stream::stream;
