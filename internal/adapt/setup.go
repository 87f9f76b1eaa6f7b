package adapt

import (
	"encoding/json"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/engine/cardset"
	"github.com/duelrules/duelrules/internal/engine/inquiry"
	"github.com/duelrules/duelrules/internal/engine/unknown"
	"github.com/duelrules/duelrules/internal/read/cardfile"
	"github.com/duelrules/duelrules/internal/read/mention"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/settings"
	"github.com/duelrules/duelrules/internal/read/strictjson"
)

// NewSetup returns the setup of a game with its own cards and options.
func NewSetup[Card, Options, Position, Deck any](game Typed[Card, Options, Position, Deck], options Options) Setup {
	return setup[Card, Options, Position, Deck]{game, options}
}

type setup[Card, Options, Position, Deck any] struct {
	Typed[Card, Options, Position, Deck]
	options Options
}

func (s setup[Card, _, _, _]) Only(list json.RawMessage) (Setup, error) {
	cards, err := cardfile.ReadList[Card](list)
	if err != nil {
		return nil, err
	}
	s.Typed, err = s.Typed.Only(cards)
	return s, mistake.At(mistake.AtLine(0, err), "cards") // a line would count from the start of the list
}

func (s setup[_, _, _, _]) Plus(file []byte) (with Setup, added, notes []string, err error) {
	read, err := s.Read(file)
	notes = read.Notes
	if err != nil {
		return nil, nil, notes, err
	}
	older := s
	s.Typed = read.With
	if stripped := older.strippedIn(s.Set()); len(stripped) > 0 {
		const note = "a card replaces its namesake whole, so these lose their keywords and effects: "
		notes = append(notes, note+strings.Join(stripped, ", "))
	}
	return s, s.Index().AllNames()[:len(read.List)], notes, nil
}

// strippedIn returns the names of the cards with keywords or effects that are plain in
// a newer set, as when a spreadsheet changes one stat of a sample.
func (s setup[Card, _, _, _]) strippedIn(newer *cardset.Set[Card]) (names []string) {
	for _, id := range s.Index().AllIDs() {
		name := s.Index().Name(id)
		if len(s.Words(s.card(id))) > 0 && len(s.Words(newer.Card(newer.Find(name)))) == 0 {
			names = append(names, name)
		}
	}
	return names
}

func (s setup[_, _, Position, _]) WithStatLines(position json.RawMessage) Setup {
	at, _ := strictjson.Part[Position](position, "")
	if with, err := s.Typed.Plus(cardfile.ListOf(s.StatLines(at)...)); err == nil {
		s.Typed = with
	}
	return s
}

func (s setup[_, Options, _, _]) Under(options json.RawMessage) (Setup, error) {
	if len(options) == 0 {
		return s, nil
	}
	err := strictjson.Decode(options, &s.options)
	return s, mistake.At(mistake.AtLine(0, err), "options")
}

func (s setup[_, _, _, _]) Lenient() Setup {
	s.options = s.Typed.Lenient(s.options)
	return s
}

func (s setup[_, _, _, _]) Options() json.RawMessage { return strictjson.Encode(s.options) }

func (s setup[_, Options, _, _]) OptionList() settings.List {
	return settings.Of[Options](s.Title(), s.Rules())
}

func (s setup[_, _, _, _]) Index() *cardset.Index { return s.Set().Index }

func (s setup[Card, _, _, _]) card(id cardset.ID) Card { return s.Set().Card(id) }

func (s setup[_, _, _, _]) Describe(id cardset.ID) anygame.Card {
	card := s.Typed.Describe(s.card(id))
	card.Sample = s.Index().IsSample(id)
	card.Data = s.Data(id)
	return card
}

func (s setup[_, _, _, _]) Remarks(cards []cardset.ID) []string {
	return s.Typed.Remarks(s.options, cards)
}

func (s setup[_, _, _, _]) Data(id cardset.ID) json.RawMessage { return strictjson.Encode(s.card(id)) }

func (s setup[_, _, _, _]) PlayEvents(id cardset.ID) []string { return s.Typed.PlayEvents(s.card(id)) }

func (s setup[_, _, Position, Deck]) Mentioned(
	position json.RawMessage, decks ...json.RawMessage,
) (cards []cardset.ID) {
	at, _ := strictjson.Part[Position](position, "") // a game has begun from these
	values := []any{at}
	for _, data := range decks {
		deck, _ := strictjson.Part[Deck](data, "")
		values = append(values, deck)
	}
	ids := s.Index().AllIDs()
	for _, i := range mention.Needed(s.Index().AllNames(), func(i int) any { return s.card(ids[i]) }, values...) {
		cards = append(cards, ids[i])
	}
	return cards
}

func (s setup[_, _, _, _]) SampleDecks() (samples [2]anygame.Deck) {
	names, decks := s.Typed.SampleDecks()
	for p := range samples {
		samples[p] = anygame.Deck{Name: names[p], Data: strictjson.Encode(decks[p])}
	}
	return samples
}

func (s setup[_, _, _, _]) ParseDeck(file []byte) (json.RawMessage, []string, error) {
	deck, notes, err := s.Typed.ParseDeck(file)
	return strictjson.Encode(deck), notes, err
}

func (s setup[_, _, _, Deck]) CheckDeck(data json.RawMessage, collection []string) ([]core.Refusal, []string, error) {
	deck, err := strictjson.Part[Deck](data, "deck")
	if err != nil {
		return nil, nil, err
	}
	faults, err := s.Typed.CheckDeck(s.options, deck, collection)
	if err != nil {
		return nil, nil, err
	}
	return faults, s.Advise(deck), nil
}

func (s setup[_, _, _, Deck]) DrawOdds(data json.RawMessage, card cardset.ID) (anygame.DrawOdds, error) {
	deck, err := strictjson.Part[Deck](data, "deck")
	if err != nil {
		return anygame.DrawOdds{}, err
	}
	return s.Typed.DrawOdds(s.options, deck, card)
}

func (s setup[_, _, _, _]) NewArena() (anygame.Arena, error) { return s.Typed.NewArena(s.options) }

func (s setup[_, _, Position, _]) Load(position json.RawMessage) (Game, error) {
	at, err := strictjson.Part[Position](position, "position")
	if err != nil {
		return nil, err
	}
	return s.Typed.Load(s.options, at)
}

func (s setup[_, _, Position, _]) LoadUnknown(position json.RawMessage) (Game, inquiry.Given, error) {
	at, err := strictjson.Part[Position](position, "position")
	if err != nil {
		return nil, inquiry.Given{}, err
	}
	return s.Typed.LoadUnknown(s.options, at)
}

func (s setup[_, _, _, Deck]) Ranges(game Game, lists [2]json.RawMessage) ([2]*unknown.Range, error) {
	decks, err := decodeDecks[*Deck](lists[core.North], lists[core.South])
	if err != nil {
		return [2]*unknown.Range{}, err
	}
	return s.Typed.Ranges(game, decks[core.North], decks[core.South])
}

func (s setup[_, _, Position, _]) LoadOwn(position any) (Game, error) {
	return s.Typed.Load(s.options, *position.(*Position))
}

func (s setup[_, _, _, Deck]) NewMatchup(north, south json.RawMessage) (Matchup, error) {
	decks, err := decodeDecks[Deck](north, south)
	if err != nil {
		return nil, err
	}
	return s.Typed.NewMatchup(s.options, decks[core.North], decks[core.South])
}

func (s setup[_, _, _, Deck]) NewSeries() Series[json.RawMessage] {
	if typed := s.Typed.NewSeries(s.options); typed != nil {
		return series[Deck]{typed}
	}
	return nil
}

type series[Deck any] struct{ Series[Deck] }

func (s series[Deck]) Next(north, south json.RawMessage, seed uint64, listener func(core.Event)) (Game, error) {
	decks, err := decodeDecks[Deck](north, south)
	if err != nil {
		return nil, err
	}
	return s.Series.Next(decks[core.North], decks[core.South], seed, listener)
}

func decodeDecks[Deck any](northJSON, southJSON json.RawMessage) ([2]Deck, error) {
	north, badNorth := strictjson.Part[Deck](northJSON, "north")
	south, badSouth := strictjson.Part[Deck](southJSON, "south")
	return [...]Deck{north, south}, mistake.First(badNorth, badSouth)
}
