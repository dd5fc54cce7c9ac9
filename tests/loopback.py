"""How httpx talks to a server of the tests' own."""

import ssl

# No proxy stands between, and loading the usual certificates would take longer than a request.
LOOPBACK = {"trust_env": False, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}
