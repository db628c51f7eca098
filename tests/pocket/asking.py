"""Asking the pocket's Python front as the site's workers do, with no browser."""

import io
from urllib.parse import urljoin

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from cuatrola_cli.pocket.front import Front
from cuatrola_cli.pocket.jobs import outcome_of

ROOT = "https://example.org/pe%C3%B1a/screens"


def request_for(address, method="GET", body=b"", content_type="", results=None):
    return {
        "root": ROOT,
        "address": address if address.startswith(ROOT) else ROOT + address,
        "method": method,
        "headers": {"content-type": content_type},
        "body": body[: Front.LARGEST_BODY],
        "length": len(body),
        "settings": {"lang": "en"},
        "results": results or {},
    }


def ask(front, address, **details):
    """Do any jobs that the request needs, and follow its redirects."""
    answer = front.answer(request_for(address, **details))
    while job := answer["job"]:
        results = {job["key"]: outcome_of(job["pickled"])}
        answer = front.answer(request_for(address, results=results, **details))
    if "Location" in answer["headers"]:
        return ask(front, urljoin(ROOT, answer["headers"]["Location"]))
    return answer


def upload(front, name, content):
    """Open a file, and return the page that tells what came of it."""
    boundary, body = encode_multipart({"file": FileStorage(io.BytesIO(content), name)})
    content_type = f"multipart/form-data; boundary={boundary}"
    answer = ask(front, "/files", method="POST", body=body, content_type=content_type)
    return answer["body"].decode()
