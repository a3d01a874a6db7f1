import compileall
import gc
import os
import shlex
import shutil

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from pnp.cli.main import cli
from tests.helpers import ROOT
from tests.shared_work import share

pytest_plugins = ["tests.economies"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Chromium heeds only the last such list, so the first two lines repeat what we need of Playwright's.
# The others are pages of Chromium's own, which it would load into new processes for each window.
UNWANTED_FEATURES = (
    "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,LensOverlay,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess"
)
CHROMIUMS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"  # the quickest first
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-gpu",  # an emulated one is slower than none
    "--js-flags=--no-opt --no-maglev --no-flush-bytecode",  # no page lives long enough to repay optimizing
    f"--disable-features={UNWANTED_FEATURES}",
]


def chromium():
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


def pytest_addoption(parser):
    parser.addoption("--renew-references", action="store_true", help="redraw the images in tests/reference")
    parser.addoption("--share-nothing", action="store_true", help="do all the work of each test anew")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """The worker that drives the browser spends half of its time waiting, so it is one more."""
    workers = yield
    return workers + bool(chromium())


def pytest_sessionstart():
    """Where Python is told to write no bytecode, every process that a test starts would compile pnp again."""
    compileall.compile_dir(ROOT / "pnp", quiet=1)


def pytest_collection_modifyitems(items):
    """The browser's tests go first, so that one worker takes them all while the others keep the cores busy."""
    items.sort(key=lambda item: not {"browser", "blank_tab"} & set(item.fixturenames))


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Drawing makes many small objects and hardly any cycles, so the command also collects seldom."""
    gc.set_threshold(200_000)
    collected = yield
    gc.freeze()
    return collected


@pytest.fixture(scope="session", autouse=True)
def shared_work(request):
    with pytest.MonkeyPatch.context() as patch:
        if not request.config.getoption("--share-nothing"):
            share(patch)
        yield


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Every test runs in an empty folder, on A4, with none of the user's settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("click.get_app_dir", lambda name: str(tmp_path / "config" / name))
    for name in ("XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "config"))
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_PAPER", "en_GB.UTF-8")
    monkeypatch.setenv("PNP_DEBUG", "1")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


@pytest.fixture
def run():
    """Run a command line in this process, and check its exit status."""

    def run(line, status=0):
        result = CliRunner().invoke(
            cli, shlex.split(line) if isinstance(line, str) else line, catch_exceptions=False
        )
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture(scope="session")
def browser():
    program = chromium()
    if not program and os.environ.get("CI"):
        pytest.fail("CI must have Chromium")
    if not program:
        pytest.skip("no Chromium on PATH, so the browser tests did not run")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()
