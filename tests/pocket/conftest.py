import pytest

from tests.pocket.visiting import Pocket, hosting


@pytest.fixture(scope="session")
def site(tab, tmp_path_factory):
    """The folder of the built site. It is built only if there is a browser to open it."""
    from tools.pocket.site import write_site

    folder = tmp_path_factory.getbasetemp() / "pocket-site"
    if not folder.exists():
        write_site(folder)
    return folder


@pytest.fixture
def pocket(tab):
    yield Pocket(tab)
    tab.driver.switch_to.default_content()
    tab.driver.get("about:blank")


@pytest.fixture
def address(site, pocket):
    """The address of a site that the phone has visited once, and whose host has since stopped."""
    with hosting(site) as hosted:
        pocket.visit(hosted + "#/?lang=en")
    return hosted
