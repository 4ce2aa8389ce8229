from xml.etree import ElementTree

from keycade.cli import main


def test_the_table_gives_physical_pins(capsys):
    assert main(["wiring", "--board", "pico_lcd1602"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {
        "Keypad row 1 GP2 pin 4",
        "Keypad row 4 GP5 pin 7",
        "Keypad column 1 GP6 pin 9",
        "Display SDA, by shifter GP16 pin 21",
        "Display VCC VBUS pin 40",
        "Piezo + GP15 pin 20",
    } <= set(lines)


def test_a_board_file_is_drawn_and_its_name_stays_text(tmp_path, capsys):
    board, picture = tmp_path / "a&b.py", tmp_path / "out.svg"
    board.write_text('DISPLAY = "tm1637"\nDIO = 28\nPIEZO = None')
    assert main(["wiring", "--board", str(board), "--svg", str(picture)]) == 0
    assert "GP28  pin 34" in capsys.readouterr().out
    words = " ".join(ElementTree.parse(picture).getroot().itertext())
    assert "a&b.py" in words
    assert "Display DIO" in words
    assert "Piezo" not in words


def test_the_macropad_has_nothing_to_wire(tmp_path, capsys):
    assert main(["wiring", "--board", "macropad", "--svg", str(tmp_path / "out.svg")]) == 0
    assert "nothing to wire" in capsys.readouterr().out
    assert "nothing to wire" in (tmp_path / "out.svg").read_text()
