package anygame_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/internal/gametest"
)

// numberKey is each game's number that a sheet may leave out.
var numberKey = map[string]string{"shardbound": "level", "wyrdstone": "cost", "sharedboard": "cost"}

func TestAHeadingThatContainsAColumnsNameIsThatColumn(t *testing.T) {
	for game, key := range numberKey {
		fill := strings.NewReplacer("K", key, "T", strings.ToUpper(key[:1])+key[1:])
		for _, sheet := range []string{
			"name,atk,def,hp,K_rank\nA,1,1,1,8",
			"name,atk,def,hp,baseT\nA,1,1,1,8",
			"name,atk,def,hp,cardK\nA,1,1,1,8",
			"name,atk,def,hp,Kvalue\nA,1,1,1,8",
			"name,atk,def,hp,Stufe (K)\nA,1,1,1,8",
			"name,atk,def,hp,Level/Rank,Mana / Cost\nA,1,1,1,8,8",
			"name,atk,def,hp,old K,K\nA,1,1,1,3,8",
			"Card text,Monster name,base_atk,base_def,max_hp,Card K\nx,A,1,1,1,8",
			"Each name,its attack,its guard,its health\nname,atk,def,hp,K\nA,1,1,1,8",
		} {
			d, err := openCards(game, fill.Replace(sheet))
			gametest.Must(t, err)
			if card := d.Cards()[0]; card.Name != "A" || !strings.Contains(string(card.Data), fmt.Sprintf("%q:8", key)) {
				t.Errorf("%s: %q gives %s", game, sheet, card.Data)
			}
		}
	}
}

func TestAnAmbiguousHeadingOrABlankNumberIsAnError(t *testing.T) {
	for game, key := range numberKey {
		cases := map[string]string{}
		for sheet, want := range map[string]string{
			"name,atk,def,hp,old_K,new_K\nA,1,1,1,3,8":             `column E ("old_K") and column F ("new_K") both give the K`,
			"name,def,hp,atk_K\nA,1,1,3":                           `column D ("atk_K") could give the `,
			"name,atk,def,hp,K\nA,1,1,1,\nB,1,1,1,4":               `row 2, column E ("K"): the cell gives no K`,
			"name,atk,def,hp,K\nA,1,1,1,4\nB,1,1,1,-":              `row 3, column E ("K"): the cell gives no K`,
			"name,atk,def,hp,K\nA,1,1,1,4\nB,1,1,1":                `row 3, column E ("K"): the cell gives no K`,
			"name,atk,def,hp,K,type\nA,1,1,1,,\nB,,,,4,spell card": `row 2, column E ("K"): the cell gives no K`,
		} {
			cases[strings.ReplaceAll(sheet, "K", key)] = strings.ReplaceAll(want, "K", key)
		}
		gametest.Errors(t, cases, func(sheet string) error {
			_, err := openCards(game, sheet)
			return err
		})
	}
}
