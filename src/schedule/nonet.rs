//! The classic paper method.
