"""Putting the site together.

All of a release is in a folder named for its content, so files of two releases never mix. Beside
it are the page, the service worker and what the home screen needs.
"""

import hashlib
import json
import shutil
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cuatrola_cli.pocket import wording
from cuatrola_cli.views.language import LOCALE_FOLDER, _, use_language

from .building import HERE, PROJECT, BuildError, files_under
from .bundle import bundle
from .icon import CLOTH, icon_as_png
from .licences import licences
from .runtime import pyodide_folder

# The first is for a phone that speaks none of them.
_LANGUAGES = ("es", "gl", "en")
_ICON_SIDES = (192, 512)
_RELEASE_PREFIX = "release-"
_SERVICE_WORKER = "service-worker.js"
# The page fetches these together, where it would otherwise find them one import at a time.
_PAGE_MODULES = (
    "browser.js",
    "forms.js",
    "frame.js",
    "handing.js",
    "interruption.js",
    "lasting.js",
    "notices.js",
    "offline.js",
    "python.js",
    "settings.js",
    "store.js",
    "thinker.js",
    "workers.js",
)
_TYPES = {
    ".bin": "application/octet-stream",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}


def _as_json(value: object) -> bytes:
    return json.dumps(value, indent=1).encode()


def _release_files() -> dict[str, bytes]:
    pyodide = pyodide_folder()
    files = {name: path.read_bytes() for name, path in files_under(HERE / "shell").items()}
    # Some hosts do not know that `.mjs` is JavaScript, and a browser then refuses to run it.
    files["pyodide.js"] = (pyodide / "pyodide.mjs").read_bytes()
    files["pyodide.asm.js"] = (pyodide / "pyodide.asm.mjs").read_bytes()
    files["pyodide.asm.wasm"] = (pyodide / "pyodide.asm.wasm").read_bytes()
    # With no packages listed, Pyodide has nothing that it could ask another host for.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    files["pyodide-lock.json"] = _as_json({"info": lock["info"], "packages": {}})
    return files | bundle()


def _translations(sentence: str) -> dict[str, str]:
    texts = {}
    for language in _LANGUAGES:
        use_language(language)
        texts[language] = _(sentence)
    return texts


def _page(release: str) -> bytes:
    templates = Environment(
        loader=FileSystemLoader([HERE / "page", PROJECT / "cuatrola_cli/views/html/templates"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    page = templates.get_template("index.html").render(
        release=release,
        modules=_PAGE_MODULES,
        languages=_LANGUAGES,
        colour=CLOTH,
        wording=wording,
        translations=_translations,
    )
    return page.encode()


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "purpose": "any maskable"}
        for side in _ICON_SIDES
    ]
    return _as_json(
        {
            "name": "Cuatrola",
            "start_url": ".",
            "display": "standalone",
            "theme_color": CLOTH,
            "background_color": CLOTH,
            "icons": icons,
        }
    )


def _listing(files: dict[str, bytes]) -> list[dict[str, object]]:
    return [
        {
            "path": path,
            "size": len(content),
            "digest": hashlib.sha256(content).hexdigest(),
            "type": _TYPES[Path(path).suffix],
        }
        for path, content in files.items()
    ]


def _name_for(files: dict[str, bytes]) -> str:
    return hashlib.sha256(_as_json(_listing(files))).hexdigest()[:12]


def site_files(release_files: dict[str, bytes]) -> dict[str, bytes]:
    """Return every file of the site by its path, with the service worker last."""
    release = _RELEASE_PREFIX + _name_for(release_files)
    files = {f"{release}/{name}": content for name, content in release_files.items()}
    files["licences.txt"] = licences().encode()
    files["manifest.json"] = _manifest()
    for side in _ICON_SIDES:
        files[f"icon-{side}.png"] = icon_as_png(side)
    files["index.html"] = _page(release)
    listing = _as_json({"name": _name_for(files), "files": _listing(files)})
    script = (HERE / "page" / _SERVICE_WORKER).read_bytes()
    files[_SERVICE_WORKER] = b"const RELEASE = " + listing + b";\n\n" + script
    return files


def _check_before_building(folder: Path) -> None:
    if not any(LOCALE_FOLDER.rglob("*.mo")):
        raise BuildError('the catalogues are not compiled. Run: pip install -e ".[pocket]"')
    if not folder.exists():
        return
    has_files = any(not path.name.startswith(".") for path in folder.iterdir())
    if has_files and not _releases_in(folder):
        raise BuildError(f"{folder} has other files in it. Name a new or empty folder.")


def _releases_in(folder: Path) -> list[Path]:
    return [found.parent for found in folder.glob(f"{_RELEASE_PREFIX}*/packages.bin")]


def write_files(files: dict[str, bytes], folder: Path) -> None:
    for earlier in _releases_in(folder):
        shutil.rmtree(earlier)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def write_site(folder: Path) -> None:
    _check_before_building(folder)
    write_files(site_files(_release_files()), folder)
