"""The addresses at which phones may reach this computer."""

import ipaddress
import re

import ifaddr

from .errors import UserError

# Tunnels, virtual machines and containers. A VPN also takes the default route, so that is no guide.
_VIRTUAL = re.compile(
    r"vpn|tun|tap|wg|wireguard|tailscale|zt|ppp|docker|br-|veth|virbr|vbox|vmn|virtual", re.I
)


def lan_addresses() -> list[str]:
    """The likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            address = ipaddress.IPv4Address(each.ip) if each.is_IPv4 else None
            if address and not (address.is_loopback or address.is_link_local):
                is_virtual = bool(_VIRTUAL.search(adapter.nice_name)) or each.network_prefix == 32
                is_like_home = str(address).startswith("192.168.")
                found.append((is_virtual, not address.is_private, not is_like_home, str(address)))
    if not found:
        raise UserError("This computer is on no network. Join the Wi-Fi that the phones are on.")
    return [address for *_, address in sorted(found)]
