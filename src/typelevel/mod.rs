//! The engine that verifies boards in the trait system.
