"""Adafruit MacroPad RP2040, with CircuitPython"""

DISPLAY = "sh1106"
SCK = 26
MOSI = 27
SELECT = 22
DC = 24
RESET = 23

KEY_PINS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
KEYPAD_LEGEND = "phone"
KEY_LIGHTS = 19
PIEZO = 16
SPEAKER_ENABLE = 14
