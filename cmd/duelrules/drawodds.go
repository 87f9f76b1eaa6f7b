package main

import (
	"fmt"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// printDrawOdds prints the chances of having drawn a card of a deck, which need not be legal.
func printDrawOdds(out *printer.Printer, pool anygame.Pool, deck anygame.Deck, card string) error {
	odds, err := pool.DrawOdds(deck, card)
	if err != nil {
		return err
	}
	if !out.ForPeople() {
		header := []string{"turn", "first", "second", "first_with_mulligan", "second_with_mulligan"}
		out.Result(odds, drawTable(odds, header, func(chance float64) string { return fmt.Sprint(chance) }))
		return nil
	}
	switch first, last := odds.Turns[0], odds.Turns[len(odds.Turns)-1]; {
	case odds.Of == 0:
		out.Prose(fmt.Sprintf("You always have %s.", odds.Card))
	case first.First == last.Second:
		out.Prose(fmt.Sprintf("The chance of having %s is %s, in every turn.", odds.Card, prose.Percent(first.First)))
	default:
		const lead = "The chance of having drawn %s, which is %d of the %d cards that can be drawn:"
		out.Prose(fmt.Sprintf(lead, odds.Card, odds.Copies, odds.Of))
		header := []string{"Your turn", "Going first", "Going second", "First,\nmulligan", "Second,\nmulligan"}
		out.Table(drawTable(odds, header, prose.Percent))
		out.Prose(prose.If(first.FirstWithMulligan != nil, "The mulligan replaces a whole opening hand that has no copy. ") +
			"Draws by a card's effect are not counted.")
	}
	out.Prose(append(odds.Notes, "Rules: "+prose.List(odds.Rules)+".")...)
	return nil
}

func drawTable(odds anygame.DrawOdds, header []string, write func(float64) string) (table printer.Listing) {
	for _, turn := range odds.Turns {
		row := []any{turn.Turn, write(turn.First), write(turn.Second)}
		if turn.FirstWithMulligan != nil {
			row = append(row, write(*turn.FirstWithMulligan), write(*turn.SecondWithMulligan))
		}
		table.Header = header[:len(row)]
		table.Add(row...)
	}
	return table
}
