"""A phone with no scripts, which can do only what its screen offers."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin

from tests.web.phones import PLAYERS, app_for

FOUR = {"player0": "Ana", "player1": "Luis", "player2": "Carmen", "player3": "Pepe"}


@dataclass
class Control:
    """A link, or a button with the fields of its form."""

    address: str
    form: dict | None = None
    own_field: dict = field(default_factory=dict)
    words: str = ""
    is_main: bool = False


class Shown(HTMLParser):
    """The words and the controls of a page."""

    def __init__(self, page):
        super().__init__()
        self.controls, self.text, self.marker = [], "", []
        self._tag = None  # the last one opened, until any is closed
        self._is_unseen = False
        self._control = self._form = self._action = self._select = None
        self._in_marker = False
        self.feed(page)
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        classes = given.get("class", "").split()
        self._tag = tag
        self._is_unseen = tag in ("script", "style") or "hidden" in given
        if tag == "div":
            self._in_marker = "marker" in classes
        elif tag == "form":
            self._form, self._action = {}, given.get("action")
        elif tag == "a":
            self._control = Control(given["href"], is_main="main" in classes)
        elif tag == "button":
            own = {given["name"]: given["value"]} if "name" in given else {}
            self._control = Control(self._action, self._form, own, is_main="main" in classes)
        else:
            self._note_field(tag, given)

    def _note_field(self, tag, given):
        if tag == "input" and (
            given.get("type") not in ("radio", "checkbox") or "checked" in given
        ):
            self._form[given["name"]] = given.get("value", "")
        elif tag == "select":
            self._select = given["name"]
        elif tag == "option" and self._select and "selected" in given:
            self._form[self._select] = given["value"]
        elif tag == "option" and self._select:
            self._form.setdefault(self._select, given["value"])

    def handle_endtag(self, tag):
        self._tag, self._is_unseen = None, False
        if tag in ("a", "button"):
            self._control.words = " ".join(self._control.words.split())
            self.controls.append(self._control)
            self._control = None
        elif tag == "div":
            self._in_marker = False
        elif tag == "select":
            self._select = None

    def handle_data(self, data):
        if self._is_unseen:
            return
        self.text += f" {data}"
        if self._control:
            self._control.words += f" {data}"
        if self._in_marker and self._tag == "b":
            self.marker.append(int(data))


class Laptop:
    def __init__(self, folder):
        self.folder = folder
        self.restart()

    def restart(self):
        self.app = app_for(self.folder)

    def scan(self):
        self.app.extensions["club"].folder.scan()


class Handset:
    def __init__(self, laptop, link=PLAYERS + "/", keeps_cookies=True):
        self.laptop = laptop
        self.cookies = {}
        self.keeps_cookies = keeps_cookies
        self.address = "/"
        self.open(link)

    @property
    def text(self):
        return self.shown.text

    @property
    def marker(self):
        return tuple(self.shown.marker)

    def open(self, address):
        return self.show(self.send(address))

    def reload(self):
        return self.open(self.address)

    def control(self, words):
        """The first control with exactly these words or, failing that, with them in it."""
        exact = [found for found in self.shown.controls if found.words == words]
        partly = [found for found in self.shown.controls if words in found.words]
        return next(iter(exact + partly), None)

    def offers(self, words):
        return self.control(words) is not None

    def request_for(self, words, **typed):
        """The address and the fields that a tap on a control would send."""
        control = self.control(words)
        assert control, (words, self.text)
        if control.form is None:
            return control.address, None
        assert typed.keys() <= control.form.keys() | {"friendly"}, self.text
        return control.address, control.form | control.own_field | typed

    def tap(self, *each, **typed):
        """Tap controls in turn. What is `typed` goes into the form of the last."""
        for words in each[:-1]:
            self.show(self.send(*self.request_for(words)))
        return self.show(self.send(*self.request_for(each[-1], **typed)))

    def send(self, address, fields=None):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return self.laptop.app.test_client(use_cookies=False).open(
            urljoin(self.address, address),
            method="GET" if fields is None else "POST",
            data=fields,
            headers={"Cookie": cookies},
        )

    def show(self, answer):
        for cookie in answer.headers.getlist("Set-Cookie") if self.keeps_cookies else ():
            name, _equals, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        if answer.location:
            return self.open(answer.location)
        assert answer.status_code < 500
        request = answer.request
        if request.method == "GET":
            self.address = request.environ["REQUEST_URI"]
        self.status, self.shown = answer.status_code, Shown(answer.text)
        return self

    def start(self, **typed):
        return self.tap("Matches", "New match", "Start", **FOUR | typed)

    def take_up(self, words="Ana and Carmen"):
        return self.tap("Matches", words, "Keep the score on this phone")
