//! A throwaway copy of this machine, on which packages can be installed. It needs root.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};

/// Sets up a mount namespace in which all that dpkg writes goes to memory. A real club and a running
/// systemd are hidden, and `systemctl` only notes its arguments.
const SET_UP: &str = r#"
    mount -t tmpfs tmpfs /run
    mkdir -p /run/changes/var/lib /run/changes/usr/local/bin /run/systemd/system
    mknod /run/changes/var/lib/hexpost c 0 0
    mknod /run/changes/usr/local/bin/hexpost c 0 0
    for top in etc usr var; do
        mkdir -p /run/changes/$top /run/work/$top
        mount -t overlay -o lowerdir=/$top,upperdir=/run/changes/$top,workdir=/run/work/$top overlay /$top
    done
    printf '#!/bin/sh\necho "$*" >>/run/systemctl.log\n' >/usr/local/bin/systemctl
    chmod +x /usr/local/bin/systemctl
    echo ready
    read -r _
"#;

/// The process that holds the namespace. It ends when its input closes, and all changes go with it.
pub struct Machine(Child);

impl Machine {
    pub fn start() -> Machine {
        let mut holder = Command::new("unshare")
            .args(["--mount", "sh", "-euc", SET_UP])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let said = BufReader::new(holder.stdout.take().unwrap()).lines().next();
        let machine = Machine(holder);
        assert!(
            said.is_some(),
            "cannot make a mount namespace with overlays"
        );
        machine
    }

    /// A line for root's shell on this machine.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new("nsenter");
        command
            .args(["--mount", "--target", &self.0.id().to_string()])
            .args(["sh", "-ec", line])
            .env("PATH", "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin");
        command
    }

    pub fn attempt(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// Runs a line, asserts that it succeeds, and returns what it printed.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        let output = self.attempt(line);
        let [printed, errors] =
            [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        assert!(output.status.success(), "{line}:\n{printed}{errors}");
        printed.into_owned()
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.0.wait();
    }
}
