"""Who is let in: this computer's own browser, on the page that pnp served."""

import secrets

from flask import Flask, Response, abort, request

HOST = "127.0.0.1"
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, port: int, token: str | None) -> None:
    """With a token, all that is the user's needs it. A preview has none, and changes nothing."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}

    @app.before_request
    def check() -> None:
        # Another site can point its own name at 127.0.0.1, but cannot choose the Host that a browser sends.
        host, is_reading = request.headers.get("Host", "").lower(), request.method in ("GET", "HEAD")
        if host not in hosts:
            abort(403, f"Open http://{HOST}:{port}/")
        if not is_reading and request.headers.get("Origin") != f"http://{host}":
            abort(403, "Only pnp's own page may ask for that.")
        # A picture's address cannot carry a header.
        given = request.headers.get("X-Token") or (request.args.get("token", "") if is_reading else "")
        is_public = is_reading and request.blueprint == "shell"
        if (
            token
            and not is_public
            and not secrets.compare_digest(given.encode(errors="replace"), token.encode())
        ):
            abort(
                Response(
                    "Open the address that pnp studio printed.", 403, {"X-Wrong-Token": "1"}, "text/plain"
                )
            )

    @app.after_request
    def add_headers(response: Response) -> Response:
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        return response
