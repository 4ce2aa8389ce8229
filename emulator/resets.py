"""rp2040py notes a write to RESETS and resets nothing, so I2C would stay in use after a reload."""

from rp2040py.peripherals import reset

from emulator.wires import Mcu


def honour_i2c_resets(mcu: Mcu) -> None:
    write = mcu.resets.write_uint32

    def write_and_reset(offset: int, value: int) -> None:
        write(offset, value)
        for bit, i2c in zip((reset.RESET_I2C0, reset.RESET_I2C1), mcu.i2c, strict=True):
            if offset == reset.RESET and value & bit:
                i2c.reset()

    mcu.resets.write_uint32 = write_and_reset
