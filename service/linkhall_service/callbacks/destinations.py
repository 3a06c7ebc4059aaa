"""Where the server may call. Strangers choose the URLs, so none may lead into its own network."""

import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

Address = IPv4Address | IPv6Address

_NAT64 = ip_network("64:ff9b::/96")
_IPV6_UNICAST = ip_network("2000::/3")
# Some Pythons call these global: the protocols' own block, Azure's platform, and 6to4.
_NOT_PUBLIC = tuple(map(ip_network, ("192.0.0.0/24", "168.63.129.16/32", "2002::/16")))


class Destinations:
    """Public addresses over https, and the operator's `networks` over http too."""

    def __init__(self, networks: Iterable[str] = ()) -> None:
        self._networks = tuple(map(ip_network, networks))

    def allows(self, address: Address, scheme: str) -> bool:
        """Whether a connection may be made to that address. Every connection asks this."""
        if isinstance(address, IPv6Address) and address.ipv4_mapped:
            address = address.ipv4_mapped
        if any(address in network for network in self._networks):
            return True
        return scheme == "https" and _is_public(address)

    def check(self, url: str) -> None:
        """Refuses a URL that can be told to be of no use without looking up its name."""
        scheme, host = _parts_of(url)
        if scheme != "https" and not (scheme == "http" and self._networks):
            detail = say("The URL must begin with https://.")
            raise Refusal("invalid_url", detail, reason="url_not_https")
        meant = _addresses_meant_by(host)
        if meant and not any(self.allows(address, scheme) for address in meant):
            detail = say(
                "This server calls only public addresses, over https. "
                "Its operator can add others with --allow-callbacks."
            )
            raise Refusal("invalid_url", detail, reason="url_not_public")


def malformed_url() -> Refusal:
    detail = say("That is no URL with a host. It must be in ASCII, with no spaces and no login.")
    return Refusal("invalid_url", detail, reason="malformed_url")


def _parts_of(url: str) -> tuple[str, str]:
    with suppress(ValueError):  # for a bad port or bracket
        parts = urlsplit(url)
        is_plain = re.fullmatch("[!-~]+", url) and re.fullmatch(r"[\w.:\[\]-]+", parts.netloc)
        if is_plain and parts.hostname and parts.port != 0:
            return parts.scheme, parts.hostname.removesuffix(".")
    raise malformed_url()


def _addresses_meant_by(host: str) -> list[Address]:
    if host.rpartition(".")[2] == "localhost":
        return [IPv4Address("127.0.0.1"), IPv6Address("::1")]
    with suppress(ValueError):
        return [ip_address(host)]
    with suppress(OSError):  # the older ways to write one, such as 0x7f.1
        return [IPv4Address(socket.inet_aton(host))]
    return []


def _is_public(address: Address) -> bool:
    if address in _NAT64:  # which leads to the IPv4 address at its end
        address = IPv4Address(address.packed[-4:])
    if isinstance(address, IPv6Address) and address not in _IPV6_UNICAST:
        return False
    is_listed = any(address in network for network in _NOT_PUBLIC)
    return address.is_global and not (address.is_multicast or is_listed)
