//! An observation, placed in time.

use std::sync::Arc;

use crate::model::{Form, Frame, Node};

pub struct Sighting {
    pub object: Node,
    pub form: Form,
    pub frame: Option<Arc<Frame>>,
    /// No later than when it was made.
    pub time: Option<i64>,
    /// From a snapshot that a newer dump was wrapped around.
    pub is_superseded: bool,
    /// A time that its own file or collector gives, and before which it was not seen.
    pub stated: Option<i64>,
    /// The dump that it is part of.
    pub dump: Option<usize>,
    /// As in an observation.
    pub sitting: u32,
}
