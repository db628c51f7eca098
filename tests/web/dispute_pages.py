"""Going through a dispute on a phone with no browser, by what is on the screen."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from werkzeug.datastructures import MultiDict

_UNSEEN = ("style", "script", "title", "svg", "footer")


@dataclass
class Form:
    action: str
    method: str
    fields: list = field(default_factory=list)


@dataclass
class Control:
    """A link, a button or a box to tick."""

    tag: str
    attributes: dict
    form: Form | None
    label: str = ""


class Screen(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.controls, self.loads = [], []
        self._words, self._form, self._open, self._hidden_by = [], None, None, []
        self.feed(page)
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if "data-load" in attributes:
            self.loads.append(attributes["data-load"])
        if tag in _UNSEEN:
            self._hidden_by.append(tag)
        if tag == "form":
            self._form = Form(attributes["action"], attributes.get("method", "get"))
        elif attributes.get("type") == "hidden":
            self._form.fields.append((attributes["name"], attributes["value"]))
        elif tag in ("a", "button", "input") and not self._hidden_by:
            self._open = Control(tag, attributes, self._form)
            self.controls.append(self._open)
        if self._open and "aria-label" in attributes:
            self._open.label += attributes["aria-label"]

    def handle_endtag(self, tag):
        if tag in _UNSEEN:
            self._hidden_by.pop()
        elif tag in ("a", "button", "label") and self._open:
            self._open.label = " ".join(self._open.label.split())
            self._open = None

    def handle_data(self, data):
        if not self._hidden_by:
            self._words.append(data)
            if self._open and "aria-label" not in self._open.attributes:
                self._open.label += data


class Finger:
    """Taps what a phone's screen shows."""

    def __init__(self, phone, address):
        self._phone = phone
        self._show(phone.get(address))

    def _show(self, response):
        assert response.status_code in (200, 409), response.status_code
        self.screen = Screen(response.text)
        self.text = self.screen.text
        self._ticked = []

    @property
    def labels(self):
        return [control.label for control in self.screen.controls]

    def find(self, label):
        """The control with this label or, failing that, the first whose label has it."""
        controls = self.screen.controls
        fitting = [c for c in controls if c.label == label] or [
            c for c in controls if label in c.label
        ]
        assert fitting, (label, self.labels, self.text)
        return fitting[0]

    def tick(self, *values):
        boxes = {c.attributes.get("value") for c in self.screen.controls if c.tag == "input"}
        assert set(values) <= boxes
        self._ticked += [("pick", value) for value in values]
        return self

    def pick(self, values):
        return self.tick(*values.split()).tap("Those are all")

    def type(self, text):
        self._ticked.append(("total", text))
        return self

    def tap(self, *labels):
        for label in labels:
            self.use(self.find(label))
        return self

    def use(self, control):
        if control.tag == "a":
            self._show(self._phone.get(control.attributes["href"], follow_redirects=True))
            return
        form, fields = control.form, [*control.form.fields, *self._ticked]
        if "name" in control.attributes:
            fields.append((control.attributes["name"], control.attributes["value"]))
        if form.method == "post":
            sent = self._phone.post(form.action, data=MultiDict(fields), follow_redirects=True)
        else:
            sent = self._phone.get(form.action, query_string=MultiDict(fields))
        self._show(sent)

    def loaded(self):
        """The text of the parts that the page fills in afterwards."""
        return " ".join(Screen(self._phone.get(address).text).text for address in self.screen.loads)
