//! What organisers and operators do.

mod command_line;
mod extra_levels;
mod faults;
mod monitoring;
mod queue;
mod setting_up;
mod storage;
