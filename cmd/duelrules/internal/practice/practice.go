// Package practice is a duel between a person at a prompt and a bot.
package practice

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/duelrules/duelrules/cmd/duelrules/internal/printer"
	"github.com/duelrules/duelrules/cmd/duelrules/internal/shell"
	"github.com/duelrules/duelrules/cmd/internal/games"
	"github.com/duelrules/duelrules/cmd/internal/story"
	"github.com/duelrules/duelrules/core"
	"github.com/duelrules/duelrules/core/anygame"
	"github.com/duelrules/duelrules/internal/limit"
	"github.com/duelrules/duelrules/internal/read/mistake"
	"github.com/duelrules/duelrules/internal/read/spelling"
	"github.com/duelrules/duelrules/internal/write/prose"
)

// Help lists what the prompt takes.
const Help = `  NUMBER or ACTION   play it; "concede" is never listed
  hint               suggest an action, from what you can see
  rule ID or WORDS   show rules
  card NAME          show a card
  board              draw the whole board
  menu, back         list the actions again
  undo               take back your last action
  save FILE          save the game, to go on with --resume
  save --force FILE  the same, whatever the file holds
  help, quit`

// A Duel is a game and its two players.
type Duel struct {
	anygame.Record
	Human core.Player
	Bot   anygame.Bot
	Seed  uint64
	// Force has each save replace any file.
	Force bool

	out  *printer.Printer
	told int // steps of the record
	// listed are the choices that the numbers on the screen stand for.
	listed []anygame.Choice
	// isFull says that the screen has no line to spare above the prompt.
	isFull bool
	// asked is the choice of which the person is being asked where it goes, or nil.
	asked *anygame.Choice
}

func (d *Duel) ruleset() anygame.Ruleset { return d.Pool().Ruleset() }

// Run runs the prompt until the person quits or the input ends.
func (d *Duel) Run(in io.Reader, out *printer.Printer) error {
	d.out = out
	d.greet()
	d.told = max(0, d.Steps()-10) // of a game that is resumed, only the last moves
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, limit.FileBytes)
	for moved := true; out.Err() == nil; {
		if moved {
			d.asked = nil
			if err := games.LetBotMove(d.Record, d.Human, d.Bot, d.Seed); err != nil {
				return err
			}
			d.show()
		}
		out.Print(prose.If(!d.isFull, "\n") + "> ")
		d.isFull = false
		if !lines.Scan() {
			out.Print("\n")
			return lines.Err()
		}
		var err error
		moved, err = d.obey(spelling.Tidy(lines.Text()))
		if errors.Is(err, errQuit) {
			return nil
		}
		if err != nil {
			out.Lines(prose.Capital(err.Error()))
		}
	}
	return nil
}

func (d *Duel) greet() {
	if !d.HasDecks() && d.Bot.Name != "random" {
		d.out.Prose("This game has no deck lists, so the bot guesses the hidden cards from the card set.")
	}
	const greeting = `%s, seed %d. You are %v, against the %s bot. Type "help" for the commands.`
	d.out.Prose(fmt.Sprintf(greeting, d.ruleset().Title(), d.Seed, d.Human, d.Bot.Name))
	if d.UsesSamples() {
		d.out.Prose(prose.SampleNotice)
	}
}

// longNews is a number of events beyond which they are printed, and not held for more.
const longNews = 1000

// show prints what has happened since it last did, the board and the person's actions.
func (d *Duel) show() {
	var news anygame.Entry
	for entry := range d.LogFor(d.Human, d.told) {
		news.Events = append(news.Events, entry.Events...)
		if len(news.Events) > longNews {
			d.out.Code(story.Narrate(news))
			news.Events = nil
		}
	}
	d.told = d.Steps()
	if len(news.Events) > 0 {
		d.out.Code(story.Narrate(news))
	}
	if !d.State().Outcome().Over() {
		d.showSeries()
		d.showMenu()
		return
	}
	d.out.Code(d.State().Board(d.Human))
	d.showSeries()
	d.out.Lines(`You can "undo", "save FILE" or "quit".`)
}

func (d *Duel) showSeries() {
	if series := story.Series(d.Record); series != "" {
		d.out.Lines(series)
	}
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
	case "back", "b", "menu":
		return true, nil
	case "board":
		d.out.Code(d.State().Board(d.Human))
	case "hint":
		return false, d.showHint()
	case "undo", "u":
		if !d.Undo(d.Human) {
			return false, errors.New("there is nothing of yours to take back")
		}
		d.told = d.Steps()
		return true, nil
	case "save":
		return false, d.save(rest)
	case "rule", "rules":
		return false, d.showRules(rest)
	case "card":
		return false, d.showCard(rest)
	default:
		return d.act(line)
	}
	return false, nil
}

var errOver = errors.New(`the game is over; you can "undo", "save FILE" or "quit"`)

// act plays what is typed, unless it has to ask more.
func (d *Duel) act(text string) (moved bool, err error) {
	if d.State().Outcome().Over() {
		return false, errOver
	}
	action, err := d.pick(text)
	if action == "" {
		return false, err
	}
	_, err = d.Apply(d.Human, action)
	if illegal := new(anygame.IllegalMove); errors.As(err, &illegal) {
		return false, fmt.Errorf("you cannot: %w", illegal.Refusal)
	}
	return err == nil, err
}

func (d *Duel) showHint() error {
	if d.State().Outcome().Over() {
		return errOver
	}
	hint, err := d.Hint(d.Seed)
	if err != nil {
		return fmt.Errorf("there is no hint: %w", err)
	}
	d.out.Prose(strings.TrimSpace(fmt.Sprintf("Hint: %s. %s %s", hint.Action, hint.Reason, story.RestsOn(hint.Rulings))))
	return nil
}

func (d *Duel) save(words string) error {
	words, forcedFirst := strings.CutPrefix(words, "--force")
	words, forcedLast := strings.CutSuffix(words, " --force")
	path := strings.Trim(strings.TrimSpace(words), `"'`)
	if path == "" {
		return errors.New(`give a file, as in "save duel.json"`)
	}
	write := d.Save
	if d.Force || forcedFirst || forcedLast {
		write = d.Overwrite
	}
	err := write(path)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf(`%w; save under another name, or type "save --force %s" to replace it`, err, path)
	}
	if err == nil {
		seat := strings.ToLower(d.Human.String())
		resume := shell.Command("duelrules", "play", d.ruleset().Name(), "--as", seat, "--resume", path)
		d.out.Lines("Saved. Go on with: " + resume)
	}
	return err
}

func (d *Duel) showRules(terms string) error {
	if terms == "" {
		return fmt.Errorf(`give an ID or a question, as in "rule %s"`, d.ruleset().Rules()[0].ID)
	}
	found, err := anygame.SearchRules([]anygame.Ruleset{d.ruleset()}, terms)
	for _, rule := range found {
		d.out.Prose(fmt.Sprintf("%s (%s): %s", rule.ID, story.Kind(rule.ID), rule.Text))
	}
	return err
}

func (d *Duel) showCard(name string) error {
	text, err := d.describe(name)
	if err == nil {
		d.out.Prose(text)
	}
	return err
}

func (d *Duel) describe(name string) (string, error) {
	cards := d.Pool().Cards()
	var names []string
	for _, card := range cards {
		names = append(names, card.Name)
	}
	i, found := spelling.NewRoll(names).Find(name)
	if !found {
		return "", mistake.Unknown("card", name, names)
	}
	card := cards[i]
	kind := card.Kind + prose.If(card.Stats != "", ": "+card.Stats)
	return fmt.Sprintf("%s (%s). %s", card.Name, kind, card.Text), nil
}
