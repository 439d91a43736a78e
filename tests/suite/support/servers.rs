//! Real Postfix and Dovecot in a temporary folder, on loopback, relaying nothing. Postfix needs
//! root.

use std::fs;
use std::net::TcpStream;
use std::os::unix::fs::{PermissionsExt, chown};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use lettre::transport::smtp::authentication::Credentials;
use lettre::transport::smtp::client::{Certificate, Tls, TlsParameters};
use lettre::{SmtpTransport, Transport};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

use super::club::take_mail;
use super::token_server::TokenServer;
use super::{Draft, Mail, Mails, eventually, free_port};

pub const ANN: &str = "ann@club.test";
pub const PASSWORD: &str = "correct \"horse\" 7";
/// The user id of `nobody`, who owns the mailboxes.
const OWNER: u32 = 65534;

pub struct Servers {
    folder: tempfile::TempDir,
    /// Each protocol has two ports: one with TLS from the start, and one with STARTTLS.
    imap: [u16; 2],
    smtp: [u16; 2],
    /// The port that takes mail with neither TLS nor a login.
    pub plain_smtp: u16,
}

impl Servers {
    pub fn start() -> Servers {
        let [a, b, c, d, plain_smtp] = [(); 5].map(|()| free_port());
        let servers = Servers {
            folder: tempfile::tempdir().unwrap(),
            imap: [a, b],
            smtp: [c, d],
            plain_smtp,
        };
        fs::set_permissions(servers.folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
        for name in ["postfix", "queue", "mail"] {
            fs::create_dir(servers.path(name)).unwrap();
        }
        chown(servers.path("mail"), Some(OWNER), Some(OWNER))
            .expect("the real-server tests need root");
        servers.write_certificates();
        servers.write_configs();
        servers.start_dovecot();
        servers.start_postfix();
        servers
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// An `[inbox]` and an `[outbox]` for hexpost.
    pub fn tables(&self, security: &str) -> String {
        let at = usize::from(security == "starttls");
        let table = |name, kind, port| {
            format!(
                "[{name}]\nkind = '{kind}'\nhost = 'localhost'\nport = {port}\n\
                 security = '{security}'\n\
                 username = 'hex@club.test'\npassword = '{PASSWORD}'\nca_file = '{}'\n",
                self.path("ca.pem").display()
            )
        };
        table("outbox", "smtp", self.smtp[at]) + &table("inbox", "imap", self.imap[at])
    }

    /// Submits a mail as Ann's mail program would.
    pub fn submit(&self, draft: &Draft) {
        let root = Certificate::from_pem(&fs::read(self.path("ca.pem")).unwrap()).unwrap();
        let tls = TlsParameters::builder("localhost".into())
            .add_root_certificate(root)
            .build()
            .unwrap();
        let transport = SmtpTransport::builder_dangerous("127.0.0.1")
            .port(self.smtp[0])
            .tls(Tls::Wrapper(tls));
        let transport = transport
            .credentials(Credentials::new(ANN.into(), PASSWORD.into()))
            .build();
        let envelope = lettre::address::Envelope::new(
            ANN.parse().ok(),
            vec![draft.header("To").parse().unwrap()],
        );
        transport
            .send_raw(&envelope.unwrap(), &draft.bytes())
            .unwrap();
    }

    /// Submits a mail and waits until Postfix has put it in the server's mailbox.
    pub fn deliver(&self, draft: &Draft) {
        let count = || self.mails_of("hex").len();
        let before = count();
        self.submit(draft);
        eventually("delivery to the server's mailbox", || {
            (count() > before).then_some(())
        });
    }

    /// The files of the mails in the inbox of `hex` or `ann`, read or not.
    pub fn mails_of(&self, user: &str) -> Vec<PathBuf> {
        let folders = ["new", "cur"].map(|part| self.path("mail").join(user).join(part));
        let files = folders.iter().flat_map(fs::read_dir).flatten();
        files.map(|file| file.unwrap().path()).collect()
    }

    /// Puts the servers' folder, ports and quoted password into a config file.
    pub fn fill_in(&self, template: &str) -> String {
        let ports = ["@IMAPS@", "@IMAP@", "@SMTPS@", "@SUBMISSION@", "@SMTP@"]
            .into_iter()
            .zip([&self.imap[..], &self.smtp, &[self.plain_smtp]].concat());
        let text = template
            .replace("@DIR@", self.folder.path().to_str().unwrap())
            .replace("@PASSWORD@", &format!("{PASSWORD:?}"));
        ports.fold(text, |text, (mark, port)| {
            text.replace(mark, &port.to_string())
        })
    }

    /// Takes the mail that has come for Ann so far.
    pub fn mail_for_ann(&self) -> Mails {
        take_mail(&self.path("mail/ann/new"))
    }

    pub fn next_mail_for_ann(&self) -> Mail {
        eventually("a mail for Ann", || {
            Some(self.mail_for_ann()).filter(|mails| !mails.0.is_empty())
        })
        .only()
    }

    pub fn start_dovecot(&self) {
        self.control("dovecot", "dovecot.conf", &[]);
        self.await_port(self.imap[0], true);
    }

    pub fn stop_dovecot(&self) {
        // Sessions would outlive the master for a while, where a restart of the service ends them.
        let _ = self.try_control("doveadm", "dovecot.conf", &["kick", "hex@club.test"]);
        self.control("doveadm", "dovecot.conf", &["stop"]);
        self.await_port(self.imap[0], false);
    }

    pub fn start_postfix(&self) {
        self.control("postfix", "postfix", &["start"]);
        self.await_port(self.smtp[0], true);
    }

    pub fn stop_postfix(&self) {
        self.control("postfix", "postfix", &["stop"]);
        self.await_port(self.smtp[0], false);
    }

    /// Restarts Postfix with these lines in main.cf.
    pub fn reconfigure_postfix(&self, settings: &[&str]) {
        self.stop_postfix();
        self.control("postconf", "postfix", &[&["-e"], settings].concat());
        self.start_postfix();
    }

    /// From now on the server's account has no password, and Dovecot asks the provider about its
    /// tokens.
    pub fn accept_tokens_of(&self, provider: &TokenServer) {
        self.stop_dovecot();
        let settings =
            include_str!("../../servers/oauth2.conf").replace("@PORT@", &provider.port.to_string());
        fs::write(self.path("oauth2.conf"), settings).unwrap();
        fs::write(self.path("passwd"), format!("{ANN}:{{PLAIN}}{PASSWORD}\n")).unwrap();
        let config = fs::read_to_string(self.path("dovecot.conf")).unwrap();
        fs::write(self.path("dovecot.conf"), config.replace("#oauth ", "")).unwrap();
        self.start_dovecot();
    }

    /// Puts this many mails in the server's mailbox, as if they had been read long ago.
    pub fn fill_mailbox(&self, mails: usize) {
        let paths = ["", "new", "tmp", "cur"].map(|part| self.path("mail/hex").join(part));
        for path in &paths {
            fs::create_dir(path).unwrap();
            chown(path, Some(OWNER), Some(OWNER)).unwrap();
        }
        for number in 0..mails {
            fs::write(
                paths[3].join(format!("{number}.old:2,S")),
                super::fresh(ANN, "play").bytes(),
            )
            .unwrap();
        }
    }

    /// Gives the server's mailbox new UIDs, as a restore from backup does.
    pub fn change_uid_validity(&self) {
        self.control(
            "doveadm",
            "dovecot.conf",
            &[
                "mailbox",
                "update",
                "-u",
                "hex@club.test",
                "--uid-validity",
                "12345",
                "INBOX",
            ],
        );
    }

    fn try_control(
        &self,
        program: &str,
        config: &str,
        arguments: &[&str],
    ) -> std::io::Result<bool> {
        let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap_or_default());
        let log = fs::File::options()
            .append(true)
            .create(true)
            .open(self.path("control.log"))?;
        let mut command = Command::new(program);
        command
            .env("PATH", path)
            .arg("-c")
            .arg(self.path(config))
            .args(arguments)
            .stdout(Stdio::null())
            .stderr(log);
        Ok(command.status()?.success())
    }

    fn control(&self, program: &str, config: &str, arguments: &[&str]) {
        let done = self.try_control(program, config, arguments);
        let done = done.unwrap_or_else(|error| {
            panic!("cannot run {program}: {error}; install postfix and dovecot-imapd")
        });
        assert!(done, "{program} {arguments:?} failed:\n{}", self.logs());
    }

    fn await_port(&self, port: u16, open: bool) {
        eventually("a server's port to open or close", || {
            (TcpStream::connect(("127.0.0.1", port)).is_ok() == open).then_some(())
        });
    }

    pub fn logs(&self) -> String {
        ["control.log", "postfix.log", "dovecot.log"]
            .map(|log| fs::read_to_string(self.path(log)).unwrap_or_default())
            .join("\n")
    }

    fn write_certificates(&self) {
        let mut authority = CertificateParams::default();
        authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        authority
            .distinguished_name
            .push(DnType::CommonName, "Throwaway test CA");
        let authority =
            CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
        let key = KeyPair::generate().unwrap();
        let certificate = CertificateParams::new(["localhost".to_owned()])
            .unwrap()
            .signed_by(&key, &authority)
            .unwrap();
        for (name, pem) in [
            ("ca.pem", authority.pem()),
            ("cert.pem", certificate.pem()),
            ("key.pem", key.serialize_pem()),
        ] {
            fs::write(self.path(name), pem).unwrap();
        }
    }

    fn write_configs(&self) {
        let files = [
            ("dovecot.conf", include_str!("../../servers/dovecot.conf")),
            ("postfix/main.cf", include_str!("../../servers/main.cf")),
            ("postfix/master.cf", include_str!("../../servers/master.cf")),
        ];
        for (name, template) in files {
            fs::write(self.path(name), self.fill_in(template)).unwrap();
        }
        // Postfix waits for a config that has only just been written to settle.
        for name in ["postfix/main.cf", "postfix/master.cf"] {
            fs::File::open(self.path(name))
                .unwrap()
                .set_modified(std::time::UNIX_EPOCH + super::DAY)
                .unwrap();
        }
        fs::write(
            self.path("passwd"),
            format!("hex@club.test:{{PLAIN}}{PASSWORD}\n{ANN}:{{PLAIN}}{PASSWORD}\n"),
        )
        .unwrap();
    }
}

impl Drop for Servers {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.logs());
        }
        let _ = self.try_control("postfix", "postfix", &["abort"]);
        let _ = self.try_control("doveadm", "dovecot.conf", &["stop"]);
    }
}
