package question

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/engine/attackorder"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// SplitRow returns the text of each place of a row. An empty place is "".
func (d Dialect) SplitRow(row string) (places []string) {
	row = spelling.Tidy(row)
	for more := row != ""; more; {
		_, afterName := d.LeadingName(row) // a name may hold a bar
		name := row[:len(row)-len(afterName)]
		words, rest, found := strings.Cut(afterName, "|")
		place := strings.TrimSpace(name + words)
		if place == "_" || place == "-" && (found || len(places) > 0) {
			place = ""
		}
		places = append(places, place)
		row = strings.TrimSpace(rest)
		more = found
	}
	return places
}

// HasRows reports whether a question's attacker or target is a row, if only of one empty place.
func (d Dialect) HasRows(q combat.Question) bool {
	isRow := func(text string) bool {
		if !strings.ContainsAny(text, "|_") {
			return false
		}
		places := d.SplitRow(text)
		return len(places) > 1 || places[0] == ""
	}
	return isRow(q.Attacker) || isRow(q.Target)
}

// Rows returns the text of each place of both sides, by player. Those beside the target follow it.
func (d Dialect) Rows(q combat.Question) (rows [2][]string, err error) {
	rows[Attacking] = trimRow(d.SplitRow(q.Attacker))
	rows[Defending] = append(trimRow(d.SplitRow(q.Target)), q.Beside...)
	if len(rows[Attacking]) == 0 {
		return rows, d.NoAttacker(q)
	}
	return rows, CheckCrowd(rows[:]...)
}

func trimRow(row []string) []string {
	for len(row) > 0 && row[len(row)-1] == "" {
		row = row[:len(row)-1]
	}
	return row
}

// NoAttacker returns the error for a row of attackers that is empty.
func (d Dialect) NoAttacker(q combat.Question) error {
	return fmt.Errorf("attacker %s: give a card's name or stats such as %s", spelling.Quote(q.Attacker), d.Form)
}

// StatName returns the name under which a stat line plays in a row, such as "3/2 guard".
func StatName[Keyword ~string](c Creature, keywords []Keyword) string {
	name := strings.ReplaceAll(strings.Trim(fmt.Sprint(c.Stats), "[]"), " ", "/")
	for _, keyword := range keywords {
		name += " " + string(keyword)
	}
	return strings.TrimSpace(name)
}

// BeginAttack notes the next attack of an order, whose first step is the next.
func (d *Draft) BeginAttack(attack combat.Attack) {
	d.Order = append(d.Order, attack)
	d.heading = fmt.Sprintf("Attack %d: ", len(d.Order))
}

// SettleOrder sets the result to what has been heard of a plan's order. Spent is the plan's, and
// canWin says that the defending player has a life to lose.
func (d *Draft) SettleOrder(score attackorder.Score, spent int, canWin bool) {
	for p, names := range d.Fallen {
		d.Falls[p] = len(names) > 0
	}
	d.Order = append([]combat.Attack{}, d.Order...)
	d.Legal = true
	d.Settle(score.Wins)
	d.Brief = fmt.Sprintf("deals %d", d.Damage[Defending])
	if d.byChance {
		d.Result = combat.Result{AttackerFalls: combat.Unknown, TargetFalls: combat.Unknown, Lethal: d.Lethal}
		d.Remarks = append(d.Remarks, oneCase+" The order may have to change with it.")
	}
	d.BestFound = spent > 0
	if d.BestFound {
		const remark = "The budget of %d attacks ran out, so this order is only the best found."
		d.Remarks = append(d.Remarks, fmt.Sprintf(remark, spent))
	}
	if d.BestFound && canWin && !score.Wins {
		d.Lethal = combat.Unknown
	}
}

// ConcludeOrder sets the verdict of an order. Stake words the life that the defending player has,
// as in "at 3000 Core", and is "" if they have none to lose.
func (d *Draft) ConcludeOrder(stake string) {
	damage := d.Damage[Defending]
	var verdict string
	switch {
	case d.Lethal == combat.Yes:
		verdict = fmt.Sprintf("Lethal %s: %d damage", stake, damage)
	case d.Odds != nil:
		const format = "Maybe lethal %s, as chance decides: the odds are %s. It then deals %d"
		verdict = fmt.Sprintf(format, stake, d.TellOdds(*d.Odds), damage)
	case d.BestFound || d.Lethal == combat.Unknown:
		verdict = prose.If(stake != "", "No lethal found "+stake+": ") + fmt.Sprint("the best order found deals ", damage)
	default:
		most := fmt.Sprint("the most damage", prose.If(d.byChance, " that is sure"), " is ", damage)
		verdict = prose.If(stake != "", "No lethal "+stake+": ") + most
	}
	if d.Lethal != combat.Yes && stake != "" {
		const remark = `Only attacks count here. "duelrules solve" also plays hands, abilities and the turn's end.`
		d.Remarks = append(d.Remarks, remark)
	}
	d.End(prose.Capital(verdict) + d.OrderCost())
}

// OrderCost words the rest of an order's result.
func (d *Draft) OrderCost() string {
	if len(d.Order) == 0 {
		return ", and no attack is sure to gain anything"
	}
	text := ", in " + prose.Count(len(d.Order), "attack")
	if kills := len(d.Fallen[Defending]); kills > 0 {
		text += "; the defender loses " + prose.Count(kills, "creature")
	}
	var losses []string
	if lost := len(d.Fallen[Attacking]); lost > 0 {
		losses = append(losses, "loses "+prose.Count(lost, "creature"))
	}
	if d.Damage[Attacking] > 0 {
		losses = append(losses, fmt.Sprint("takes ", d.Damage[Attacking]))
	}
	return text + "; the attacker " + cmp.Or(prose.And(losses...), "loses nothing")
}
