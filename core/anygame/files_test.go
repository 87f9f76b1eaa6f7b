package anygame_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/gametest"
)

// A desk opens a user's files for one game, and keeps the notes.
type desk struct {
	anygame.Pool
	notes []string
}

func openCards(game, cards string) (*desk, error) {
	d := new(desk)
	request := anygame.Request{Note: func(note string) { d.notes = append(d.notes, note) }}
	if cards != "" {
		request.Cards = []anygame.File{{Data: []byte(cards)}}
	}
	ruleset, err := anygame.Find(rulesets, game)
	if err == nil {
		d.Pool, err = ruleset.NewPool(request)
	}
	return d, err
}

func (d *desk) noted() string { return strings.Join(d.notes, "|") }

func readList(game, list string) (deck, notes string, err error) {
	d, _ := openCards(game, "")
	read, err := d.ReadDeck(anygame.File{Data: []byte(list)})
	return string(read.Data), d.noted(), err
}

var aCard = map[string]string{"shardbound": "Ember Hound", "wyrdstone": "Salamander", "sharedboard": "Hill Giant"}

func TestCardsUnderASideDeckAreNeverCounted(t *testing.T) {
	headings := []string{
		"Sideboard:", "Sideboard", "//Sideboard", "// SIDEBOARD (15)", "# Side deck", "#side", "!side", "[Sideboard]",
		"; sideboard", "--- Side-Deck ---", "Side: 15", "## My sideboard cards", "// 15 Sideboard", "SB:",
		"# Sideboard vs control", "# Sideboard: against aggro", "/* Sideboard */", "Sideboard - 3 cards",
		"Maybeboard", "# Maybe", "// maybe list", "# Maybe-list", "Considering:", "# Wishlist", "# Maybe (untested)",
		"# Anti-aggro sideboard", "# Sidebord", "# Might add", "# Outside the deck", "Maybe these two:",
		"//Sideboard\n// Creatures", "Sideboard\nCreatures:", "#\u200b Sideboard",
	}
	for game, card := range aCard {
		for _, heading := range headings {
			_, _, err := readList(game, card+"\n\n"+heading+"\n2 "+card+"\n1 No Such Card")
			if err == nil || !strings.HasPrefix(err.Error(), "line 3: this game has no") {
				t.Errorf("%s, under %q: %v", game, heading, err)
			}
		}
		for _, line := range []string{"2 " + card + " sideboard", "Sideboard 2 " + card, "2 Reserves"} {
			if _, _, err := readList(game, line); err == nil {
				t.Errorf("%s: %q is passed over", game, line)
			}
		}
		for _, line := range []string{"SB: 2 " + card, "Sideboard: " + card, "Count,Name,Board\n2," + card + ",side"} {
			if _, _, err := readList(game, line); err == nil || !strings.Contains(err.Error(), "this game has no") {
				t.Errorf("%s, %q: %v", game, line, err)
			}
		}
	}
}

func TestACommentThatOnlySpeaksOfASideDeckIsNoted(t *testing.T) {
	for game, card := range aCard {
		plain, _, _ := readList(game, "2 "+card)
		for list, noted := range map[string]bool{
			"X\n# maybe swap these later\nX": true,
			"X\n# Maybe: more traps\nX":      true,
			"X\n# Sideboard: 3 X\nX":         true,
			"X\n# no sideboard here\nX":      true,
			"X\n# in from the sideboard\nX":  true,
			"X\nX # sideboard":               true,
			"X\n# Sideboard: none\nX":        false,
			"X\nX\n!side":                    false,
			"X\n// Sideboard\n// Main\nX":    false,
			"X\n# Sidekicks\nX":              false,
		} {
			deck, notes, err := readList(game, strings.ReplaceAll(list, "X", card))
			if deck != plain || strings.Contains(notes, "only a comment") != noted || err != nil {
				t.Errorf("%s, %q: %s, %q, %v", game, list, deck, notes, err)
			}
		}
	}
}

func TestACommentMovesNoCardWithoutANote(t *testing.T) {
	for _, c := range []struct {
		game, list, same string
		noted            bool
	}{
		{"shardbound", "# Fusion cards\nShard Fusion\nTwin-Flame Cerberus", "Shard Fusion\nTwin-Flame Cerberus", false},
		{"shardbound", "#main\nTwin-Flame Cerberus", "Twin-Flame Cerberus", false},
		{"shardbound", "Main deck:\n# Creatures\nEmber Hound", "Ember Hound", false},
		{"shardbound", "Fusion deck:\n# Creatures\nEmber Hound", "Ember Hound", true},
		{"wyrdstone", "# Spellbook\nSalamander", "Spellbook:\nSalamander", true},
		{"wyrdstone", "Spellbook:\n# Fire\nSalamander", "Spellbook:\nSalamander", false},
		{"wyrdstone", "Spellbook:\n# Scrolls\nSalamander", "Salamander", true},
		{"sharedboard", "// Heroic\nSun Griffin", "Heroic: Sun Griffin", true},
		{"sharedboard", "# Sharedboard deck\nFirebolt\nSharedboard: Doom", "Firebolt\nSharedboard: Doom", false},
		{"shardbound", "Creature\nEmber Hound\nTrap (0)\nFusion Monster [1]\nWhirlwind", "Ember Hound\nFusion: Whirlwind", false},
		{"wyrdstone", "Spell Book\nSalamander\nScroll\nGhoul\nRune", "Ghoul\nSpellbook: Salamander", false},
		{"sharedboard", "Heroes\nMaren the Warden\nBeing - 1 card\nHill Giant", "Maren the Warden\nHill Giant", false},
	} {
		deck, notes, err := readList(c.game, c.list)
		want, _, _ := readList(c.game, c.same)
		if deck != want || strings.Contains(notes, "is taken for a heading") != c.noted || err != nil {
			t.Errorf("%q: %s, %q, %v; want %s", c.list, deck, notes, err, want)
		}
	}
}

func TestTwoColumnsAreAList(t *testing.T) {
	for game, card := range aCard {
		for _, list := range []string{
			"Count,Name\n3,X", "Name,Count\nX,3", "3,X", "X;3", "X\t3", `"X","3",` + "\n,,", "Qty;Card Name\n2;X\n1,0;X",
			"My cards\nName\tSet\tQuantity\nX\tFirst\t3\nTotal\t\t3", "\u200b3 X", "3 X\n//Sideboard\n0 X",
		} {
			d, _ := openCards(game, "")
			owned, err := d.ReadCollection(anygame.File{Data: []byte(strings.ReplaceAll(list, "X", card))})
			if strings.Join(owned, "|") != card+"|"+card+"|"+card || err != nil {
				t.Errorf("%s, %q: %q, %v", game, list, owned, err)
			}
		}
	}
}

func TestEveryBadLineIsReported(t *testing.T) {
	for game, card := range aCard {
		_, _, err := readList(game, "2 "+card+"x\n"+card+"\nSideboard\n"+card+"\nMain\nName,Count\n"+card+",")
		gametest.Equal(t, err, fmt.Sprintf("3 mistakes:\n  line 1: unknown card %q; did you mean %q?\n"+
			"  line 3: this game has no \"Sideboard\"; remove that section\n  line 7: the count of %s is blank",
			card+"x", card, card))
		_, _, err = readList(game, "#DIV/0!,"+card)
		gametest.Equal(t, err, "line 1: the count of "+card+`: "#DIV/0!" is no whole number`)
		_, _, err = readList(game, strings.Repeat("?\n", 150))
		if text := fmt.Sprint(err); !strings.HasPrefix(text, "more than 100 mistakes") || !strings.Contains(text, "line 100:") {
			t.Errorf("%s: %v", game, err)
		}
		_, err = openCards(game, "name,atk,def,hp,keywords\nA,1,1,1,odd\nB,x,1,1\nC,1,1,1\nD,1,1,1,odder")
		for _, place := range []string{"3 mistakes:\n  \"A\", row 2,", "\n  \"B\", row 3,", "\n  \"D\", row 5,"} {
			if !strings.Contains(fmt.Sprint(err), place) {
				t.Errorf("%s: no %q in %v", game, place, err)
			}
		}
	}
}

func TestWhatASheetLeavesOutIsNotedFirst(t *testing.T) {
	for game, key := range map[string]string{"shardbound": "level", "wyrdstone": "cost", "sharedboard": "cost"} {
		value := map[string]string{"level": "level 1", "cost": "cost 0"}[key]
		for sheet, want := range map[string]string{
			"Title\nname,atk,def,hp,art,K\nA,1,1,1,x,\nC,1,1,1,x,-": `column F ("K") is blank in rows 3 and 4, so V is assumed`,
			"name,atk,def,hp,art\nA,1,1,1,x":                        `there is no column "K", so V is assumed for every card`,
		} {
			fill := strings.NewReplacer("K", key, "V", value)
			d, err := openCards(game, fill.Replace(sheet))
			gametest.Must(t, err)
			gametest.Equal(t, d.notes[0], fill.Replace(want))
		}
	}
}

func TestRowsOfOtherKindsNeverBecomeCreatures(t *testing.T) {
	const sheet = "name,Card Type,atk,def,hp\nA,Minion,1,1,1\nB,Spell Card,,,\nC,WEAPON,3,2,2\nD,Land,-,-,-\n" +
		"E,Artifact Creature,1,1,1\nF,Spellcaster,1,1,1\nG,Dragon/Fusion,1,1,1\nH,HERO_POWER,0,0,0"
	for game := range aCard {
		d, err := openCards(game, sheet)
		gametest.Must(t, err)
		gametest.Equal(t, d.OwnCards(), "[A E F]")
		gametest.Equal(t, strings.Count(d.noted(), "passed over"), "1")
		for _, note := range []string{"rows 3, 4, 5, 8 and 9 (", `unknown kind: row 7 ("Spellcaster")`} {
			if !strings.Contains(d.noted(), note) {
				t.Errorf("%s: no %q in %s", game, note, d.noted())
			}
		}
	}
}

const composed, apart = "\u00c9lan", "E\u0301lan"

func TestNamesThatLookTheSameAreTheSame(t *testing.T) {
	for game := range aCard {
		for _, name := range []string{composed, apart, "\u00c9l\u200ban"} {
			d, err := openCards(game, "name,atk,def,hp\n"+name+",1,1,1")
			gametest.Must(t, err)
			typed := strings.Join([]string{composed, apart, "\u00e9\u00adlan\u200e", "\ufeff1 " + apart + "\ufe0f"}, "\n")
			owned, err := d.ReadCollection(anygame.File{Data: []byte(typed)})
			gametest.Equal(t, []any{owned, err}, "[["+strings.TrimSpace(strings.Repeat(name+" ", 4))+"] <nil>]")
		}
	}
}

func TestAFileWithBothSpellingsKeepsBoth(t *testing.T) {
	for game := range aCard {
		d, err := openCards(game, "name,atk,def,hp\n"+apart+",1,1,1\n"+composed+",2,2,2")
		gametest.Must(t, err)
		owned, err := d.ReadCollection(anygame.File{Data: []byte(composed + "\ne\u0301LAN")})
		gametest.Equal(t, []any{owned, err}, "[["+composed+" "+apart+"] <nil>]")

		gametest.Equal(t, strings.Contains(d.noted(), `look the same, "E\u0301lan" and "\u00c9lan"`), "true")

		d.notes = nil
		saved, _ := json.Marshal(map[string]any{
			"game": game, "cards": []json.RawMessage{d.Cards()[0].Data, d.Cards()[1].Data}, "position": struct{}{},
		})
		request := anygame.Request{Note: func(note string) { d.notes = append(d.notes, note) }}
		_, err = anygame.OpenRecord(rulesets, anygame.File{Data: saved}, request)
		gametest.Equal(t, []any{strings.Contains(d.noted(), "look the same"), err}, "[true <nil>]")
	}
}

func TestARowOfTooManyCellsMeetsItsLimit(t *testing.T) {
	row := strings.Repeat(",", 20_000)
	for game := range aCard {
		_, inHeader := openCards(game, "name,atk,def,hp"+row)
		_, inRow := openCards(game, "name,atk,def,hp\nA,1,1,1"+row)
		_, _, inList := readList(game, "3"+row)
		for _, err := range []error{inHeader, inRow, inList} {
			if !strings.Contains(fmt.Sprint(err), "more cells than the limit of 16384") {
				t.Errorf("%s: %v", game, err)
			}
		}
	}
}
