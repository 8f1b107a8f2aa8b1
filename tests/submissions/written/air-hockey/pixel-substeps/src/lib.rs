mod air_hockey;

pub use air_hockey::AirHockey;
