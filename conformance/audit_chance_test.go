package conformance_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance"
	"github.com/duelrules/duelrules/conformance/internal/audit/recorder"
	"github.com/duelrules/duelrules/conformance/internal/games"
	"github.com/duelrules/duelrules/conformance/internal/ourgame"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/gametest"
	"github.com/duelrules/duelrules/internal/read/savefile"
)

func sampleRecords(game *undertest.Game, count, every int) (records []savefile.File) {
	r := recorder.New(game, game.Reference(nil).Engine)
	r.Every = every
	for seed := range uint64(count) {
		records = append(records, ourgame.Must(r.Play(seed)))
	}
	return records
}

func linesOf(records []savefile.File) (lines []string) {
	for _, record := range records {
		lines = append(lines, recorder.Line(record))
	}
	return lines
}

func TestSoundGamesAgreeWithAndWithoutTheirSeed(t *testing.T) {
	for _, game := range games.All() {
		records := slices.Concat(sampleRecords(game, 40, 0), sampleRecords(game, 8, 17), sampleRecords(game, 2, 1))
		for _, isSeeded := range []bool{true, false} {
			t.Run(fmt.Sprint(game.Name, " ", isSeeded), func(t *testing.T) {
				for i := range records {
					if !isSeeded {
						records[i].Seed = nil
					}
				}
				report := audit(t, conformance.AuditConfig{}, linesOf(records)...)
				if report.Err() != nil || report.CutShort > 0 || report.Compared == 0 {
					t.Errorf("%v, %d cut short, %d values: %v", report.Err(), report.CutShort, report.Compared, report.ByRule)
				}
			})
		}
	}
}

func TestATamperedLifeIsFoundWhereItStands(t *testing.T) {
	for _, game := range games.All() {
		record := sampleRecords(game, 1, 5)[0]
		record.Seed = nil
		record.Observed[3].Position = json.RawMessage(fmt.Sprintf(`{"north": {%q: 9999}}`, games.ChecksOf(game).Life()))
		d := audit(t, conformance.AuditConfig{}, recorder.Line(record)).Differences[0]
		gametest.Equal(t, fmt.Sprint(d.After, " ", d.Values[0].Seen), "15 9999")
	}
}

func TestTheSeedOfAnotherEngineIsPointedOut(t *testing.T) {
	record := sampleRecords(games.All()[0], 1, 0)[0]
	record.Seed = json.RawMessage("12345")
	d := audit(t, conformance.AuditConfig{}, recorder.Line(record)).Differences[0]
	if !strings.Contains(d.Message, `without its "seed"`) {
		t.Error(d.Message)
	}
}

func TestUnseededDrawsMustBePossible(t *testing.T) {
	decks := func(game string) string {
		both := ourgame.Must(games.All().Find(game)).SampleDecks()
		return fmt.Sprintf(`"decks": {"north": %s, "south": %s}`, both[0], both[1])
	}
	duel := func(actions string, observations ...string) string {
		return record("shardbound", decks("shardbound"), actions, observations...)
	}
	hand := func(cards ...string) string {
		return fmt.Sprintf(`0 {"north": {"hand": %s}, "active": "south"}`, ourgame.Must(json.Marshal(cards)))
	}
	const pup, hound, lancer = "Cinder Pup", "Ember Hound", "Ash Lancer" // North's deck has 2, 3 and 3
	mage := `{"school": "fire", "counts": {"fire": 6, "water": 6, "air": 6, "earth": 6, "death": 6}}`
	battle := func(actions string) string {
		return record("wyrdstone", fmt.Sprintf(`"decks": {"north": %s, "south": %[1]s}`, mage), actions)
	}
	for _, c := range []struct{ name, record, want string }{
		{"either starts", duel("north: summon Ember Hound"), ""},
		{"or the other", duel("south: summon Cloud Duelist"), ""},
		{"a card of the other deck", duel("north: summon Cloud Duelist"), "North's deck never held Cloud Duelist"},
		{"a possible hand", duel("", hand(pup, pup, hound, hound, hound)), ""},
		{"a copy too many", duel("", hand(pup, pup, pup, hound, hound)), "no copy of Cinder Pup left"},
		{"a card too many", duel("", hand(pup, pup, hound, hound, hound, lancer)), "North's hand should be"},
		{"a card that is drawn later", duel("south: end turn, summon Ash Lancer", hand(pup, pup, hound, hound, hound)), ""},
		{
			"two cards from one draw",
			duel("south: end turn, summon Ash Lancer, set Spiked Pit", hand(pup, pup, hound, hound, hound)),
			"forbid action 3",
		},
		{"a scroll that the counts allow", battle("north: summon Spark Goblin in lane 1"), ""},
		{"one that they do not", battle("north: summon Dust Devil in lane 1"), "one neutral scroll more"},
	} {
		report := audit(t, conformance.AuditConfig{}, c.record)
		isRight := c.want == "" && report.Err() == nil ||
			c.want != "" && len(report.Differences) == 1 && strings.Contains(report.Differences[0].Message, c.want)
		if !isRight {
			t.Errorf("%s: %v %v", c.name, report.Err(), report.Differences)
		}
	}
}

func TestAShuffleInPlayIsTheOtherEnginesOwn(t *testing.T) {
	mulligan := func(deck string) string {
		start := `"position": {"phase": "mulligan", "north": {"hand": ["Doom"], "deck": ["Gust", "Volley", "Dispel"]}, ` +
			`"south": {"deck": ["Doom"]}}`
		return record("sharedboard", start, "replace Doom, keep, keep", `3 {"north": {"deck": `+deck+`}}`)
	}
	for _, deck := range []string{`["Doom", "Volley", "Dispel"]`, `["Volley", "Doom", "Dispel"]`, `["Dispel", "Volley", "Doom"]`} {
		gametest.Equal(t, auditVerdict(t, conformance.AuditConfig{}, mulligan(deck)), "agrees")
	}
	for _, deck := range []string{
		`["Doom", "Doom", "Volley"]`, `["Hill Giant", "Doom", "Volley"]`, `["Gust", "Doom", "Volley"]`, // Gust was drawn first
	} {
		gametest.Equal(t, len(audit(t, conformance.AuditConfig{}, mulligan(deck)).Differences), "1")
	}
}

// BenchmarkAudit audits games of the sample decks, observed at their end, on one worker.
// With -cpu 1 the reading and the garbage collector share its core.
func BenchmarkAudit(b *testing.B) {
	const count = 1000
	for _, game := range games.All() {
		records := sampleRecords(game, count, 0)
		for _, order := range []string{"seeded", "unseeded"} {
			lines := linesOf(records)
			b.Run(game.Name+"/"+order, func(b *testing.B) {
				for b.Loop() {
					if report := audit(b, conformance.AuditConfig{Workers: 1}, lines...); report.Agreed != count {
						b.Fatal(report.Err())
					}
				}
				b.ReportMetric(float64(count*b.N)/b.Elapsed().Seconds(), "games/s")
			})
			for i := range records {
				records[i].Seed = nil
			}
		}
	}
}
