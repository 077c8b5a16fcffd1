"""Room codes and tokens. A room stores a token's key, from which the token cannot be had."""

import hashlib
import secrets

# No vowels, so that no code is a word, and nothing that looks like a digit or another letter.
CODE_LETTERS = "CDFGHJKMNPQRTVWXY"
CODE_LENGTH = 4


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    code = "".join(typed.split()).upper()
    return code if len(code) == CODE_LENGTH and code.isascii() and code.isalpha() else None


def new_token() -> str:
    return secrets.token_urlsafe(18)


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def device_key_of(device: str | None) -> str | None:
    """Hash a browser's id. It is short, since every snapshot holds one for each person."""
    return key_of(device)[:12] if device else None
