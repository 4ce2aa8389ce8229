"""Installing on temporary drives. tests/device installs through mpremote on the emulated Pico."""

import errno
import json
import sys
from types import SimpleNamespace

import pytest

from keycade.cli import main
from keycade.install import finding
from keycade.install.folder import Drive
from tests.tools.test_bundle import bundle, contents

BOOT_NOTE = "Adafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico with rp2040\r\n"


@pytest.fixture
def drive(tmp_path):
    root = tmp_path / "CIRCUITPY"
    root.mkdir()
    (root / "boot_out.txt").write_text(BOOT_NOTE)
    return root


@pytest.fixture
def plug_in(monkeypatch):
    def plug(drives=(), ports=()):
        mounts = [SimpleNamespace(mountpoint=str(each)) for each in drives]
        serial = [SimpleNamespace(device=name, vid=vid, pid=pid) for name, vid, pid in ports]
        monkeypatch.setattr(finding.psutil, "disk_partitions", lambda: mounts)
        monkeypatch.setattr(finding, "comports", lambda: serial)

    return plug


def flash(drive, board="pico_max7219"):
    return main(["flash", "--board", board, "--drive", str(drive)])


def test_the_drive_is_found_and_gets_the_bundle(drive, plug_in, tmp_path):
    plug_in([tmp_path, drive], [("/dev/modem", 0x1234, 1), ("/dev/pico2", 0x2E8A, 0x000B)])
    assert main(["flash", "--board", "pico_ssd1306"]) == 0
    bundle(tmp_path / "out", "pico_ssd1306", "circuitpython")
    (drive / "boot_out.txt").unlink()
    assert contents(drive) == contents(tmp_path / "out")


def test_it_asks_which_display_is_wired(drive, monkeypatch):
    answers = iter(["", "99", "pico_tm1637"])
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    assert main(["flash", "--drive", str(drive)]) == 0
    assert "pico_tm1637" in (drive / "code.py").read_text()


def test_the_users_files_are_backed_up_or_left_alone(drive, user_data, capsys):
    for name in ("code.py", "code.txt", "notes.txt"):
        (drive / name).write_text(f"my {name}")
    assert flash(drive) == 0
    (drive / "boards" / "pico_max7219.py").write_text("my pins")
    assert flash(drive, "pico_tm1637") == 0
    saved = [path for path in user_data.rglob("*") if path.is_file()]
    assert sorted(path.read_text() for path in saved) == ["my code.py", "my code.txt", "my pins"]
    printed = capsys.readouterr().out
    assert all(str(path) in printed for path in saved)
    assert (drive / "notes.txt").read_text() == "my notes.txt"
    assert not (drive / "code.txt").exists()


def test_an_install_cut_short_cannot_run_and_is_repaired(drive, tmp_path, monkeypatch):
    real_write = Drive.write
    bundle(tmp_path / "whole", "pico_max7219")
    whole = contents(tmp_path / "whole") | {"boot_out.txt": BOOT_NOTE.encode()}
    for allowed in (0, 1, 2):
        assert flash(drive, "pico_ssd1306") == 0
        writes = iter(range(allowed))

        def write(self, path, content, writes=writes):
            if next(writes, None) is None:
                real_write(self, path, content[:5] if path != "code.py" else b"")
                raise OSError(errno.ENOSPC, "No space left on device")
            real_write(self, path, content)

        with monkeypatch.context() as patch:
            patch.setattr(Drive, "write", write)
            assert flash(drive) == 1
        assert not contents(drive).get("code.py")
        assert flash(drive) == 0
        assert contents(drive) == whole


def test_a_manifest_cannot_point_outside_the_drive(drive, tmp_path):
    (tmp_path / "precious").write_text("mine")
    listed = {"../precious": "", str(tmp_path / "precious"): ""}
    (drive / "keycade.json").write_text(json.dumps({"files": listed}))
    assert flash(drive) == 0
    assert (tmp_path / "precious").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--drive {tmp}/absent", "is not a folder"),
        ("--drive {tmp}", "not a CIRCUITPY drive"),
        ("--drive {drive} --runtime micropython", "MicroPython with --port"),
        ("--port {tmp}/absent", "cannot open"),
        ("", "more than one board"),
    ],
)
def test_a_wrong_place_gets_one_line(drive, tmp_path, plug_in, capsys, arguments, message):
    plug_in([drive], [("/dev/pico", 0x2E8A, 0x0005)])
    given = [each.format(tmp=tmp_path, drive=drive) for each in arguments.split()]
    assert main(["flash", "--board", "pico_tm1637", *given]) == 2
    error = capsys.readouterr().err
    assert message in error
    assert error.count("\n") == 1
    assert list(contents(drive)) == ["boot_out.txt"]


def test_no_board_and_an_old_runtime_are_refused(drive, plug_in, capsys):
    plug_in()
    assert main(["flash"]) == 2
    assert "no Pico" in capsys.readouterr().err
    (drive / "boot_out.txt").write_text(BOOT_NOTE.replace("10.2.1", "9.2.4"))
    assert flash(drive) == 2
    assert "9.2.5 or newer" in capsys.readouterr().err
