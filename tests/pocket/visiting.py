"""A static host for the built site, and a phone that uses the site by what is on its screen."""

import base64
import pickle
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

from tests.browser import Tab, until

# The site must work under any path, even one that has to be escaped.
_PATH = "/pe%C3%B1a%207/cuatrola/"
_FRAME = "return document.querySelector('iframe:not([hidden])')"
_SECONDS_TO_THINK = 90
_NOTICES = """
const shown = document.querySelectorAll("body > :is(.notice, .failure):not([hidden])");
return [...shown].map((notice) => (notice.querySelector("p") ?? notice).innerText);
"""
_CHOOSE_FILE = """
const chosen = new DataTransfer();
const bytes = Uint8Array.from(atob(arguments[1]), (character) => character.charCodeAt(0));
chosen.items.add(new File([bytes], arguments[0]));
document.querySelector("[type=file]").files = chosen.files;
"""
_CATCH_DOWNLOAD = """
window.downloaded = null;
HTMLAnchorElement.prototype.click = async function () {
  const reader = new FileReader();
  reader.onload = () => (window.downloaded = [this.download, reader.result.split(",").pop()]);
  reader.readAsDataURL(await (await fetch(this.href)).blob());
};
"""
_THINK = """
const [job, done] = arguments;
const release = document.querySelector("script[type=module]").src;
import(new URL("thinker.js", release)).then(async ({ Thinker }) => {
  const { PythonWorker } = await import(new URL("workers.js", release));
  window.thinker ??= new Thinker(() => new PythonWorker(console.error));
  const start = performance.now();
  const key = job.join();
  await thinker.start({ key, pickled: new Uint8Array(job) });
  done?.([performance.now() - start, [...thinker.takeResults()[key]]]);
});
"""


class Thought(NamedTuple):
    result: Any
    seconds: float


class _PlainHost(SimpleHTTPRequestHandler):
    """Like the plainest of hosts, this one does not know the type of WebAssembly."""

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def translate_path(self, path):
        return super().translate_path("/" + path.removeprefix(_PATH))

    def copyfile(self, source, outputfile):
        if self.server.held_until and self.path.endswith(".wasm"):
            self.server.held_until.wait()
        super().copyfile(source, outputfile)

    def handle(self):
        with suppress(ConnectionError):  # a browser may drop a download
            super().handle()

    def log_message(self, *_details):
        pass


@contextmanager
def hosting(folder, port=0, held_until=None):
    """Serve a folder, and give the site's address. An event may hold its largest file back."""
    handler = partial(_PlainHost, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        server.held_until = held_until
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{_PATH}"
        finally:
            server.shutdown()


class Pocket(Tab):
    """A tab whose scripts run in the frame that holds the screen."""

    seconds_for_a_page = _SECONDS_TO_THINK

    def __init__(self, tab):
        super().__init__(tab.driver, tab.engine)
        self.script = self._in_frame

    def shell(self, source, *arguments):
        """Run a script in the page around the screen."""
        self.driver.switch_to.default_content()
        return self.driver.execute_script(source, *arguments)

    def _in_frame(self, source, *arguments):
        self.driver.switch_to.frame(until(lambda: self.shell(_FRAME), _SECONDS_TO_THINK))
        return self.driver.execute_script(source, *arguments)

    def visit(self, address, width=360):
        self.driver.switch_to.default_content()
        Tab(self.driver, self.engine).open(address, width)
        self.wait_for("nav")
        return self

    def wait_for(self, selector):
        return until(lambda: self.all(selector), _SECONDS_TO_THINK)

    def wait_for_text(self, text):
        until(lambda: text in self.text(), _SECONDS_TO_THINK)

    def marker(self):
        return "-".join(self.texts(".marker b"))

    def notices(self):
        return self.shell(_NOTICES)

    def start_match(self, names=("Ana", "Luis", "Carmen", "Pepe")):
        self.tap("New match")
        for field, name in zip(self.all("input[name^=player]"), names, strict=True):
            field.send_keys(name)
        self.tap("Start")

    def open_file(self, name, content):
        self.tap("Matches", "Backup and files")
        self.script(_CHOOSE_FILE, name, base64.b64encode(content).decode())
        self.tap("Open the file")

    def download(self, link):
        """Tap a link, and return the name and the content of the file that the browser is given."""
        self.shell(_CATCH_DOWNLOAD)
        self.press(link)
        name, content = until(lambda: self.shell("return window.downloaded"), _SECONDS_TO_THINK)
        return name, base64.b64decode(content)

    def start_thinking(self, call):
        self.shell(_THINK, list(pickle.dumps(call)))

    def think(self, call):
        """Have a worker of the site make a call that can be pickled."""
        self.driver.switch_to.default_content()
        self.driver.set_script_timeout(_SECONDS_TO_THINK)
        job = list(pickle.dumps(call))
        milliseconds, pickled = self.driver.execute_async_script(_THINK, job)
        outcome = pickle.loads(bytes(pickled))
        assert outcome.error is None
        return Thought(outcome.result, milliseconds / 1000)
