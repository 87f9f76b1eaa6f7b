package anygame_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/gametest"
)

// spell returns a card with one effect, in JSON.
func spell(name, effect string) string {
	return fmt.Sprintf(`{"name": %q, "kind": "spell", "effects": [{%s}]}`, name, effect)
}

func hasAll(t *testing.T, text any, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(fmt.Sprint(text), want) {
			t.Errorf("no %q in %v", want, text)
		}
	}
}

func TestEveryBadCardIsReportedByItsName(t *testing.T) {
	const heal = `"do": "heal", "target": "owner", "amount": 1`
	file := "[" + strings.Join([]string{
		`{"colour": "red", "name": "Keyed"}`,
		spell("Sound", heal+`, "if": {"of": "turn-plays", "filter": {"name": "Keyed"}}`),
		spell("Typed", `"do": "heal", "target": "owner", "amount": "two"`),
		spell("Worded", `"do": "hael"`),
		spell("Naming", heal+`, "if": {"of": "turn-plays", "filter": {"name": "Nobody"}}`),
		spell("Bringing", `"do": "summon", "card": "Nobody"`),
		spell("Sound too", `"do": "summon", "card": "Keyed"`),
		spell("sound", heal),
	}, ",\n") + "]"
	for game := range aCard {
		_, err := openCards(game, file)
		hasAll(t, err, "6 mistakes:", `"Keyed", line 1: [0]: unknown key "colour"`, `"Typed", line 3: [2].effects[0].amount`,
			`"Worded", line 4: [3].effects[0].do`, `"Naming", line 5`, `"Bringing", line 6`, `"sound", line 8: [7].name: two cards`)
		_, err = openCards(game, listOf(`{"name": 1}`, 150))
		hasAll(t, err, "more than 100 mistakes")
	}
}

// inShortForm returns an effect of a spell as a cell of a game's sheet has it.
func inShortForm(game, deed, keys string) string {
	if game == "shardbound" {
		return fmt.Sprintf("%s (%s)", deed, keys)
	}
	return fmt.Sprintf("_ (do %s, %s)", deed, keys)
}

func TestEveryBadRowOfEffectsIsReportedByItsName(t *testing.T) {
	for game := range aCard {
		row := func(name, kind, deed, keys string) string {
			return fmt.Sprintf("%s;%s;%s\n", name, kind, inShortForm(game, deed, keys))
		}
		_, err := openCards(game, "Name;Type;Effects\n"+
			row("A", "Spell", "heal", "target owner, amount 1, amount 2")+
			row("B", "Spell", "heal", "target owner, amount 1, if [of turn-plays, filter [name A]]")+
			row("C", "Spell", "heal", "target owner, amount 1, if [of nothing]")+
			row("D", "Spel", "heal", "target owner, amount 1")+
			row("E", "", "heal", "target owner, amount 1")+
			"F;Spell;Heal yourself by 2.\n"+
			row("G", "Spell", "heal", "target owner, amount 1, if [of turn-plays"))
		hasAll(t, err, "6 mistakes:",
			`"A", row 2, column C ("Effects"): "amount" is given twice`,
			`"C", row 4, column C ("Effects"): effect 1, if, of: `,
			`"D", row 5, column B ("Type"): unknown kind "Spel"; did you mean "spell"?`,
			`"E", row 6: a `, `"F", row 7, column C ("Effects"): "Heal yourself by 2." is not in the short form`,
			`"G", row 8, column C ("Effects"): the brackets`)
	}
}

func TestEffectsInADesignersOwnWordsAreIgnored(t *testing.T) {
	const sheet = "name,type,atk,def,hp,Effect,Recipe,Note,Tags\n" +
		"A,Minion,1,1,1,Heal (2) when played,A + B,x,Sea Serpent; beast\nB,Spell,,,,Deal 2 damage,,,"
	for game := range aCard {
		d, err := openCards(game, sheet)
		gametest.Must(t, err)
		gametest.Equal(t, d.OwnCards(), "[A]")
		hasAll(t, string(d.Cards()[0].Data), `"tags":["sea-serpent","beast"]}`)
		hasAll(t, d.noted(), `column F ("Effect") is ignored, as none of its cells is in the short form`, `row 3 ("Spell")`)
	}
}

func TestAWordThatDoesNotFitSaysWhy(t *testing.T) {
	being := func(effect string) string { return `{"name": "A", "health": 1, "effects": [{` + effect + `}]}` }
	heal := func(keys string) string { return spell("A", `"do": "heal", "target": "owner", "amount": 1, `+keys) }
	everywhere := map[string]string{
		spell("A", `"do": "destroy", "target": "opponent"`):                      `and the deed acts on `,
		spell("A", `"do": "twice"`):                                              `it is a word of "keyword" and "keywords", and not of "do"`,
		heal(`"if": {"of": "turn-plays", "filter": {"is": "self"}}`):             "it is not said of a card out of play",
		heal(`"if": {"of": "turn-plays", "filter": {"highest": "attachments"}}`): `"attachments" does not fit this filter: it is read of `,
	}
	for game, cases := range map[string]map[string]string{
		"shardbound": {
			spell("A", `"do": "destroy", "target": "intruder"`):                  `it is for "trap"`,
			spell("A", `"do": "unbind", "target": "creature"`):                   "the deed takes only a few targets; use one of: own-fusion",
			heal(`"count": {"of": "creature"}`):                                  "it needs a choice",
			`{"name": "A", "effects": [{"when": "enemy-attack", "do": "draw"}]}`: `it is a word of "trigger", and not of "when"`,
		},
		"wyrdstone": {
			spell("A", `"do": "destroy", "target": "facing"`):                                  "it is for a creature",
			being(`"when": "summon", "do": "destroy", "target": "creature"`):                   "it is chosen by the owner, on a spell or rune",
			being(`"when": "activated", "do": "destroy"`):                                      "no paid abilities",
			being(`"when": "setup", "do": "heal"`):                                             `it is for "skill", "artifact", "tavern"`,
			`{"name": "A", "kind": "tavern", "effects": [{"do": "stun"}]}`:                     "it cannot alter the set-up",
			spell("A", `"do": "energy", "target": "owner", "amount": 1, "element": "neutral"`): "no energy is of it",
		},
		"sharedboard": {
			being(`"when": "turn-end", "do": "destroy", "target": "being"`):       `it is chosen by the controller, on "play" or "activated"`,
			heal(`"when": "destroyed"`):                                           `it is for "being", "aura", "token"`,
			spell("A", `"do": "move", "target": "self", "to": "hand"`):            "it is for a being or aura",
			spell("A", `"do": "grant", "target": "being", "keyword": "fleeting"`): "cannot be granted",
		},
	} {
		for _, cases := range []map[string]string{everywhere, cases} {
			gametest.Errors(t, cases, func(card string) error {
				_, err := openCards(game, "["+card+"]")
				if strings.Contains(fmt.Sprint(err), "unknown word") {
					t.Errorf("%s: %v", game, err)
				}
				return err
			})
		}
	}
}

func TestATagThatNoCardHasIsNoted(t *testing.T) {
	asks := func(tag string) anygame.File {
		effect := `"do": "heal", "target": "owner", "count": {"of": "turn-plays", "filter": {"tag": "` + tag + `"}}`
		return anygame.File{Data: []byte("[" + spell("Call of "+tag, effect) + "]")}
	}
	has := anygame.File{Data: []byte("name,atk,def,hp,level,cost,element,tags\nA,1,1,1,1,1,fire,dragon")}
	for _, ruleset := range rulesets {
		var notes []string
		note := func(note string) {
			if strings.Contains(note, "asks") {
				notes = append(notes, note)
			}
		}
		_, err := ruleset.NewPool(anygame.Request{Cards: []anygame.File{asks("dragon"), asks("dargon"), has}, Note: note})
		gametest.Must(t, err)
		gametest.Equal(t, notes, `["Call of dargon" asks for the tag "dargon", which no card has; did you mean "dragon"?]`)
	}
	d, err := openCards("shardbound", `[{"name": "A", "kind": "fusion", "recipe": [{"element": "Fier"}, {}]}]`)
	gametest.Must(t, err)
	hasAll(t, d.noted(), `"A" asks for the element "fier", which no card has`)
}

func TestACostThatNoTurnCanPayIsNoted(t *testing.T) {
	const discount = `"effects": [{"when": "passive", "do": "cost", "target": "self", "amount": -1}]`
	for _, c := range []struct{ game, keys, option, want string }{
		{"sharedboard", `"cost": 8`, "energy_cap=8", ""},
		{"sharedboard", `"cost": 9`, "energy_cap=8", `"A" costs 9, and no turn supplies more than 8 energy`},
		{"sharedboard", `"cost": 9`, "energy_cap=10", ""},
		{"sharedboard", `"cost": 9, ` + discount, "energy_cap=8", ""},
		{"sharedboard", `"effects": [{"when": "activated", "cost": 9, "do": "destroy", "target": "self"}]`, "energy_cap=8",
			`an ability of "A" costs 9`},
		{"wyrdstone", `"element": "fire", "cost": 42`, "count_rounds=false", ""}, // 7, and 1 in each of 35 turns
		{"wyrdstone", `"costs": {"fire": 1, "air": 43}`, "count_rounds=false", `"A" costs 43, and a whole battle brings at most 42`},
		{"wyrdstone", `"element": "fire", "cost": 43`, "count_rounds=true", ""},
	} {
		ruleset, err := anygame.Find(rulesets, c.game)
		gametest.Must(t, err)
		noted := ""
		_, err = ruleset.NewPool(anygame.Request{
			Cards:   []anygame.File{{Data: []byte(`[{"name": "A", "health": 1, ` + c.keys + `}]`)}},
			Options: []string{c.option},
			Note:    func(note string) { noted += note },
		})
		if err != nil || !strings.HasPrefix(noted, c.want) || c.want == "" && noted != "" {
			t.Errorf("%v: %q, %v", c, noted, err)
		}
	}
}

func TestAnotherSeedGivesOtherRolls(t *testing.T) {
	const file = `{"game": "sharedboard", "actions": ["attack 1 directly"],
		"position": {"turn": 3, "Chance": "7", "north": {"board": [{"card": "Gambler"}]}}}`
	played := func(file []byte, request anygame.Request) anygame.Record {
		record, err := anygame.OpenRecord(rulesets, anygame.File{Data: file}, request)
		gametest.Must(t, err)
		return record
	}
	boards := map[string]bool{}
	for seed := range uint64(60) {
		request := withQuestionCards("sharedboard")
		request.Seed = &seed
		record := played([]byte(file), request)
		boards[record.State().FullBoard()] = true
		saved, err := record.Marshal()
		gametest.Must(t, err)
		gametest.Equal(t, played(saved, anygame.Request{}).State().FullBoard(), record.State().FullBoard())
	}
	gametest.Equal(t, len(boards), "6") // the sides of its die
}
