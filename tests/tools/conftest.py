from types import SimpleNamespace

import pytest

from keycade.install import finding

BOOT_NOTE = "Adafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico with rp2040\r\n"


@pytest.fixture
def drive(tmp_path):
    root = tmp_path / "CIRCUITPY"
    root.mkdir()
    (root / "boot_out.txt").write_text(BOOT_NOTE)
    return root


@pytest.fixture(autouse=True)
def plug_in(monkeypatch):
    """Stands in for the computer's drives and ports, so that no test can touch a real board."""

    def plug(drives=(), ports=()):
        mounts = [SimpleNamespace(mountpoint=str(each)) for each in drives]
        serial = [SimpleNamespace(device=name, vid=vid, pid=pid) for name, vid, pid in ports]
        monkeypatch.setattr(finding.psutil, "disk_partitions", lambda: mounts)
        monkeypatch.setattr(finding, "comports", lambda: serial)

    plug()
    return plug
