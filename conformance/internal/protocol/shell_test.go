package protocol

import "testing"

func TestEachShellHasItsOwnWayToReportAMissingCommand(t *testing.T) {
	for _, c := range []struct {
		system  string
		status  int
		stderr  string
		missing bool
	}{
		{"linux", 127, "", true},
		{"linux", 1, "", false},
		{"windows", 127, "", false},
		{"windows", 9009, "", true},
		{"windows", 1, "'mine' is not recognized as an internal or external command,", true},
		{"windows", 1, "Traceback", false},
	} {
		if isMissing(c.system, c.status, c.stderr) != c.missing {
			t.Errorf("%+v is judged otherwise", c)
		}
	}
}
