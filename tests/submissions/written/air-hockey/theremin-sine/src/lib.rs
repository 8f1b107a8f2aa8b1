//! Air Hockey: a demo that plays itself, in a window of any size.

mod air_hockey;

pub use air_hockey::AirHockey;
