package main

// A position is the JSON form of a game. Zeros and empty lists are written out,
// because a log says nothing about a key that it leaves out.
type position struct {
	Turn        int          `json:"turn"`
	Active      string       `json:"active"`
	Phase       string       `json:"phase"`
	Clock       int          `json:"clock"`
	TimeAdded   int          `json:"time_added"`
	Sharedboard []string     `json:"sharedboard"`
	North       sidePosition `json:"north"`
	South       sidePosition `json:"south"`
	Outcome     *outcome     `json:"outcome,omitempty"`
}

type outcome struct {
	Result string `json:"result"`
}

type sidePosition struct {
	Hero           string         `json:"hero,omitempty"`
	Heroic         string         `json:"heroic,omitempty"`
	Life           *int           `json:"life"`
	Energy         int            `json:"energy"`
	Cheat          int            `json:"cheat"`
	HeroUsed       []int          `json:"hero_used"`
	ExtensionsUsed int            `json:"extensions_used"`
	Board          []unitPosition `json:"board"`
	Deck           []string       `json:"deck,omitempty"`
	Hand           []string       `json:"hand"`
	Afterlife      []string       `json:"afterlife"`
	Offered        []string       `json:"offered"`
	Gone           []string       `json:"gone"`

	// No built-in card causes this. It is read only to be declined.
	Lasting []any `json:"lasting,omitempty"`
}

type unitPosition struct {
	Card         string   `json:"card"`
	Damage       int      `json:"damage"`
	AttackChange int      `json:"attack_change"`
	HealthChange int      `json:"health_change"`
	Granted      []string `json:"granted"`
	Fever        bool     `json:"fever"`
	Attacked     bool     `json:"attacked"`
	Surfaced     bool     `json:"surfaced"`
	Used         []int    `json:"used"`

	// No built-in card causes these. They are read only to be declined.
	Silenced bool  `json:"silenced,omitempty"`
	Token    bool  `json:"token,omitempty"`
	Borrowed bool  `json:"borrowed,omitempty"`
	Lasting  []any `json:"lasting,omitempty"`
}

// position shares no memory with the game.
func (g *game) position() position {
	p := position{
		Turn: g.turn, Active: g.active.name, Phase: g.phase, Clock: g.clock, TimeAdded: g.timeAdded,
		Sharedboard: names(g.sharedboard), North: g.north.position(), South: g.south.position(),
	}
	if g.over() {
		p.Outcome = &outcome{g.result}
	}
	return p
}

func (s *side) position() sidePosition {
	life := s.life
	p := sidePosition{
		Hero: s.hero.name, Life: &life, Energy: s.energy, Cheat: s.cheat,
		HeroUsed: append([]int{}, s.heroUsed...), ExtensionsUsed: s.extensions,
		Board: []unitPosition{}, Deck: names(s.deck), Hand: names(s.hand),
		Afterlife: names(s.afterlife), Offered: names(s.offered), Gone: names(s.gone),
	}
	if s.heroic != nil {
		p.Heroic = s.heroic.name
	}
	for _, u := range s.board {
		p.Board = append(p.Board, unitPosition{
			Card: u.card.name, Damage: u.damage, AttackChange: u.attackChange, HealthChange: u.healthChange,
			Granted: append([]string{}, u.granted...), Used: append([]int{}, u.used...),
			Fever: u.fever, Attacked: u.attacked, Surfaced: u.surfaced,
		})
	}
	return p
}
