"""The machine's own Firefox, driven through Marionette."""

import json
import os
import shutil
import subprocess
import warnings
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from scripts.engines import find_firefox
from tests.engines.engine import LETTER, PATIENCE, Download, Engine, poll

PREFERENCES = {
    # Firefox picks a free port, and writes it into the profile.
    "marionette.port": 0,
    "intl.accept_languages": "en-US",
    # Downloads are saved without a question, and a PDF is not opened.
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "pdfjs.disabled": True,
    # No telemetry, updates or other traffic of its own. Without DNS, it can name no other host.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
PRINT = """
const [file, width, height] = arguments;
const settings = Cc["@mozilla.org/gfx/printsettings-service;1"]
    .getService(Ci.nsIPrintSettingsService).createNewPrintSettings();
Object.assign(settings, {
    printerName: "Mozilla Save to PDF",
    printSilent: true,
    outputFormat: settings.kOutputFormatPDF,
    outputDestination: settings.kOutputDestinationFile,
    toFileName: file,
    paperSizeUnit: settings.kPaperSizeInches,
    paperWidth: width / 72,
    paperHeight: height / 72,
    usePageRuleSizeAsPaperSize: true,
    isInitializedFromPrinter: true,
    isInitializedFromPrefs: true,
});
return gBrowser.selectedBrowser.browsingContext.print(settings).then(() => null);
"""
# The window has a least width that is more than a phone's, so the page's frame is sized instead.
RESIZE = """
const [width, height] = arguments;
gBrowser.selectedBrowser.style.cssText = `width: ${width}px; height: ${height}px`;
"""
FORGET = """
const { CLEAR_DOM_STORAGES, CLEAR_ALL_CACHES } = Ci.nsIClearDataService;
return new Promise((done) =>
    Services.clearData.deleteData(CLEAR_DOM_STORAGES | CLEAR_ALL_CACHES, done));
"""
TAKE_DOWNLOAD = """
return Downloads.getList(Downloads.ALL).then(async (list) => {
    const saved = (await list.getAll()).find((one) => one.succeeded);
    if (saved) await list.remove(saved);
    return saved?.target.path ?? null;
});
"""


class Firefox(Engine):
    name = "firefox"

    def _start(self, stack: ExitStack) -> None:
        with warnings.catch_warnings(action="ignore"):
            from marionette_driver.marionette import Marionette

        program = find_firefox()
        assert program, "Firefox is not installed. `make test-all` installs it."
        preferences = PREFERENCES | {"browser.download.dir": str(self.folder / "downloads")}
        # Pages may read the one font that conftest.py gives every browser.
        fonts = Path(os.environ["FONTCONFIG_FILE"]).parent
        preferences["security.sandbox.content.read_path_whitelist"] = f"{fonts}/"
        (self.folder / "downloads").mkdir()
        (self.folder / "user.js").write_text(
            "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in preferences.items())
        )
        flags = ["--headless", "--no-remote", "--marionette", "--remote-allow-system-access"]
        process = subprocess.Popen(
            [program, *flags, "--profile", self.folder],
            # Without the second, a release build ignores "services.settings.server".
            env=os.environ
            | {"MOZ_CRASHREPORTER_DISABLE": "1", "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        stack.enter_context(process)
        stack.callback(process.terminate)
        port_file = self.folder / "MarionetteActivePort"
        port = poll(lambda: port_file.exists() and port_file.read_text(), "Firefox to start")
        self._driver = Marionette("127.0.0.1", int(port))
        self._driver.start_session()
        stack.callback(self._driver.delete_session)
        self._driver.timeout.script = PATIENCE
        self._driver.set_window_rect(width=2000, height=1400)

    def _in_firefox(self, script: str, *arguments: Any) -> Any:
        """Run a script in Firefox's own window, not in the page."""
        with self._driver.using_context("chrome"):
            return self._driver.execute_script(script, arguments)

    def _forget(self) -> None:
        self._load("about:blank")
        self._in_firefox(FORGET)

    def _load(self, url: str) -> None:
        self._driver.navigate(url)

    def _evaluate(self, promise: str) -> str:
        return self._driver.execute_script(f"return {promise}", sandbox=None)

    def _resize(self, width: int, height: int) -> None:
        self._in_firefox(RESIZE, width, height)

    def screenshot(self) -> bytes:
        return self._driver.screenshot(format="binary", full=False)

    def print_pdf(self, paper: tuple[float, float] = LETTER) -> bytes:
        file = self.folder / "printed.pdf"
        file.unlink(missing_ok=True)
        self._in_firefox(PRINT, str(file), *paper)
        poll(lambda: file.exists() and b"%%EOF" in file.read_bytes()[-32:], "the printed file")
        return file.read_bytes()

    def download(self, selector: str) -> Download:
        self.click(selector)
        file = Path(poll(lambda: self._in_firefox(TAKE_DOWNLOAD), "a download"))
        # Moved away, or the next file of this name would be given another.
        return Download(file.name, Path(shutil.move(file, self.folder / "saved")).read_bytes())
