package protocol

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// shell gives /D, without which cmd would first run the user's AutoRun commands, and what
// they print would be taken for a reply.
func shell(command string) *exec.Cmd {
	cmd := exec.Command("cmd")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /D /S /C "` + command + `"`}
	return cmd
}

// kill ends a process and its descendants, which may have gone by now.
func kill(p *os.Process) {
	_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run()
	_ = p.Kill()
}
