//! The daemon: a thread that fetches, one that sends, and the referee between them.

mod event;
mod refereeing;
mod run;
mod threads;
