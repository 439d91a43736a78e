//! An OAuth 2 provider on loopback: it gives tokens to hexpost, and tells Dovecot whose they are.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};

use oauth2::url::{Url, form_urlencoded};
use oauth2::{PkceCodeChallenge, PkceCodeVerifier};
use serde_json::{Value, json};

use super::ADDRESS;

const CODE: &str = "4/one time+code";

#[derive(Default)]
pub struct Grants {
    /// The parameters of the last request for consent.
    request: HashMap<String, String>,
    /// The current refresh token. Each one works only once.
    pub refresh_token: Option<String>,
    pub access_tokens: Vec<String>,
    pub issued: u32,
    pub lifetime_seconds: u32,
}

pub struct TokenServer {
    pub port: u16,
    grants: Arc<Mutex<Grants>>,
}

impl TokenServer {
    pub fn start() -> TokenServer {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let grants = Arc::new(Mutex::new(Grants {
            lifetime_seconds: 3_600,
            ..Grants::default()
        }));
        let server = TokenServer {
            port: listener.local_addr().unwrap().port(),
            grants: Arc::clone(&grants),
        };
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                // A client that hangs up must not end the server.
                let _ = serve(&client, &grants);
            }
        });
        server
    }

    pub fn grants(&self) -> MutexGuard<'_, Grants> {
        self.grants.lock().unwrap()
    }

    pub fn table(&self) -> String {
        let root = format!("http://127.0.0.1:{}", self.port);
        format!(
            "[oauth]\nclient_id = 'club'\nclient_secret = 'hush-hush'\n\
             auth_url = '{root}/authorize?prompt=consent'\n\
             token_url = '{root}/token'\nscopes = ['mail', 'offline_access']\n"
        )
    }

    /// The owner visits this address and agrees. Returns where the browser is sent next.
    pub fn consent(&self, address: &str) -> String {
        let request: HashMap<String, String> = Url::parse(address)
            .unwrap()
            .query_pairs()
            .into_owned()
            .collect();
        let asked =
            ["client_id", "scope", "prompt", "code_challenge_method"].map(|name| &*request[name]);
        assert_eq!(asked, ["club", "mail offline_access", "consent", "S256"]);
        let next = Url::parse_with_params(
            &request["redirect_uri"],
            [("code", CODE), ("state", &request["state"])],
        );
        self.grants().request = request;
        next.unwrap().into()
    }
}

fn serve(mut client: &TcpStream, grants: &Mutex<Grants>) -> std::io::Result<()> {
    let mut reader = BufReader::new(client);
    let head: Vec<String> = reader
        .by_ref()
        .lines()
        .map_while(Result::ok)
        .take_while(|line| !line.is_empty())
        .collect();
    let length = head.iter().find_map(|line| {
        line.to_lowercase()
            .strip_prefix("content-length: ")?
            .parse()
            .ok()
    });
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body)?;
    let form: HashMap<String, String> = form_urlencoded::parse(&body).into_owned().collect();
    let mut grants = grants.lock().unwrap();
    let (status, answer) = match form.get("token") {
        Some(token) => (
            200,
            json!({"active": grants.access_tokens.contains(token), "email": ADDRESS}),
        ),
        None => grants
            .grant(&form)
            .map_or((400, json!({"error": "invalid_grant"})), |tokens| {
                (200, tokens)
            }),
    };
    let answer = answer.to_string();
    let headers = format!(
        "Content-Type: application/json\r\nContent-Length: {}\r\nConnection: close",
        answer.len()
    );
    client.write_all(format!("HTTP/1.1 {status} Answer\r\n{headers}\r\n\r\n{answer}").as_bytes())
}

impl Grants {
    fn grant(&mut self, form: &HashMap<String, String>) -> Option<Value> {
        let is_due = match form.get("grant_type")?.as_str() {
            "refresh_token" => form.get("refresh_token") == self.refresh_token.as_ref(),
            _ => {
                let verifier = PkceCodeVerifier::new(form.get("code_verifier")?.clone());
                let request = std::mem::take(&mut self.request);
                PkceCodeChallenge::from_code_verifier_sha256(&verifier).as_str()
                    == request.get("code_challenge")?
                    && (form.get("code")?.as_str(), form.get("redirect_uri"))
                        == (CODE, request.get("redirect_uri"))
            }
        };
        if !is_due || form.get("client_secret")? != "hush-hush" {
            return None;
        }
        self.issued += 1;
        self.access_tokens
            .push(format!("access-secret-{}", self.issued));
        self.refresh_token = Some(format!("refresh-secret-{}", self.issued));
        Some(json!({
            "token_type": "Bearer",
            "access_token": self.access_tokens.last(),
            "refresh_token": self.refresh_token,
            "expires_in": self.lifetime_seconds,
        }))
    }
}
