"""An OpenID provider on loopback that holds its clients to the specification."""

import base64
import hashlib
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, rsa

AUDIENCE = "bedside-api"
CLIENT_ID = "bedside-console"
CLIENT_SECRET = "a secret: with+symbols"


class IdentityProvider:
    """Signs in `user` without asking. `id_claims` overrides what the next ID token says."""

    def __init__(self):
        self.user = {"sub": "n-17", "name": "Nurse Lin", "roles": ["nurse"]}
        self.id_claims = {}
        self.access_claims = {}
        self.published = {}
        """More for its configuration."""
        self.prompts = []
        self.down = False
        self.key_reads = 0
        self.keys = {}
        self._codes = {}
        self.rotate("RS256")
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        self.issuer = f"http://127.0.0.1:{self._server.server_port}/realm"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def settings(self):
        return {
            "oidc_issuer": self.issuer,
            "oidc_audience": AUDIENCE,
            "oidc_client_id": CLIENT_ID,
            "oidc_client_secret": CLIENT_SECRET,
        }

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def rotate(self, algorithm="ES256"):
        """Sign with a new key, and withdraw the old one."""
        self.algorithm, self.kid = algorithm, secrets.token_hex(4)
        self.key = (
            rsa.generate_private_key(65537, 2048)
            if algorithm == "RS256"
            else ec.generate_private_key(ec.SECP256R1())
        )
        public = jwt.get_algorithm_by_name(algorithm).to_jwk(self.key.public_key(), as_dict=True)
        self.keys = {"keys": [{**public, "kid": self.kid, "use": "sig"}]}

    def claims(self, **changes):
        claims = {"iss": self.issuer, "aud": AUDIENCE, "exp": int(time.time()) + 300, **self.user}
        return {name: value for name, value in (claims | changes).items() if value is not None}

    def token(self, **changes):
        return jwt.encode(self.claims(**changes), self.key, self.algorithm, {"kid": self.kid})

    def respond(self, path, fields, authorization):
        if self.down:
            return 503, {}
        match path.removeprefix("/realm"):
            case "/.well-known/openid-configuration":
                return 200, {
                    "issuer": self.issuer,
                    "jwks_uri": f"{self.issuer}/keys",
                    "authorization_endpoint": f"{self.issuer}/authorize?tenant=ward",
                    "token_endpoint": f"{self.issuer}/token",
                    **self.published,
                }
            case "/keys":
                self.key_reads += 1
                return 200, self.keys
            case "/authorize":
                return self._authorize(fields)
            case "/token":
                return self._exchange(fields, authorization)
        return 404, {}

    def _authorize(self, asked):
        expected = {
            "tenant": "ward",
            "client_id": CLIENT_ID,
            "response_type": "code",
            "code_challenge_method": "S256",
        }
        if not expected.items() <= asked.items() or "openid" not in asked["scope"].split():
            return 400, {"error": "invalid_request"}
        self.prompts.append(asked.get("prompt"))
        code = secrets.token_urlsafe()
        self._codes[code] = asked
        return 302, f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"

    def _exchange(self, form, authorization):
        client = base64.b64decode(authorization.removeprefix("Basic ")).decode().split(":")
        if list(map(unquote, client)) != [CLIENT_ID, CLIENT_SECRET]:
            return 401, {"error": "invalid_client"}
        asked = self._codes.pop(form["code"], None)
        proof = base64.urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest())
        if (
            asked is None
            or asked["redirect_uri"] != form["redirect_uri"]
            or asked["code_challenge"] != proof.decode().rstrip("=")
        ):
            return 400, {"error": "invalid_grant"}
        id_token = self.token(**{"aud": CLIENT_ID, "nonce": asked["nonce"], **self.id_claims})
        return 200, {
            "id_token": id_token,
            "access_token": self.token(**self.access_claims),
            "token_type": "Bearer",
        }


def _handler(provider):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url = urlsplit(self.path)
            form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            fields = dict(parse_qsl(form or url.query))
            status, body = provider.respond(url.path, fields, self.headers.get("Authorization", ""))
            self.send_response(status)
            if status == 302:
                self.send_header("Location", body)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        do_POST = do_GET

        def log_message(self, *arguments):
            pass

    return Handler
