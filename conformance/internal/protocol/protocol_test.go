package protocol

import (
	"errors"
	"strings"
	"testing"

	"github.com/duelrules/duelrules/conformance/internal/games/wyrdstonetest"
	"github.com/duelrules/duelrules/conformance/internal/undertest"
	"github.com/duelrules/duelrules/internal/gametest"
)

func TestTheServerAnswersEveryLine(t *testing.T) {
	subjects := []undertest.Subject{wyrdstonetest.Game().Reference(nil)}
	talk := [][2]string{
		{`{"id":1,"op":"actions"}`, `{"id":1,"error":"no game is loaded`},
		{`rubbish`, `{"error":"not valid JSON`},
		{`{"id":2,"op":"load","game":"wyrdstone"}`, `{"id":2}`},
		{`{"id":3,"op":"apply","action":"pass"}`, `needs a \"player\"`},
		{`{"id":4,"op":"apply","player":"south","action":"pass"}`, `"refused":{"rule":"WYRD-1.1"`},
		{`{"id":5,"op":"series"}`, `"unsupported":"the engine lacks`},
		{`{"id":6,"op":"actions"}`, `{"id":6,"player":"north","actions":["pass"]}`},
	}
	var requests, replies strings.Builder
	for _, pair := range talk {
		requests.WriteString(pair[0] + "\r\n\n")
	}
	gametest.Equal(t, Serve(strings.NewReader(requests.String()), &replies, subjects), "<nil>")
	for i, reply := range strings.SplitN(replies.String(), "\n", len(talk)) {
		if !strings.Contains(reply, talk[i][1]) {
			t.Errorf("%s gets %s", talk[i][0], reply)
		}
	}
}

func TestAReplyMustAnswerItsRequest(t *testing.T) {
	gametest.Errors(t, map[string]string{
		`debug: loading`: "standard error", `{"id":6}`: "must be the request's, 7", `{"id":7.0}`: `it needs "position"`,
	}, func(line string) error {
		_, err := readReply([]byte(line), request{ID: []byte("7"), Op: "position"})
		return err
	})
}

func TestAMissingCommandIsNoFaultOfAnEngine(t *testing.T) {
	gametest.Equal(t, []bool{errors.Is(&Fault{}, undertest.ErrEngine), errors.Is(&Fault{Missing: true}, undertest.ErrEngine)},
		"[true false]")
}

func TestAClosedCommandIsNotStartedAgain(t *testing.T) {
	c := &Client{ctx: t.Context(), command: "exit"}
	c.Close()
	_, err := c.call(request{Op: "actions"})
	gametest.Equal(t, err, "the engine's command has been closed")
}
