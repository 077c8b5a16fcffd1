"""Following what a device shows, saving it as frames, and laying those out on contact sheets."""

import asyncio
import base64
import json
import time
from collections import Counter, defaultdict
from itertools import count

from PIL import Image, ImageDraw, ImageFont

ENTRANCE_SECONDS = 0.45
LONG_ENTRANCE_SECONDS = 1.2
"""Of what comes to rest within this time, only the frame at rest is kept."""
CAPTURE_SECONDS = 3
MOST_SHEETS = 12
SHEETS = {"tv": (3, 3, 640, 360), "phone": (6, 2, 312, 592)}
"""For each screen: columns, rows, and a frame's width and height."""
GAP, CAPTION = 8, 28

_REPORT_CHANGES = """(read) => {
  const report = () => {
    const html = document.body?.innerHTML.replace(/ ?unsettled| class="(unsettled)?"/g, "") ?? "";
    const classes = [...document.querySelectorAll("main, main *")].flatMap((e) => [...e.classList]);
    const lasting = classes.filter((name) => !/unsettled|hue-|\\d/.test(name));
    const now = JSON.stringify({
      ...read(),
      hash: [...html].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0),
      layout: [...new Set(lasting)].sort().join(" "),
      is_moving: document.getAnimations().some(
        (each) => each.playState === "running" && each.effect.getTiming().iterations < Infinity),
    });
    if (now !== last) reportScreen((last = now));
  };
  let last;
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(report).observe(document, changes);
  for (const type of ["animationend", "transitionend"]) addEventListener(type, report, true);
}"""


class Screen:
    """A device's screen, whose page reports each change, so that nothing has to poll it."""

    def __init__(self, name, device):
        self.name, self.device = name, device
        self.now = {}
        self.frames = {}

    async def follow(self, reader):
        """Keep in `now` what a function in the page returns. Call it before the first visit."""
        await self.device.page.expose_function("reportScreen", self._on_report)
        await self.device.page.add_init_script(f"({_REPORT_CHANGES})({reader})")
        return self

    async def save_frames(self, folder, began):
        """Save whatever outlasts its entrance, and again if it was still moving. Never returns."""
        devtools = await self.device.page.context.new_cdp_session(self.device.page)
        seen = saved = None
        seen_at, was_moving = 0, False
        while True:
            await asyncio.sleep(0.02)
            now, at = self.now, time.monotonic()
            if now.get("hash") != seen:
                seen, seen_at = now["hash"], at
            has_come_to_rest = was_moving and not now["is_moving"]
            if at - seen_at >= ENTRANCE_SECONDS and (seen != saved or has_come_to_rest):
                try:
                    async with asyncio.timeout(CAPTURE_SECONDS):
                        shot = await devtools.send("Page.captureScreenshot", {"format": "jpeg"})
                except TimeoutError:  # One that is asked for as the page navigates never comes.
                    continue
                if seen == saved and at - seen_at < LONG_ENTRANCE_SECONDS:
                    self.frames.popitem()[0].unlink()
                saved, was_moving = seen, now["is_moving"]
                path = folder / f"{at - began:06.1f}-{self.name}.jpg"
                path.write_bytes(base64.b64decode(shot["data"]))
                self.frames[path] = now["layout"], was_moving

    def save_sheets(self, folder):
        columns, rows, width, height = SHEETS[self.name]
        paths = with_fewer_repeats(self.frames, MOST_SHEETS * columns * rows)
        across, down = width + GAP, height + CAPTION + GAP
        font = ImageFont.load_default(20)
        for number, first in enumerate(range(0, len(paths), columns * rows), 1):
            sheet = Image.new("RGB", (columns * across + GAP, rows * down + GAP), "#333")
            for place, path in enumerate(paths[first : first + columns * rows]):
                x, y = GAP + place % columns * across, GAP + place // columns * down
                with Image.open(path) as frame:
                    sheet.paste(frame.resize((width, height)), (x, y))
                ImageDraw.Draw(sheet).text((x, y + height + 2), path.stem, "white", font)
            sheet.save(folder / f"{self.name}-{number:02}.png")

    def _on_report(self, report):
        self.now = json.loads(report)


def with_fewer_repeats(frames, most):
    """The frames' paths, with only so many of each layout that they fit, and always the first."""
    totals = Counter(frames.values()).values()
    fitting = (n for n in range(len(frames), 0, -1) if sum(min(n, each) for each in totals) <= most)
    repeats, counters = next(fitting, 1), defaultdict(count)
    return [path for path, layout in frames.items() if next(counters[layout]) < repeats]
