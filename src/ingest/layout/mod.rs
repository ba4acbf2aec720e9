//! What paths say, and what collectors, Prow and bundles leave beside the evidence to describe it.

pub mod bundle_index;
pub mod place;
pub mod prow;
pub mod roots;
