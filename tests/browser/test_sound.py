"""Sounds, and cards read aloud."""

from tests.kit.browser import TV

_COUNT_NOTES = """
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""
# The browsers that run the tests have no voice of their own.
LEND_VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const voices = [false, true].map((localService) => ({ lang: "en", localService }));
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => voice && spoken.push([text, voice.localService]);
"""


async def test_sounds_are_made_in_the_page_and_can_be_muted(guessing, new_device):
    phone = await new_device()
    await phone.page.add_init_script(_COUNT_NOTES)
    await phone.enter(guessing, guessing.seats[0])
    await phone.tap("[name=menu]")
    await phone.sees("dialog")
    await guessing.done(guessing.seats[1].move({"type": "guess", "option": 1}))
    await phone.shows(guessing.host.state["seq"])
    heard = await phone.page.evaluate("notes")
    assert heard > 0

    await phone.page.get_by_label("Sounds").uncheck()
    await guessing.done(guessing.seats[2].move({"type": "guess", "option": 1}))
    await phone.shows(guessing.host.state["seq"])
    assert await phone.page.evaluate("notes") == heard


async def test_the_tv_reads_a_card_once_with_a_voice_on_the_device(guessing, new_device):
    tv = await new_device(TV)
    await tv.page.add_init_script(LEND_VOICES)
    await (await tv.visit(f"tv/{guessing.code}")).tap("[name=menu]")
    await tv.page.get_by_label("Read aloud").check()
    await guessing.play_to("draw")
    await tv.sees(".bubble")
    await guessing.play_to("choose")
    await guessing.done(guessing.seats[1].move({"type": "choose", "option": 0}))
    await tv.shows(guessing.host.state["seq"])
    [_remark, (text, is_local)] = await tv.page.evaluate("spoken")
    assert text.startswith(guessing.host.view["card"]["text"])
    assert is_local
