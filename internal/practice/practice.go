// Package practice is a duel between a person at a prompt and a bot.
package practice

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/internal/board"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/lookup"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/report"
	"github.com/duelrules/duelrules/internal/session"
	"github.com/duelrules/duelrules/internal/spec"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Help lists what the prompt takes.
const Help = `  NUMBER or ACTION   play it; "concede" is never listed
  rule ID or WORDS   show rules
  card NAME          show a card
  board              draw the board again
  undo               take back your last action
  save FILE          save the game, to go on with --resume
  help, quit`

// A Duel is a game and its two players.
type Duel struct {
	*session.Session
	Human core.Player
	Bot   string
	Seed  uint64

	out  *report.Printer
	told int // entries of the log
}

// Play runs the prompt until the person quits or the input ends.
func (d *Duel) Play(in io.Reader, out *report.Printer) error {
	d.out = out
	if _, hasDecks := d.Decks(); !hasDecks && spelling.Fold(d.Bot) != "random" {
		d.Bot = "random"
		out.Prose("This game has no deck lists for a search to assume, so the bot plays at random.")
	}
	out.Prose(fmt.Sprintf(`%s, seed %d. You are %v, against the %s bot. Type "help" for the commands.`, d.Game.Title, d.Seed, d.Human, d.Bot))
	if d.UsesSamples() {
		out.Prose(prose.SampleNotice)
	}
	d.told = max(0, len(d.Log)-10) // of a game that is resumed, only the last moves
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, limit.FileBytes)
	for moved := true; out.Err() == nil; {
		if moved {
			if err := d.advance(); err != nil {
				return err
			}
		}
		if _, _ = io.WriteString(out, "\n> "); !lines.Scan() { // the printer keeps its error
			_, _ = io.WriteString(out, "\n")
			return lines.Err()
		}
		var err error
		switch moved, err = d.obey(spelling.Tidy(lines.Text())); {
		case errors.Is(err, errQuit):
			return nil
		case err != nil:
			out.Lines(prose.Capital(err.Error()))
		}
	}
	return nil
}

// advance lets the bot move until the person must, and shows what has happened.
func (d *Duel) advance() error {
	for toAct, legal := d.Legal(); toAct != d.Human && len(legal) > 0; toAct, legal = d.Legal() {
		chance := core.Chance(d.Seed + uint64(len(d.Log)))
		action := legal[chance.IntN(len(legal))]
		var err error
		if decks, ok := d.Decks(); ok {
			action, err = d.Choose(d.Bot, decks, d.Position(), chance.Uint64())
		}
		if err := mistake.First(err, d.Apply(action)); err != nil {
			return err
		}
	}
	var story []string
	for _, entry := range d.Log[d.told:] {
		story = append(story, board.Narrate(session.Entry{Events: entry.Events}, &d.Human))
	}
	if story = slices.DeleteFunc(story, func(lines string) bool { return lines == "" }); len(story) > 0 {
		d.out.Code(strings.Join(story, "\n"))
	}
	d.told = len(d.Log)
	d.out.Code(board.Draw(d.Session, &d.Human))
	if d.Outcome().Over() {
		d.out.Lines(`You can "undo", "save FILE" or "quit".`)
	} else {
		d.out.Code(board.Menu(d.Session, true))
	}
	return nil
}

var errQuit = errors.New("quit")

// obey carries out a line, and reports whether the board is to be drawn again.
func (d *Duel) obey(line string) (moved bool, err error) {
	word, rest, _ := strings.Cut(line, " ")
	switch strings.ToLower(word) {
	case "quit", "q", "exit":
		return false, errQuit
	case "", "help", "h", "?":
		d.out.Code(Help)
	case "board":
		return true, nil
	case "undo", "u":
		if !d.Undo(d.Human) {
			return false, errors.New("there is nothing of yours to take back")
		}
		d.told = len(d.Log)
		return true, nil
	case "save":
		return false, d.save(strings.Trim(rest, `"'`))
	case "rule", "rules":
		return false, d.showRules(rest)
	case "card":
		return false, d.showCard(rest)
	default:
		err = d.act(line)
		return err == nil, err
	}
	return false, nil
}

func (d *Duel) act(text string) error {
	_, legal := d.Legal()
	if len(legal) == 0 {
		return errors.New(`the game is over; you can "undo", "save FILE" or "quit"`)
	}
	if n, err := strconv.Atoi(text); err == nil || errors.Is(err, strconv.ErrRange) {
		if n < 1 || n > len(legal) {
			return fmt.Errorf("there is no action %s; the list has %d", spelling.Quote(text), len(legal))
		}
		text = legal[n-1]
	}
	err := d.Apply(d.Human.String() + ": " + text)
	if illegal := new(session.IllegalMove); errors.As(err, illegal) {
		return fmt.Errorf("you cannot: %w", illegal.Refusal)
	}
	return err
}

func (d *Duel) save(path string) error {
	if path == "" {
		return errors.New(`give a file, as in "save duel.json"`)
	}
	err := d.Save(path)
	if err == nil {
		d.out.Lines(fmt.Sprintf("Saved. Go on with: duelrules play %s --as %s --resume %s", d.Game.Name, strings.ToLower(d.Human.String()), path))
	}
	return err
}

func (d *Duel) showRules(terms string) error {
	if terms == "" {
		return fmt.Errorf(`give an ID or words, as in "rule %s"`, d.Game.Rules[0].ID)
	}
	found, err := lookup.Rules(spec.Games{d.Game}, []string{terms})
	for _, rule := range found {
		d.out.Prose(fmt.Sprintf("%s (%s): %s", rule.ID, rule.Kind, rule.Text))
	}
	return err
}

func (d *Duel) showCard(name string) error {
	i := slices.IndexFunc(d.Names.All, func(known string) bool { return spelling.Fold(known) == spelling.Fold(name) })
	if i < 0 {
		return mistake.Unknown("card", name, d.Names.All)
	}
	d.out.Prose(board.FaceOf(reflect.ValueOf(d.Cards).Index(i).Interface()).String())
	return nil
}
