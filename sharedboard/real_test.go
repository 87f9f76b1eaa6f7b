package sharedboard_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/combat"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/sharedboard"
)

func realCards(tb testing.TB) *sharedboard.Cards {
	return gametest.With(tb, sharedboard.SampleCards(), gametest.RealCards(tb, "sharedboard"))
}

func realMatchup(tb testing.TB) *sharedboard.Matchup {
	cards := realCards(tb)
	north := gametest.RealDeck(tb, cards.ParseDeck, "sharedboard-1")
	south := gametest.RealDeck(tb, cards.ParseDeck, "sharedboard-2")
	m, err := sharedboard.NewMatchup(cards, sharedboard.Options{}, north, south)
	gametest.Must(tb, err)
	return m
}

func BenchmarkGameOfRealCards(b *testing.B) {
	gametest.Play[sharedboard.Action](b, realMatchup(b).Start)
}

func BenchmarkGameWithATrueCondition(b *testing.B) {
	samples := sharedboard.SampleCards()
	cards := gametest.With(b, samples, gametest.WithTrueCondition(b, samples.Find, "Banner Captain"))
	north, south := sharedboard.SampleDecks()
	m, err := sharedboard.NewMatchup(cards, sharedboard.Options{}, north, south)
	gametest.Must(b, err)
	gametest.Play[sharedboard.Action](b, m.Start)
}

func TestRealCardsAllocateNothing(t *testing.T) {
	gametest.NoAllocations[sharedboard.Action](t, realMatchup(t).Start)
}

func TestAnEffectIsComparable(t *testing.T) { gametest.EffectsAreComparable(t, realCards(t).All) }

func TestAnActionOfAnotherSetIsReadByItsText(t *testing.T) {
	north, south := sharedboard.SampleDecks()
	cards, err := realCards(t).With(sharedboard.SampleCards().All()...) // which they may have replaced
	gametest.Must(t, err)
	m, err := sharedboard.NewMatchup(cards, sharedboard.Options{}, north, south)
	gametest.Must(t, err)
	gametest.ForeignActions(t, matchup(t).Start(1, nil), m.Start(1, nil))
}

func TestACardThatThePlayerLacksIsRefused(t *testing.T) {
	cards := realCards(t)
	g, err := sharedboard.Load(cards, sharedboard.Options{}, sharedboard.Position{})
	gametest.Must(t, err)
	gametest.RefusesEachCard(t, g, cards.All(), "play @", "play @ on enemy hero", "play shared @", "play @ for mode 1")
}

func TestDeedsInGo(t *testing.T) {
	gametest.CustomDeeds(t, sharedboard.SampleCards(), sharedboard.LoadRecord, sharedboard.OpenRecord, gametest.DeedScene{
		Kind:     "spell",
		Position: `{"north": {"hand": ["Gamble"]}}`,
		Action:   "play Gamble",
		Life:     "life",
		Start:    30,
		Zone:     "board",
		Chosen:   "being",
	})
}

func TestCombatAnswersWithParts(t *testing.T) {
	arena, err := sharedboard.NewArena(realCards(t), sharedboard.Options{})
	gametest.Must(t, err)
	for question, want := range map[[2]string]string{
		{"Venom Coil", "1/9"}:     "the target falls, and the attacker has 2 health left",
		{"5/5", "Gleaming Rider"}: "the target has 2 health left, and the attacker has 1 health left",
		{"2/2,swift,fever", ""}:   "who takes 2",
		{"2/2,no-attack", ""}:     "BOARD-R36",
	} {
		answer, err := arena.Ask(combat.Question{Attacker: question[0], Target: question[1]})
		if err != nil || !strings.Contains(answer.Verdict, want) {
			t.Errorf("%q gives %q, %v; want …%s…", question, answer.Verdict, err, want)
		}
	}
}

func TestSenselessPartsAreRefused(t *testing.T) {
	spell := func(effect string) string { return `{"name": "A", "kind": "spell", "effects": [{` + effect + `}]}` }
	being := func(effect string) string { return `{"name": "A", "health": 1, "effects": [{` + effect + `}]}` }
	hit := func(keys string) string { return spell(`"do": "damage", "target": "all-beings", "amount": 1, ` + keys) }
	aura := func(keys string) string {
		return being(`"when": "passive", "do": "boost", "target": "own-beings", "attack": 1, ` + keys)
	}
	gametest.BadCards(t, sharedboard.NewEngine(), map[string]string{
		hit(`"about": {"tag": "beast"}`):                       "effects[0].about: this trigger has no subject",
		hit(`"else": true`):                                    `effects[0].else: it follows no effect with an "if"`,
		hit(`"from": "fight"`):                                 "neither the trigger nor the deed is about damage",
		hit(`"mode": 1`):                                       "two modes or more",
		hit(`"also": true`):                                    "effects[0].also",
		hit(`"lasts": 2`):                                      "not something that lasts",
		hit(`"uses": 1`):                                       "effects[0].uses",
		hit(`"percent": 50`):                                   "takes no share",
		hit(`"repeat": 101`):                                   "effects[0].repeat",
		hit(`"filter": {"element": "fire"}`):                   `this game has no "element"`,
		hit(`"top": 2`):                                        `"all-beings" is no deck`,
		hit(`"rest": true`):                                    `has taken the "top"`,
		hit(`"to": "hand"`):                                    `takes no "to"`,
		hit(`"at": "opponent"`):                                `takes no "at"`,
		hit(`"per_turn": 1`):                                   "only a trigger is limited so",
		hit(`"picker": "opponent"`):                            `it needs "picks"`,
		hit(`"by": {"side": "own"}`):                           "about damage or a ward",
		hit(`"required": true, "if": {"roll": 2}`):             "before any choice, roll or result",
		hit(`"filter": {"less_than": {"of": "own-hand"}}`):     `need a "stat"`,
		aura(`"required": true`):                               "played or used by choice",
		spell(`"do": "move", "target": "being"`):               `"move" needs one of: hand, deck,`,
		spell(`"do": "copy", "target": "being", "to": "gone"`): "a copy goes to",
		spell(`"do": "look", "target": "own-deck", "top": 1}, {"do": "discard", "target": "affected"`): "effects[1].target",
		spell(`"do": "draw", "target": "owner", "amount": 1}, {"do": "heal", "target": "owner", ` +
			`"count": {"read": "cost", "of": "affected"}`): "is a player, who has no cost",
		being(`"when": "turn-end", "do": "discard", "target": "own-hand", "picks": 1`): "only as its card is played or activated",
		hit(`"attached": true`):                                                       "effects[0].attached",
		hit(`"filter": {"stat": "attack"}`):                                           `filter.stat: it needs "at_least" or "at_most"`,
		hit(`"filter": {"at_most": 2}`):                                               `need a "stat"`,
		hit(`"filter": {"stat": "attack", "at_least": 3, "at_most": 2}`):              "filter.at_most",
		hit(`"filter": {"stat": "energy", "at_least": 3}`):                            "filter.stat",
		hit(`"filter": {"is": "damaged", "not": "damaged"}`):                          "nothing both is and is not",
		hit(`"filter": {"highest": "attack", "lowest": "health"}`):                    "and not both",
		hit(`"filter": {"is": "self"}`):                                               "a spell is not in play",
		hit(`"filter": {"name": "Nobody"}`):                                           "filter.name",
		hit(`"count": {"read": "amount"}`):                                            "count.read: this trigger has no amount",
		hit(`"count": {"read": "affected"}`):                                          "no effect happens before this one",
		hit(`"count": {"read": "attack", "of": "owner"}`):                             `"owner" has no attack`,
		hit(`"count": {"read": "attack", "of": "chosen"}`):                            "no effect at this moment has a chosen target",
		hit(`"count": {"read": "cost", "of": "enemy-hand"}`):                          "are hidden",
		hit(`"count": {"roll": 6, "round_up": true}`):                                 `it needs "divide"`,
		hit(`"if": {"read": "attack", "of": "each"}`):                                 `use "filter" for each target`,
		aura(`"random": 1`):                                                           "neither picks nor repeats",
		aura(`"lasts": 1`):                                                            "give it a trigger",
		aura(`"count": {"roll": 6}`):                                                  "does not roll",
		spell(`"do": "destroy", "target": "enemy-beings", "filter": {"side": "own"}`): "has nothing of that side",
		spell(`"do": "destroy", "target": "being", "random": 1`):                      "chance picks among a group",
		spell(`"do": "destroy", "target": "being", "count": {"roll": 2}`):             "has no amount to count",
		spell(`"do": "attach", "target": "being"`):                                    `no "attached" effect`,
		spell(`"do": "summon", "card": "A"`):                                          `cannot bring the spell "A"`,
		spell(`"do": "chain", "target": "being"`):                                     `"chain"`,
		being(`"when": "enemy-turn-start", "do": "destroy", "target": "being"`):       "effects[0].target",
		`{"name": "A", "health": 1, "tags": [" "]}`:                                   "a tag is empty",
	})
}

func TestLoopsMeetALimit(t *testing.T) {
	for name, effects := range map[string]string{
		"a hit that heals and hits": `{"when": "any-damaged", "do": "heal", "target": "opponent", "amount": 1},
			{"when": "any-damaged", "do": "damage", "target": "opponent", "amount": 1}`,
		"tokens without end": `{"when": "any-damaged", "do": "summon", "card": "B"},
			{"when": "any-death", "do": "summon", "card": "B", "amount": 99},
			{"when": "any-summon", "do": "destroy", "target": "subject"}`,
		"cards without end": `{"when": "any-damaged", "do": "create", "card": "B", "amount": 1000000}`,
	} {
		cards := `{"name": "B", "health": 1}, {"name": "A", "attack": 1, "health": 1, "effects": [` + effects + `]}`
		position := `{"turn": 3, "north": {"board": [{"card": "A"}]}}`
		at := gametest.After[sharedboard.Position](t, sharedboard.NewEngine(), cards, position, "attack 1 directly")
		if at.Outcome.Result != core.Aborted {
			t.Errorf("%s ends as %v", name, at.Outcome)
		}
	}
}

// Each lesson is a card, and then its text as a quotation if it has an effect.
func TestTheLessonsAreTrue(t *testing.T) {
	lesson := regexp.MustCompile("(?s)```json\n(.*?)```\n(?:> ([^\n]*))?")
	lessons := lesson.FindAllStringSubmatch(string(gametest.File(t, "../docs/cards.md")), -1)
	for _, l := range lessons {
		added, _, err := sharedboard.SampleCards().Parse([]byte("[" + l[1] + "]"))
		gametest.Must(t, err)
		cards, err := sharedboard.NewCards(added...)
		gametest.Must(t, err)
		if card := cards.All()[0]; len(card.Effects) > 0 {
			gametest.Equal(t, card.Text(), l[2])
		}
	}
	if len(lessons) == 0 {
		t.Error("the page has no lesson")
	}
}

func TestATextNamesAPlayerOnlyIfTheFilterCanPassOne(t *testing.T) {
	for keys, want := range map[string]string{
		`"enemies", "filter": {"stat": "attack", "at_least": 1}`: "Deal 1 damage to each enemy being with attack 1 or more.",
		`"allies", "filter": {"tag": "beast"}`:                   "Deal 1 damage to each of your Beast beings.",
		`"being-or-player", "filter": {"keyword": "guard"}`:      "Deal 1 damage to a being with Guard.",
		`"enemies", "filter": {"stat": "health", "at_least": 1}`: "Deal 1 damage to each enemy being and player with remaining health 1 or more.",
	} {
		file := `[{"name": "A", "kind": "spell", "effects": [{"do": "damage", "amount": 1, "target": ` + keys + `}]}]`
		card, err := gametest.With(t, sharedboard.SampleCards(), []byte(file)).Find("A")
		gametest.Must(t, err)
		gametest.Equal(t, card.Text(), want)
	}
}

func BenchmarkFullBoardOfRealCards(b *testing.B) {
	arena, err := sharedboard.NewArena(realCards(b), sharedboard.Options{})
	gametest.Must(b, err)
	question := combat.Question{
		Attacker: "Rune Digger|Second-Act Thief|Pain Feeder|Herb Peddler|Hill Marksman|Blood Conjurer|Brawl Lover|Mirror Wisp",
		Target:   "Mercy Watcher|Two-Form Hermit|Drill Leader|Hill Marksman|Blood Conjurer|Magma Walker|Erratic Inventor|Venom Coil",
	}
	for b.Loop() {
		_, err := arena.Ask(question)
		gametest.Must(b, err)
	}
}
