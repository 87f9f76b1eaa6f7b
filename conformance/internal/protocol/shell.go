package protocol

import "strings"

// isMissing reports whether the shell of a system ended because it could not run the command.
// Windows' cmd often has no status of its own for that, and only its words tell.
func isMissing(system string, status int, stderr string) bool {
	if system != "windows" {
		return status == 126 || status == 127
	}
	saysSo := strings.Contains(stderr, "is not recognized as an internal or external command") ||
		strings.HasPrefix(stderr, "The system cannot find the path specified")
	return status == 9009 || status == 1 && saysSo
}
