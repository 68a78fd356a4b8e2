"""Which of a computer's commands can be taken now. Most pucks never load this, or `commands`."""

from . import commands, protocol
from .device import Device

_LONGEST_REFUSAL = 255


class RemoteControl:
    def __init__(self, device: Device, line: protocol.Line) -> None:
        self.stirred = False  # whether the last command left the device in need of a step
        self._device, self._line = device, line

    def take_back(self, now: int) -> bool:
        return commands.take_back(self._device, now)

    def obey(self, command: "tuple[str, ...]", now: int) -> str:
        """What `Line.glance` made of a line. Returns why not, or nothing."""
        device, mode, state = self._device, self._device.mode, self._device.mode.state
        self.stirred = False
        if command[0] == "do" and not (device.at_rest or any(state.actions)):
            return protocol.BUSY
        if command is protocol.SOME_DO and not device.at_rest:  # an action may cut a sound short
            return protocol.NOT_NOW
        if command is protocol.SOME_OTHER and not device.is_calm():
            return protocol.BUSY
        is_ready_made = command not in protocol.UNSPLIT
        command = command if is_ready_made else self._line.split()
        if refusal := commands.obey(device, command, now):
            return refusal if is_ready_made else refusal[:_LONGEST_REFUSAL]
        if device.mode is not mode:
            self._line.learn_actions(device.mode)
        # A step for nothing could get in the way of a cue.
        has_moved = device.mode is not mode or mode.state is not state
        self.stirred = has_moved or not is_ready_made or command[0] == "do"
        return ""
