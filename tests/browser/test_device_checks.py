"""The checks that every browser test relies on do notice what they are for."""

import pytest

from tests.kit.server import eventually


@pytest.fixture
async def device(new_device):
    made = await (await new_device()).visit()
    yield made
    made.faults.clear()


@pytest.mark.parametrize("host", ["elsewhere.test", "localhost"])
@pytest.mark.parametrize("script", ["new Image().src = url", "location.href = url"])
async def test_n18_a_request_to_another_origin_is_a_fault(device, server, host, script):
    url = f"http://{host}:{server.port}/healthz"
    assert device.faults == []

    await device.page.evaluate(f"(url) => {{ {script}; }}", url)

    assert await eventually(lambda: [fault for fault in device.faults if url in fault])


async def test_axe_finds_a_button_with_no_name_and_text_that_cannot_be_read(device):
    await device.page.evaluate("""() => {
      const faint = Object.assign(document.createElement("p"), { textContent: "Faint" });
      Object.assign(faint.style, { color: "#888", background: "#777" });
      document.body.prepend(document.createElement("button"), faint);
    }""")

    found = {each.rsplit(": <", 1)[0] for each in await device.accessibility_problems()}

    assert found >= {"light: button-name", "light: color-contrast", "dark: color-contrast"}
