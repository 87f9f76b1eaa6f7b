"""A small Shardbound engine that speaks the protocol of docs/protocol.md.

It knows plain creatures, Piercing and Crushing. To test it, from the project's root:

    duelrules conform shardbound --engine "python3 examples/python/engine.py"
    duelrules compare shardbound --engine "python3 examples/python/engine.py" --games 100
"""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import partial
from itertools import combinations
from typing import Any

Json = dict[str, Any]
Move = tuple[str, Callable[[], None]]  # An action's text, and what it does.

OFFER = {"vocabulary": ["keyword:piercing", "keyword:crushing"]}
OPPONENT = {"north": "south", "south": "north"}
PLACES = 5
HAND_LIMIT = 6


@dataclass
class Creature:
    """A creature on the field. Its attributes are the keys that it has in a position."""

    card: str
    position: str = "attack"
    power_change: int = 0
    turn_change: int = 0
    arrived: bool = False
    attacked: bool = False
    changed: bool = False


class Side:
    """One Binder's Core and cards. The field maps each taken place, from 1, to its creature."""

    def __init__(self, data: Json) -> None:
        self.core: int = data.get("core", 8000)
        self.deck: list[str] = data.get("deck", [])
        self.hand: list[str] = data.get("hand", [])
        self.dust: list[str] = data.get("dust", [])
        self.field = {place: Creature(**keys) for place, keys in enumerate(data.get("field", []), 1) if keys}

    def to_json(self) -> Json:
        field = [asdict(self.field[place]) if place in self.field else {} for place in range(1, PLACES + 1)]
        return {"core": self.core, "deck": self.deck, "hand": self.hand, "dust": self.dust, "field": field}

    def bury(self, place: int) -> None:
        self.dust.append(self.field.pop(place).card)


class Duel:
    """A game in progress. `moves` alone decides what is legal, so listing and applying cannot disagree."""

    def __init__(self, cards: list[Json], position: Json) -> None:
        self.cards = {card["name"]: card for card in cards}
        self.turn: int = position.get("turn", 1)
        self.active: str = position.get("active", "north")
        self.phase: str = position.get("phase", "build")
        self.allowance_spent: bool = position.get("allowance_spent", False)
        self.outcome: Json | None = position.get("outcome")
        self.sides = {player: Side(position.get(player, {})) for player in OPPONENT}
        self.discarding = False

    def to_json(self) -> Json:
        position = {key: getattr(self, key) for key in ("turn", "active", "phase", "allowance_spent")}
        if self.outcome:
            position["outcome"] = self.outcome
        return position | {player: side.to_json() for player, side in self.sides.items()}

    @property
    def own(self) -> Side:
        return self.sides[self.active]

    @property
    def enemy(self) -> Side:
        return self.sides[OPPONENT[self.active]]

    # What is legal

    def moves(self) -> Iterator[Move]:
        if self.outcome:
            return
        if self.discarding:
            for name in self.own.hand:
                yield f"discard {quoted(name)}", partial(self.discard, name)
            return
        if self.phase == "battle":
            yield from self.attacks()
            yield "end battle", partial(self.enter, "end")
        else:
            yield from self.summons()
            yield from self.position_changes()
        if self.phase == "build":
            yield "begin battle", partial(self.enter, "battle")
        yield "end turn", self.end_turn

    def summons(self) -> Iterator[Move]:
        if self.allowance_spent:  # SHARD-3.1
            return
        for name in self.own.hand:
            level = self.cards[name]["level"]
            cost = 0 if level < 5 else 1 if level < 7 else 2  # SHARD-R1
            if len(self.own.field) - cost >= PLACES:  # SHARD-R2
                continue
            for places in combinations(sorted(self.own.field), cost):
                text = quoted(name) + (" sacrificing " + " ".join(map(str, places)) if places else "")
                yield f"summon {text}", partial(self.summon, name, places, "attack")
                yield f"set {text}", partial(self.summon, name, places, "face-down")

    def position_changes(self) -> Iterator[Move]:
        for place, creature in self.own.field.items():
            if not (creature.changed or creature.arrived or creature.attacked):  # SHARD-3.6 to 3.8
                verb = "flip" if creature.position == "face-down" else "switch"
                yield f"{verb} {place}", partial(self.change_position, creature)

    def attacks(self) -> Iterator[Move]:
        if self.turn == 1:  # SHARD-2.9
            return
        for place, creature in self.own.field.items():
            if creature.position == "attack" and not creature.attacked:  # SHARD-2.7
                for target in self.enemy.field:
                    yield f"attack {place} at {target}", partial(self.attack, place, target)
                if not self.enemy.field:  # SHARD-4.9
                    yield f"attack {place} directly", partial(self.attack_directly, creature)

    def apply(self, player: str, action: str) -> bool:
        """Make an action if it is legal, and tell whether it was."""
        if plain(action) == "concede" and not self.outcome:  # SHARD-R20
            self.lose(player)
            return True
        for text, move in self.moves():
            if player == self.active and plain(text) == plain(action):
                move()
                return True
        return False

    # Building

    def summon(self, name: str, sacrifices: tuple[int, ...], position: str) -> None:
        for place in sacrifices:
            self.own.bury(place)
        self.own.hand.remove(name)
        place = min(place for place in range(1, PLACES + 1) if place not in self.own.field)
        self.own.field[place] = Creature(name, position, arrived=True)
        self.allowance_spent = True

    def change_position(self, creature: Creature) -> None:
        creature.position = "defense" if creature.position == "attack" else "attack"
        creature.changed = True

    # Combat

    def has(self, creature: Creature, keyword: str) -> bool:
        return keyword in self.cards[creature.card].get("keywords", [])

    def power(self, creature: Creature) -> int:
        printed: int = self.cards[creature.card].get("power", 0)
        return max(0, printed + creature.power_change + creature.turn_change)  # SHARD-R10

    def number_met(self, attacker: Creature, target: Creature) -> int:
        """The number that the attacker's Power is compared with (SHARD-4.1)."""
        if target.position == "attack":
            return self.power(target)
        guard: int = self.cards[target.card].get("guard", 0)
        return guard // 2 if self.has(attacker, "crushing") else guard  # SHARD-4.12

    def attack(self, place: int, target_place: int) -> None:
        attacker, target = self.own.field[place], self.enemy.field[target_place]
        attacker.attacked = True
        if target.position == "face-down":  # SHARD-4.11
            target.position = "defense"
        defending = target.position == "defense"
        lead = self.power(attacker) - self.number_met(attacker, target)
        if lead > 0:  # SHARD-4.2, 4.5, 4.6
            self.enemy.bury(target_place)
            if not defending or self.has(attacker, "piercing"):
                self.damage(OPPONENT[self.active], lead)
        elif lead < 0:  # SHARD-4.4, 4.8
            if not defending:
                self.own.bury(place)
            self.damage(self.active, -lead)
        elif not defending:  # SHARD-4.3, 4.7
            self.own.bury(place)
            self.enemy.bury(target_place)

    def attack_directly(self, attacker: Creature) -> None:
        attacker.attacked = True
        self.damage(OPPONENT[self.active], self.power(attacker))  # SHARD-4.10

    def damage(self, player: str, amount: int) -> None:
        side = self.sides[player]
        side.core = max(0, side.core - amount)
        if side.core == 0:  # SHARD-1.2
            self.lose(player)

    def lose(self, player: str) -> None:
        self.outcome = {"result": f"{OPPONENT[player]}-wins"}

    # The turn

    def enter(self, phase: str) -> None:
        self.phase = phase

    def end_turn(self) -> None:
        self.phase = "end"
        self.discarding = len(self.own.hand) > HAND_LIMIT  # SHARD-2.11
        if not self.discarding:
            self.begin_turn()

    def discard(self, name: str) -> None:
        self.own.hand.remove(name)
        self.own.dust.append(name)
        self.end_turn()

    def begin_turn(self) -> None:
        for creature in [*self.own.field.values(), *self.enemy.field.values()]:
            creature.turn_change = 0
            creature.arrived = creature.attacked = creature.changed = False
        self.turn += 1
        self.active = OPPONENT[self.active]
        self.phase = "build"
        self.allowance_spent = False
        if self.own.deck:  # SHARD-2.4
            self.own.hand.append(self.own.deck.pop(0))
        else:  # SHARD-1.3
            self.lose(self.active)


def quoted(name: str) -> str:
    """A card's name as an action lists it: in quotes if it could be misread."""
    unclear = re.search(r'^\d+(\s|$)|"|(^|\s)(in|sacrificing|on|for|own|enemy)(\s|$)', name, re.IGNORECASE)
    return json.dumps(name, ensure_ascii=False) if unclear else name


def plain(action: str) -> str:
    """An action without the case, spacing and quotes that make no difference to it."""
    return " ".join(action.replace('"', "").lower().split())


class Engine:
    """Answers the protocol's requests about one duel at a time."""

    duel: Duel

    def answer(self, request: Json) -> Json:
        op = request["op"]
        if op == "hello":
            return {"protocol": 1, "games": {"shardbound": OFFER}}
        if op == "load":
            self.duel = Duel(request["cards"], request["position"])
            return {}
        if op == "actions":
            return {"player": self.duel.active, "actions": sorted({text for text, _ in self.duel.moves()})}
        if op == "apply":
            legal = self.duel.apply(request["player"], request["action"])
            return {} if legal else {"refused": {"reason": "that is not a legal action now"}}
        if op == "position":
            return {"position": self.duel.to_json()}
        return {"unsupported": f"this engine has no {op!r}"}


def main() -> None:
    engine = Engine()
    for line in sys.stdin.buffer:  # Bytes, so that JSON is read as UTF-8 in any locale.
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **engine.answer(request)}), flush=True)


if __name__ == "__main__":
    main()
