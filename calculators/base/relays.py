"""The address of a relay, as someone types it."""

from urllib.parse import urlsplit

_LONGEST = 300
_EXAMPLE = "wss://relais.example.org:8084/mqtt"


def problem_with(address: str) -> str:
    """In French, or nothing if a browser could try it."""
    try:
        parts = urlsplit(address)
        is_whole = parts.hostname and parts.port != 0 and not parts.fragment
    except ValueError:
        return f"cette adresse est mal formée. Par exemple : {_EXAMPLE}"
    if parts.scheme in ("mqtt", "mqtts", "tcp", "ssl"):
        return "un navigateur a besoin de l’adresse WebSocket du relais, qui commence par wss://."
    if (
        parts.scheme not in ("ws", "wss")
        or not is_whole
        or len(address) > _LONGEST
        or " " in address
    ):
        return f"il faut une adresse comme {_EXAMPLE}"
    return "l’identifiant et le mot de passe se donnent à part." if "@" in parts.netloc else ""
