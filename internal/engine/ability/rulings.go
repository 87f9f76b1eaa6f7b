package ability

import (
	"strings"

	"github.com/duelrules/duelrules/core"
)

// A Ruling is one that the games share, as their parts are the same code.
type Ruling struct{ text, reason string }

// As returns the ruling as one game's entry, whose text is what that game adds to it.
func (r Ruling) As(own core.Rule) core.Rule {
	own.Text = strings.TrimSpace(r.text + " " + own.Text)
	own.Reason = r.reason
	return own
}

// The rulings.
var (
	OnCounts = Ruling{
		text: "A condition is judged, and a count is read, when its effect's moment comes. The amounts for all " +
			"of an effect's targets are worked out before the first is affected. A count that ends below 0 is 0, " +
			"and a division rounds down unless the card says otherwise. One roll serves all the targets, unless it is " +
			"for each. A number of creatures takes in only those that are still in play.",
		reason: "The rulebook has no card that tests or counts. Reading late lets one effect feed the next, and " +
			"reading once keeps the order of the targets from mattering.",
	}
	OnFilters = Ruling{
		text: "A filter on a chosen target limits the choice, and is not asked again. One on a group is asked " +
			"when the effect happens. Highest and lowest keep all that tie; a limit then prefers the owner's side, " +
			"and the lowest place or, of a pile, the card that has been there longest. A thing that lacks a stat " +
			"fails a filter on it. A tag means nothing by itself.",
		reason: "The rulebook does not describe cards that affect only some others. A tie needs an answer that " +
			"asks nobody.",
	}
	OnChance = Ruling{
		text: "A random target, card or number comes from the game's own chance, each candidate alike, and " +
			"none twice in one pick. Where there are no more candidates than picks, all are taken and chance is " +
			"not used. An effect that repeats picks afresh each time.",
		reason: "The rulebook has chance only before the first turn. Using the same source keeps a game " +
			"repeatable from its seed.",
	}
	OnPassives = Ruling{
		text: "A passive effect holds just while its card is in play and its condition is true. One that sets " +
			"a stat replaces the printed number, and other changes add to that. Of several such, an enemy's " +
			"holds over one of the creature's own side, and then that of the later place. Passive effects settle " +
			"any health first, then attack or Power, then keywords. Each reads the game without those of its " +
			"own or a later stage.",
		reason: "The rulebook does not say how standing effects combine. This way none depends on itself, " +
			"or on whose turn it is.",
	}
	OnDamage = Ruling{
		text: "A hit of at least 1 is raised by its dealer's effects, then by its victim's, then lowered, then " +
			"capped. At each stage amounts come before shares, and a share is taken of the hit as it then " +
			"is, rounded down. A hit that ends at 0 is no damage. It spends no use of an effect that has not " +
			"changed it.",
		reason: "The rulebook has no card that changes damage. With this order a shield or a cap always " +
			"keeps its promise.",
	}
	OnLasting = Ruling{
		text: "An effect that lasts n turns ends with the nth turn of either player, counting the one in which " +
			"it began, after that turn's triggers. Its amount and its targets are fixed as it begins. It ends early " +
			"if its uses are spent, or if the creature that it is on leaves play, but not if its giver does. " +
			"Setting a stat overrides the timed changes of it that came before. Of several timed settings the latest " +
			"that is in force holds, in whatever order they end.",
		reason: "The rulebook does not say how a card counts time. Counting every turn lets a card end in " +
			"either player's, and an effect that ends takes back only what it still gives.",
	}
	OnTriggers = Ruling{
		text: "A trigger on damage, healing, an attack, or another card's arrival or play waits until the " +
			"effect or fight that caused it is done. Such triggers run in the order in which they arose; for one " +
			"event, the acting side's first. One on a card's own damage or kill runs though the card has left " +
			"play. Any other is then dropped.",
		reason: "The rulebook has no such triggers. A creature that dies of a hit has still dealt and taken it.",
	}
	OnLooking = Ruling{
		text: "A card that is looked at is seen by the effect's owner alone, and one that is shown by everyone." +
			" A player who picks from the top of a deck, or from the other's hand, sees all those cards. " +
			"Looking at or picking from the top of a deck does not shuffle it, and each pick that goes back " +
			"lies outside the one before. A player knows what they have seen for as long as they can be sure " +
			"where it is.",
		reason: "The rulebook has no card that shows a hidden one. This is what players at a table would know.",
	}
	OnMoving = Ruling{
		text: "A card that is moved goes to its owner's zone, or into play on the side of the effect's owner, " +
			"unless the effect says whose. Only a creature is put into play, where it arrives as printed. A " +
			"card that is moved out of play is not destroyed, and one that has left play is looked for among " +
			"its side's discards. A copy is as printed, is for the effect's owner, and leaves its card where " +
			"it is.",
		reason: "The rulebook names only a few moves. One rule for all keeps a card from meaning more than it " +
			"says.",
	}
	OnResults = Ruling{
		text: "What an effect has achieved is read once its deaths have been checked. It is the things that it " +
			"has reached or brought, and the health that they have really lost or regained; in a trigger on " +
			"damage or healing it begins as that of the event. An effect that only counts this, or that does " +
			"not happen, leaves it for the next. A hidden card is among those things only if everyone has " +
			"seen it.",
		reason: "The rulebook has no card that counts its own results. Damage beyond a thing's health takes " +
			"nothing from it.",
	}
	OnStrikes = Ruling{
		text: "A strike by an effect is no attack: it needs no readiness, spends nothing, and triggers nothing " +
			"that waits for an attack. It uses the striker's current strength, may hit its own side, and its " +
			"damage is that of a fight. All of one effect's strikes come before any death is checked.",
		reason: "The rulebook has strikes only in its own combat. A card that orders one should not depend on " +
			"whose turn it is.",
	}
	OnTurnMemory = Ruling{
		text: "A turn remembers the cards that were played, each from the moment when it is, and the creatures " +
			"that arrived and that died. It forgets them as it ends. A trigger that is limited in a turn is " +
			"counted for each card in play by itself, and only when it happens.",
		reason: "The rulebook has no card that looks back. A turn is the unit in which it sets its own limits.",
	}
	OnAttachments = Ruling{
		text: "An attachment is what another card has attached. That card itself goes where it would have gone." +
			" An attachment ends when its time is up, when it is removed, or when its holder leaves play or " +
			"loses its abilities, and what it does as it ends then waits as a trigger.",
		reason: "The rulebook has no equipment, and no zone in which a spell could stay.",
	}
	OnRequirements = Ruling{
		text: "A card that requires an effect can be played or used only if that effect's condition holds, and it " +
			"has all the things that it must pick, or else at least one. This is judged beforehand, from what its " +
			"owner sees, and the card does not count as in the hand. Each effect is judged again at its moment.",
		reason: "The rulebook has no card with a price or a condition of its own. One that could be played " +
			"without them would give its benefit for nothing.",
	}
	OnDealers = Ruling{
		text: "The dealer of a hit is the card whose effect or strike it is, and that card's side is its " +
			"controller's. A hit without such a card is by no one. A ward keeps a thing from being chosen or " +
			"picked for the cards that it names, of either side. It does not stop an attack, chance, or an " +
			"effect on a group. What a player loses by an effect that is no damage is no hit.",
		reason: "The rulebook does not say who deals damage, and has no card that cannot be chosen. Both ask only" +
			" which card acts.",
	}
)
