"""People and their phones: the invitation, taking a seat, and the table's list of who sits where."""

from functools import cache, partial

import segno
from htpy import Node, b, button, div, form, h2, img, input, label, li, p, small, span, ul

from ringleader_host.base.errors import UserError

from .match import MAX_NAME, checked_name, listed
from .room import Room
from .screen import Browser, Dialog, Screen
from .seats import MOST_GUESTS

_ADVICE = "Phones must be on this computer’s Wi-Fi, and not a guest one. Let Python through its firewall."


def invitation(room: Room, screen: Screen) -> Node:
    if not room.addresses:
        return None

    def try_another() -> None:
        shown = room.addresses[0]
        room.invite()
        after = room.addresses.index(shown) + 1 if shown in room.addresses else 0
        room.addresses = room.addresses[after:] + room.addresses[:after]

    return div(".invitation")[
        img(src=_qr_code(room.link()), alt="The QR code of the phones’ address"),
        div[
            h2["Scan to join"],
            p("#link")[room.link()],
            p(".small")[_ADVICE],
            screen.button("Try another address", try_another),
        ],
    ]


def table_controls(room: Room, screen: Screen) -> Node:
    dialog = Dialog("Players and phones", partial(_players, room), {"Done": None})

    def invite() -> None:
        room.invite()
        if not room.scene.shows_invitation:
            room.table.ask(dialog)

    return [
        not room.addresses and screen.button("Invite phones", invite),
        (room.addresses or room.scene.players) and screen.button("Players", partial(room.table.ask, dialog)),
    ]


def phone_controls(room: Room, screen: Screen) -> Node:
    def body(screen: Screen) -> Node:
        leaving = [
            screen.button(
                f"Take {name} off this phone, and out of the game",
                partial(_leave, room, screen.browser, name),
                "quiet",
            )
            for name in room.seats.guests(screen.browser.token)
        ]
        return [joining(room, screen, "Somebody else on this phone?"), div(".row")[leaving]]

    return screen.button(
        "Seats", partial(screen.browser.ask, Dialog("This phone’s seats", body, {"Back": None}))
    )


def joining(room: Room, screen: Screen, question: str) -> Node:
    join = partial(_join, room, screen.browser)
    people = (name for name, bot in room.scene.players if name and not bot)
    free = [
        name for name in people if not (room.seats.is_on_phone(name) or room.scene.is_kept_at_table(name))
    ]
    return [
        form(".join", data_sends=screen.offer_always("join", join))[
            label[
                b[question], input(maxlength=MAX_NAME, autocomplete="off", required=True, enterkeyhint="go")
            ],
            button(".primary")["Join"],
        ],
        not room.scene.shows_invitation
        and p(".small")["A game is under way. If your seat has been moved, the table can move it back."],
        div(".row")[[screen.button(f"I am {name}", partial(join, name)) for name in free]],
    ]


def waiting(room: Room, screen: Screen, news: str) -> Node:
    """A phone's screen before a game."""
    own = room.seats.guests(screen.browser.token)
    return div(".middle")[
        h2[f"You’re in, {listed(own)}!" if own else "You’re watching"],
        p[news],
        room.seats.guests() and p(".small")[f"On phones: {listed(room.seats.guests())}"],
    ]


def _join(room: Room, browser: Browser, typed: str) -> None:
    seats, name = room.seats, checked_name(typed)
    if not name:
        raise UserError("Type your name first.")
    namesakes = [player for player in room.scene.players if player.name.casefold() == name.casefold()]
    is_taken = any(player.bot or room.scene.is_kept_at_table(player.name) for player in namesakes)
    if seats.token_of(name) != browser.token and (is_taken or seats.is_on_phone(name)):
        raise UserError(
            f"Somebody here is called {name} already. Add an initial to your name.\n"
            "If that seat is yours, have the table choose Players, and then Move to a phone."
        )
    if not seats.is_on_phone(name) and len(seats.guests()) >= MOST_GUESTS:
        raise UserError(
            f"There are {MOST_GUESTS} people here already. The table can remove some, under Players."
        )
    seats.give(namesakes[0].name if namesakes else name, browser.token)
    room.scene.welcome(name)
    browser.dialog = None


def _leave(room: Room, browser: Browser, name: str) -> None:
    room.scene.let_go(name)
    browser.dialog = None


def _players(room: Room, screen: Screen) -> Node:
    seats, rows = room.seats, []
    seated = {name: seat for seat, (name, bot) in enumerate(room.scene.players) if name and not bot}
    for name in dict.fromkeys([*seated, *seats.guests()]):
        where, controls = room.whereabouts(name), []
        if name not in seated:
            controls = [screen.button("Remove", partial(seats.free, name), of=name)]
        elif seats.is_on_phone(name) or room.scene.is_kept_at_table(name) or not room.addresses:
            to_table, to_phone = (partial(_move, room, name, is_kept) for is_kept in (True, False))
            controls = [
                seats.is_on_phone(name) and screen.button("Move to this screen", to_table, of=name),
                screen.button("Move to a phone", to_phone, of=name),
            ]
        elif not seats.has_gone_home(name):
            where += f", until a phone chooses “I am {name}”"
        more = name in seated and room.scene.seat_controls(screen, seated[name])
        rows.append(li[span[b[name], small[where]], controls, more])
    return [invitation(room, screen), ul(".people")[rows]]


def _move(room: Room, name: str, to_table: bool) -> None:
    if not (to_table or room.addresses):
        room.invite()
    room.seats.free(name)
    room.scene.keep_at_table(name, to_table)


@cache
def _qr_code(link: str) -> str:
    return segno.make(link).svg_data_uri(light="#fff", omitsize=True)
