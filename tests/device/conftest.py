import pytest

from emulator.images import CIRCUITPYTHON_10, MICROPYTHON_1, ImageMissingError


@pytest.fixture(params=[CIRCUITPYTHON_10, MICROPYTHON_1], ids=lambda image: image.runtime.name)
def image(request):
    try:
        request.param.path()
    except ImageMissingError as error:
        pytest.skip(str(error))
    return request.param
