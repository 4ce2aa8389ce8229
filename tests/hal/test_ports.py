"""Both ports, against strict fakes of their runtimes' hardware modules."""

import pytest

from firmware.main import run
from firmware.sound import CUES
from hal.drivers.lcd1602 import Lcd1602
from host_sim import Simulator
from host_sim.dots import dots


def test_a_round_looks_and_sounds_as_it_does_in_the_simulator(device, board):
    pico, sim = device(board), Simulator(board, seed=7)
    pico.boot(deal=7)
    for key in "#58":
        assert dots(pico.circuit.chip.face()) == dots(sim.face)
        pico.press(key)
        sim.press(key)
    pico.run(1500)
    assert pico.console.result() == sim.result == "win"
    assert pico.circuit.tones[-7:] == list(CUES["record"][::2])
    assert pico.circuit.hertz == 0


def test_taps_during_a_stall_all_arrive_in_order(device):
    pico = device()
    port = pico.new_port()
    pico.press("123456789*0#55", passing=pico.circuit.advance)
    assert port.keys() == "123456789*0#55"


def test_three_corners_give_no_ghost_and_no_fight(device):
    pico = device()
    port = pico.new_port()
    for key in "314":
        pico.circuit.keypad.set(key, True)
        pico.circuit.advance(30)
    assert port.keys() == "31"


def test_nothing_stays_held_after_the_queue_overflows(device):
    pico = device()
    port, circuit = pico.new_port(), pico.circuit
    for key in "12":
        circuit.keypad.set(key, True)
    for scan in range(400):
        circuit.keypad.set("9", scan % 2 == 0)
        circuit.advance(1)
    for key in "12":
        circuit.keypad.set(key, False)
    for _ in range(2):
        circuit.advance(30)
        port.keys()
    pico.press("195", passing=circuit.advance)
    assert port.keys() == "195"


def test_a_key_held_at_power_on_counts_once(device):
    pico = device()
    pico.circuit.keypad.set("5", True)
    port = pico.new_port()
    pico.press("56", passing=pico.circuit.advance)
    assert port.keys() == "56"


def test_waiting_ends_at_first_contact(device):
    pico = device()
    port, circuit = pico.new_port(), pico.circuit
    start = circuit.now
    port.wait(500)
    assert circuit.now - start == 500
    circuit.keypad.set("8", True)
    port.wait(500)
    assert (circuit.now - start, port.keys()) == (501, "8")


def test_ctrl_c_during_a_tune_exits_in_silence(device):
    pico = device()
    circuit = pico.circuit
    circuit.keypad.set("#", True)
    circuit.interrupt_at = circuit.now + 20
    with pytest.raises(KeyboardInterrupt):
        run(pico.new_port(), {})
    assert circuit.tones
    assert (circuit.hertz, circuit.every_ms) == (0, [])


@pytest.mark.parametrize(("board", "address"), [("pico_lcd1602", 0x3F), ("pico_ssd1306", 0x3D)])
def test_a_display_is_found_at_its_other_address(device, board, address):
    pico = device(board)
    pico.circuit.chip.address = address
    pico.boot()
    assert dots(pico.circuit.chip.face()) == dots(Simulator(board).face)


def test_a_missing_display_is_named_with_its_pins(device):
    pico = device("pico_lcd1602")
    pico.circuit.chip.address = 0x3C
    with pytest.raises(OSError, match=r"0x27 or 0x3f.*GP16.*GP17"):
        pico.boot()


@pytest.mark.parametrize("runtime", ["circuitpython"])
def test_the_oled_survives_reloads_which_leave_its_pins_claimed(device):
    pico = device("pico_ssd1306")
    for _ in range(3):
        pico.boot()
        pico.port.close()
    assert dots(pico.circuit.chip.face()) == dots(Simulator("pico_ssd1306").face)


@pytest.mark.parametrize("stray_nibble", [None, *range(0, 256, 16)])
def test_the_lcd_starts_from_half_way_through_a_byte(stray_nibble):
    sim = Simulator("pico_lcd1602", "flip")
    sim.port.chip.high_nibble = stray_nibble
    Lcd1602(sim.port).show(("Hello".ljust(16), "again".ljust(16)), [])
    assert [line.rstrip() for line in sim.face.lines] == [b"Hello", b"again"]
