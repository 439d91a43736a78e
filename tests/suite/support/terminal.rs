//! A person at a real pseudo-terminal, who answers a program's questions.

use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};

use rustix::fs::{Mode, OFlags};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, tcgetattr};

use super::eventually;

pub struct Terminal {
    device: File,
    program: Child,
    shown: Vec<u8>,
    /// How much of what is shown has been waited for.
    read: usize,
}

impl Terminal {
    pub fn running(mut command: Command) -> Terminal {
        let device = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        fcntl_setfd(&device, FdFlags::CLOEXEC).unwrap();
        rustix::fs::fcntl_setfl(&device, OFlags::NONBLOCK).unwrap();
        grantpt(&device).unwrap();
        unlockpt(&device).unwrap();
        let name = ptsname(&device, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let open = || rustix::fs::open(&name, flags, Mode::empty()).unwrap();
        command.stdin(open()).stdout(open()).stderr(open());
        Terminal {
            device: device.into(),
            program: command.spawn().unwrap(),
            shown: Vec::new(),
            read: 0,
        }
    }

    /// Waits for these words, and returns what was shown between the last ones and them.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> String {
        eventually(words, || {
            let has_ended = self.program.try_wait().unwrap().is_some();
            let screen = self.screen();
            let Some((before, _)) = screen[self.read..].split_once(words) else {
                assert!(!has_ended, "it ended without saying {words:?}");
                return None;
            };
            self.read += before.len() + words.len();
            Some(before.to_owned())
        })
    }

    /// Waits for each question, and types its answer.
    #[track_caller]
    pub fn answer(&mut self, answers: &[(&str, &str)]) {
        for (question, answer) in answers {
            self.wait_for(question);
            // A prompt turns the echo off when it is ready, and may discard what was typed before.
            eventually("the prompt to be ready", || {
                let modes = tcgetattr(&self.device).unwrap().local_modes;
                (!modes.contains(LocalModes::ECHO)).then_some(())
            });
            self.type_line(answer);
        }
    }

    pub fn type_line(&mut self, line: &str) {
        self.device
            .write_all(format!("{line}\n").as_bytes())
            .unwrap();
    }

    /// Waits for the program to end. Returns whether it succeeded, and all that it showed.
    pub fn finish(mut self) -> (bool, String) {
        let status = eventually("the program to end", || {
            self.screen();
            self.program.try_wait().unwrap()
        });
        (status.success(), self.screen())
    }

    fn screen(&mut self) -> String {
        // This ends in an error once there is nothing more to read.
        let _ = self.device.read_to_end(&mut self.shown);
        String::from_utf8_lossy(&self.shown).into_owned()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.screen());
        }
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}
