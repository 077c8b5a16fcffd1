"""Any photo or drawing becomes a small, upright picture that tells nothing but what it shows."""

import random

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from sobremesa.decks import limits
from sobremesa.decks.errors import DeckError
from sobremesa.decks.pictures.preparing import prepare
from tests.kit import pictures
from tests.kit.pictures import assert_upright_and_bare, opened, saved


def refusal(data):
    with pytest.raises(DeckError) as caught:
        prepare(data)
    return caught.value.code


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF"])
@pytest.mark.parametrize("size", [(90, 60), (2000, 1500)])
def test_a_sideways_photo_is_turned_and_loses_its_location(kind, size):
    assert_upright_and_bare(prepare(pictures.sideways_photo(size, kind)))


def test_so_is_one_from_an_iphone():
    photo = pictures.SIDEWAYS_HEIC.read_bytes()
    assert b"SecretPhone" in photo
    assert_upright_and_bare(prepare(photo))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_even_pure_noise_is_made_small_enough(kind):
    prepared = prepare(saved(pictures.noise((2000, 1500)), kind))
    width, height = opened(prepared).size
    assert len(prepared) <= limits.PICTURE_BYTES
    assert width >= 600
    assert width / height == pytest.approx(4 / 3, abs=0.01)


def test_nothing_rides_along_in_a_small_file():
    image, text = Image.new("RGB", (20, 10), "red"), PngImagePlugin.PngInfo()
    text.add_text("Comment", "secret")
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for data in (
        saved(image, "JPEG", comment=b"secret"),
        saved(image, "JPEG", xmp=b"<x>secret</x>", icc_profile=srgb),
        saved(image, "JPEG") + b"secret",
        saved(image, "PNG", pnginfo=text),
        saved(image, "PNG") + b"secret",
        saved(image, "GIF", comment=b"secret"),
    ):
        prepared = prepare(data)
        assert b"secret" in data
        assert b"secret" not in prepared
        assert "icc_profile" not in opened(prepared).info


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF", "WEBP"])
def test_preparing_it_again_changes_nothing(kind):
    for size in ((30, 20), (1700, 300)):
        prepared = prepare(saved(pictures.noise(size), kind))
        assert prepare(prepared) == prepared


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0, 255)),
        ("I;16", 0x8000, "PNG", (128, 128, 128, 255)),
        ("1", 1, "PNG", (255, 255, 255, 255)),
        ("L", 90, "JPEG", (90, 90, 90, 255)),
        ("LA", (0, 0), "PNG", (255, 255, 255, 255)),
        ("RGBA", (0, 0, 0, 0), "WEBP", (255, 255, 255, 255)),
    ],
)
def test_odd_kinds_of_pixel_keep_their_look(mode, colour, kind, seen):
    prepared = prepare(saved(Image.new(mode, (1700, 8), colour), kind))
    assert opened(prepared).convert("RGBA").getpixel((5, 3)) == pytest.approx(seen, abs=3)


def test_an_animation_gives_its_first_frame():
    first, second = (Image.new("RGB", (8, 8), colour) for colour in ("red", "blue"))
    prepared = prepare(saved(first, "GIF", save_all=True, append_images=[second]))
    assert opened(prepared).getpixel((0, 0)) == (255, 0, 0)


def test_what_is_refused_and_why():
    assert refusal(b"") == "not_a_picture"
    assert refusal(b'<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>') == "not_a_picture"
    assert refusal(pictures.sideways_photo()[:3000]) == "bad_picture"
    assert refusal(pictures.claiming_to_be(50_000, 50_000)) == "too_many_pixels"
    assert refusal(bytes(limits.MAX_PICTURE_FILE_BYTES + 1)) == "picture_too_large"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF", "WEBP", "AVIF"])
def test_a_damaged_file_is_read_or_refused_and_never_crashes(kind):
    chance, outcomes = random.Random(kind), set()
    sound = pictures.sideways_photo((24, 16), kind)
    for _ in range(150):
        data = bytearray(sound)
        for _ in range(chance.randint(1, 3)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            outcomes.add(opened(prepare(bytes(data))).format)
        except DeckError as error:
            outcomes.add(error.code)
    assert outcomes <= {"JPEG", "PNG", "bad_picture", "not_a_picture", "too_many_pixels"}
    assert "bad_picture" in outcomes


def test_a_heic_file_that_crashes_its_decoder_is_only_refused():
    photo = pictures.SIDEWAYS_HEIC.read_bytes().replace(b"Exif", b"Ex\xff\xff", 1)
    assert refusal(photo) == "bad_picture"
    assert refusal(photo[:4] + b"ftypisom" + bytes(40)) == "not_a_picture"
