import pytest

from tools.pocket.building import BuildError
from tools.pocket.bundle import DEPENDENCIES
from tools.pocket.licences import licences
from tools.pocket.runtime import unpack_checked
from tools.pocket.site import write_site


def test_a_pyodide_with_another_digest_is_refused(tmp_path):
    (tmp_path / "pyodide.tgz").write_bytes(b"something else")
    with pytest.raises(BuildError, match="digest"):
        unpack_checked(tmp_path / "pyodide.tgz", tmp_path)


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("The club's own page")
    with pytest.raises(BuildError, match="other files"):
        write_site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "The club's own page"


def test_everything_that_is_carried_has_its_licence():
    sections = licences().split("=" * 79)[1:]
    titles = [title.split()[0] for title in sections[0::2]]
    assert {*DEPENDENCIES, "Pyodide", "Python"} <= set(titles)
    assert "Mozilla Public License" in sections[1::2][titles.index("Pyodide")]
