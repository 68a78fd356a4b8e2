"""Whatever the button does, however late the driver is, and wherever the ticks wrap."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from ringleader.kit import sounds
from ringleader.modes.timer import BELL
from ringleader.rules.dial import MAX_PLAYERS
from tests.firmware.table import TICKS_PERIOD, Table

durations = st.one_of(
    st.integers(0, 30),
    st.integers(0, 4000),
    st.builds(lambda seconds, off: seconds * 1000 + off, st.integers(1, 10), st.integers(-4, 4)),
)


class AnyButton(RuleBasedStateMachine):
    @initialize(
        before_wrap=st.integers(1, 40_000),
        game=st.sampled_from(["timer", "timer", "spinner"]),
        leds=st.sampled_from([12, 16, 24]),
    )
    def power_on(self, before_wrap, game, leds):
        self.table = Table(first_tick=TICKS_PERIOD - before_wrap, game=game, leds=leds, light="high").wait(0)
        self.lateness = 0

    @rule(pressed=st.booleans(), ms=durations)
    def set_button(self, pressed, ms):
        self.table.button(pressed).wait(ms)

    @rule(ms=durations, then=durations)
    def press(self, ms, then):
        self.table.press(ms).wait(then)

    @rule(levels=st.lists(st.booleans(), max_size=30))
    def chatter(self, levels):
        for level in levels:
            self.table.button(level).wait(1)

    @rule(ms=durations)
    def come_back_late(self, ms):
        self.table.stall(ms)
        self.lateness = max(self.lateness, ms)

    def rounds(self):
        found = []
        for ms, name, a, _ in self.table.events:
            if (name, a) == ("beep", 1):
                found.append([])
            if name in ("beep", "ding", "buzz", "round over", "cancelled"):
                found[-1].append((ms, name, a))
        return found

    @invariant()
    def a_running_round_makes_the_tone_that_is_due(self):
        device = self.table.device
        if not device.at_rest and device.mode.spec == "timer" and device.settings.sound == "loud":
            start = self.rounds()[-1][0][0]
            elapsed = self.table.ms - start
            cues = {0: sounds.BEEP, 1000: sounds.BEEP, 2000: sounds.BEEP, 3000: BELL}
            cues |= {ms - start: sounds.BUZZ for ms, name, _ in self.rounds()[-1] if name == "buzz"}
            due = (0, 0)
            for begins, sound in cues.items():
                for ms, hz, duty in sound:
                    if begins <= elapsed < begins + ms:
                        due = (hz, duty)
                    begins += ms
            assert (device.voice.hz, device.voice.duty) == due

    @invariant()
    def nothing_overdraws_or_saves_in_a_sound(self):
        assert self.table.device.ring.milliamps() <= 200
        for saved_at, _ in self.table.saves:
            assert not any(begins < saved_at < ends for begins, ends in self.table.sounds())

    @invariant()
    def nobody_gets_a_taken_colour(self):
        taken = []
        for name, _, colour in self.table.heard("players chosen", "colour"):
            taken = [*taken, colour] if name == "colour" else []
            assert len(set(taken)) == len(taken) <= MAX_PLAYERS

    def teardown(self):
        if not hasattr(self, "table"):
            return
        self.table.button(False).wait(30_000)
        assert self.table.device.at_rest
        assert self.table.device.voice.duty == 0
        for cues in self.rounds():
            start = cues[0][0]
            buzz = 3000 + 1000 * next((seconds for _, name, seconds in cues if name == "ding"), 0)
            plan = [(0, "beep"), (1000, "beep"), (2000, "beep"), (3000, "ding"), (buzz, "buzz")]
            plan += [(ms - start + 1000, "round over") for ms, name, _ in cues if name == "buzz"]
            if cues[-1][1] == "cancelled":
                cues.pop()
                plan = plan[: min(len(cues), 4)]
            for (ms, name, _), (due, expected) in zip(cues, plan, strict=True):
                assert name == expected
                assert 0 <= ms - start - due <= self.lateness


TestAnyButton = AnyButton.TestCase
TestAnyButton.settings = settings(max_examples=120, stateful_step_count=30)
