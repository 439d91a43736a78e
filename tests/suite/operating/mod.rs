//! Setting up a server and looking after it.

mod command_line;
mod external_judge;
mod extra_levels;
mod faults;
mod guided_init;
mod monitoring;
mod queue;
mod setting_up;
mod storage;
