"""The events that belong to no one mode. The comments give a and b; unused ones are 0."""

MODE = "mode"  # its spec, or "menu"
PRESS = "press"
RELEASE = "release"  # the gesture's name
SLEEP = "sleep"
WAKE = "wake"
CRASHED = "crashed"  # the error's class
MENU_ITEM = "menu item"  # its slot, from 0
MENU_RESTART = "menu restart"  # the menu offers to start a paused clock afresh
MENU_GAME = "menu game"  # the menu offers a game that no slot leads back to: its spec
KEPT = "kept"  # how many games are now on flash
SETTING = "setting"  # key, new value

BUZZ = "buzz"
CANCELLED = "cancelled"  # 1 if the ding had sounded
STARTED = "started"  # milliseconds to run; 0 if they are a secret
PAUSED = "paused"  # milliseconds left, seat
RESUMED = "resumed"  # the same
WARNING = "warning"  # the same
TURN = "turn"  # seat from 0, that player's milliseconds
TURNING = "turning"
SHUFFLED = "shuffled"  # outcomes in the deck
