"""Run this file as a module to write a fixture for a new format version. Old ones must stay."""

import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware.saves import writer
from firmware.saves.log import HEADER_BYTES, VERSION, WORDS, Log
from hal import file_storage
from hal.nvm_storage import NvmStorage
from host_sim import Simulator
from host_sim.chips.nvm import Nvm, PowerCut
from host_sim.choices import check_start, game_names
from tests.helpers import choose, current, next_round, shows, win_unaided

FIXTURES = Path(__file__).parent.parent / "data" / "saves"
HALF_A_ROUND = {
    "codebreaker": "123#45",
    "music": "#1305",
    "magician": "10",
    "maze": "2468",
    "notone": "5",
}


def cut_power(sim):
    sim.wait(2000)
    sim.power_cycle()


def booted_from(content):
    sim = Simulator()
    sim.nvm = Nvm(content)
    sim.power_cycle()
    return sim


def well_used():
    """Flip won once, the sound off, and a round left half played in every game."""
    sim = Simulator(seed=7, options={"sound": "off"})
    sim.press("#")
    win_unaided(sim)
    next_round(sim)
    for game in game_names():
        sim.press(HALF_A_ROUND.get(game, "05"))
        sim.wait(2000)
        sim.press("**6#" if game != game_names()[-1] else "**66#")
    sim.wait(2000)
    return sim


def play_flip(sim, chance):
    """One key, which is followed by one save."""
    sim.press("#" if sim.result else chance.choice([current(sim).game.hint()] * 9 + ["0"]))
    sim.wait(2000)


@pytest.mark.parametrize("game", game_names())
def test_every_game_carries_on_after_a_power_cut_as_if_there_had_been_none(game):
    chance = random.Random(game)
    steady, cut = (Simulator(game=game, seed=3) for _ in range(2))
    for _ in range(25):
        keys = "".join(chance.choices("123456789#", k=2))
        for sim in (steady, cut):
            sim.press(keys)
            sim.wait(2000)
            sim.press("*")
            sim.wait(2000)
        if steady.result or current(steady).game.result:
            break
        cut.power_cycle()
        if not current(cut).game.TIMED:  # which starts again paused
            cut.press("*")
        for sim in (steady, cut):
            sim.press("#")
            sim.hold("")
        assert current(cut).game.state() == current(steady).game.state()
        assert not cut.crashes


def test_scores_settings_options_the_iq_and_the_tune_survive():
    sim = Simulator(game="iq", options={"start": "XX.OO...."})
    sim.press("3**")
    for entry in ("Settings", "Sound"):
        choose(sim, entry)
    sim.press("*")
    choose(sim, "Music")
    sim.press("#135#**")
    cut_power(sim)
    assert sim.view.lines[0] == "Flip"
    assert sim.console.profile.settings["sound"] == "off"
    assert sim.console.profile.section("music")["otune"] == "135"
    choose(sim, "IQ")
    assert (sim.result, sim.text[1]) == ("win", "IQ 6  #=New")
    sim.press("*4#")
    assert sim.view.lines == ("Played 1", "Won 1")


def test_booting_and_waiting_write_nothing(board):
    sim = Simulator(board, "moles", 1)
    sim.wait(30_000)
    assert sim.nvm.writes == 0
    sim.press("**")
    cut_power(sim)
    writes = sim.nvm.writes
    sim.press("64")
    cut_power(sim)
    assert sim.nvm.writes == writes == 1


def test_start_options_hold_until_the_first_save_and_again_after_a_new_install():
    sim = Simulator(game="flip", seed=7, options={"level": 5})
    dealt = sim.cells
    cut_power(sim)
    assert sim.cells == dealt
    sim.press("**")
    cut_power(sim)
    assert sim.cells is None
    sim._start = check_start("flip", 8, {"level": 3}).wanted
    sim.power_cycle()
    assert sim.cells == Simulator(game="flip", seed=8, options={"level": 3}).cells


def test_a_cut_at_any_byte_of_any_append_leaves_the_old_save_or_the_new():
    sim, chance, appends = Simulator(game="flip", seed=1), random.Random(1), 0
    while sim.nvm.erases < 2:
        before, erases = bytes(sim.nvm.content), sim.nvm.erases
        play_flip(sim, chance)
        after = bytes(sim.nvm.content)
        old, new = Log(before), Log(after)
        assert new.sections == sim.console.profile.log.sections
        if sim.nvm.erases > erases:
            continue
        for length in range(old.end, new.end):
            nvm = Nvm(before)
            nvm.bytes_until_cut = length - old.end
            with pytest.raises(PowerCut):
                writer.save(Log(before), NvmStorage(nvm), new.sections, afresh=False)
            nvm.bytes_until_cut = None
            torn = Log(bytes(nvm.content))
            assert torn.sections in (old.sections, new.sections)
            if appends % 20 == 1:  # and the next save steps over what was torn
                writer.save(torn, NvmStorage(nvm), new.sections, afresh=False)
                assert (Log(bytes(nvm.content)).sections, nvm.erases) == (new.sections, 0)
        appends += 1
    assert appends > 400


def test_a_cut_inside_an_erase_loses_whole_sections_and_no_more():
    sections = well_used().console.profile.log.sections
    whole = writer._whole(sections, Nvm.SIZE)
    for length in range(len(whole)):
        loaded = Log(bytes(Nvm(whole[:length]).content)).sections
        assert all(loaded[name] == sections[name] for name in loaded)


@pytest.mark.parametrize(
    "start", [lambda: Simulator(game="flip", seed=1), well_used], ids=["new", "well used"]
)
def test_flip_erases_less_than_once_in_200_saves_and_only_just_after_a_deal(start):
    sim, chance = start(), random.Random(2)
    saves_at_erase = []
    while len(saves_at_erase) < 5:
        was_over = sim.result
        play_flip(sim, chance)
        if sim.nvm.erases > len(saves_at_erase):
            assert was_over
            saves_at_erase.append(sim.nvm.writes)
    print(saves_at_erase)
    assert (saves_at_erase[-1] - saves_at_erase[0]) / 4 >= 200


def test_no_random_or_damaged_store_stops_a_boot_or_turns_saving_off():
    chance, good = random.Random(3), (FIXTURES / f"version_{VERSION}.bin").read_bytes()
    sim = Simulator()
    for trial in range(10_000):
        content = bytearray(good)
        if trial % 4 == 0:
            content[HEADER_BYTES * (trial % 8 > 0) :] = chance.randbytes(chance.randrange(4000))
        for _ in range(chance.choice((1, 1, 1, 20)) if trial % 4 else 0):
            content[chance.randrange(3 * (trial % 16 != 1), len(good))] ^= 1 << chance.randrange(8)
        sim.nvm = Nvm(bytes(content))
        sim.power_cycle()
        assert not sim.crashes
        if trial % 10 == 0:
            sim.console.profile.settings["brightness"] = 5
            sim.console.save()
            assert Log(bytes(sim.nvm.content)).sections["settings"]["obrightness"] == 5


def test_one_flipped_bit_in_the_header_loses_nothing():
    good = (FIXTURES / f"version_{VERSION}.bin").read_bytes()
    for bit in range(8 * HEADER_BYTES):
        content = bytearray(good)
        content[bit // 8] ^= 1 << bit % 8
        assert Log(bytes(content)).sections == Log(good).sections


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_save_of_every_version_opens_whole(version):
    sim = booted_from((FIXTURES / f"version_{version}.bin").read_bytes())
    assert sim.console.profile.settings["sound"] == "off"
    assert (sim.console.screens[1].title, sim.console.profile.record.results) == (
        "Flip",
        {"win": 1},
    )
    shown = []
    for _ in game_names():
        shown.append(f"{current(sim).deal} {current(sim).game.view('').grid}")
        sim.press("*#" if len(sim.console.screens) == 2 else "#")
        sim.press("5#")
        sim.wait(3000)
        sim.press("**6#")
    assert not sim.crashes
    assert shown == (FIXTURES / f"version_{version}.txt").read_text().splitlines()


def test_a_newer_save_is_left_alone_until_the_player_erases_it():
    newer = bytes([VERSION + 1] * 3) + b"Keycade and whatever follows"
    sim = booted_from(newer)
    assert shows(sim, "Save is newer")
    sim.press("##5**")
    sim.wait(5000)
    assert sim.nvm.writes == 0
    for entry in ("Settings", "Erase", "Erase all? Yes"):
        choose(sim, entry)
    cut_power(sim)
    assert sim.console.profile.log.ours


def test_if_storage_fails_play_goes_on_and_the_player_is_told_once(tmp_path):
    sim, told = Simulator(game="flip", seed=7, saves=tmp_path / "gone" / "save"), 0
    for key in "058":
        sim.press(key)
        sim.wait(2000)
        told += shows(sim, "Cannot save")
        sim.wait(5000)
    assert (told, sim.result, len(sim.port.serial)) == (1, "win", 1)


def test_ctrl_c_in_a_file_save_leaves_the_last_one(tmp_path, monkeypatch):
    def interrupted(path, mode):
        Path(path).write_bytes(b"half")
        raise KeyboardInterrupt

    sim = Simulator(game="flip", seed=7, saves=tmp_path / "save")
    sim.press("5")
    cut_power(sim)
    saved = sim.cells
    sim.press("8")
    with monkeypatch.context() as patch:
        patch.setattr(file_storage, "open", interrupted, raising=False)
        with pytest.raises(KeyboardInterrupt):
            sim.wait(2000)
    sim.power_cycle()
    assert sim.cells == saved


SCALARS = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.text()
    | st.binary()
    | st.sampled_from(WORDS.split())
)
VALUES = st.recursive(
    SCALARS | st.floats(allow_nan=False) | st.sets(st.integers()),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)
SECTIONS = st.dictionaries(st.text().map("s".__add__), VALUES, max_size=4)


@given(st.lists(st.dictionaries(st.sampled_from(["flip", "my game"]), SECTIONS), max_size=4))
def test_any_plain_data_comes_back_as_it_was_saved(saves):
    nvm, log, expected = Nvm(), Log(b""), {}
    for changed in saves:
        writer.save(log, NvmStorage(nvm), changed, afresh=False)
        expected |= changed
        assert Log(bytes(nvm.content)).sections == expected


if __name__ == "__main__":
    used = well_used()
    (FIXTURES / f"version_{VERSION}.bin").write_bytes(used.nvm.content.rstrip(b"\xff"))
    rounds = []
    for _ in game_names():
        rounds.append(f"{current(used).deal} {current(used).game.view('').grid}\n")
        used.press("**6#" if len(used.console.screens) == 2 else "*6#")
    (FIXTURES / f"version_{VERSION}.txt").write_text("".join(rounds))
