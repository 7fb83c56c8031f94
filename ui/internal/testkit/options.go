//go:build unix

package testkit

import (
	"cmp"
	"os/exec"
	"path/filepath"
)

// Options says what to run, and on what kind of terminal.
type Options struct {
	Binary string
	Args   []string
	// Env holds NAME=value pairs that add to the fixed environment or override it.
	Env []string
	// Width and Height default to 80 and 24.
	Width, Height int
	// Silent makes a terminal that answers no queries.
	Silent bool
	// Answers, if set, maps each query that the terminal answers to its reply. It answers no others.
	Answers map[string]string
}

func (o Options) size() (width, height int) {
	return cmp.Or(o.Width, defaultWidth), cmp.Or(o.Height, defaultHeight)
}

// command returns the command to run in the fixed environment, with home as its home directory.
func (o Options) command(home string) *exec.Cmd {
	cmd := exec.Command(o.Binary, o.Args...)
	// Of two values for one name, exec keeps the later.
	cmd.Env = append([]string{
		"TERM=xterm-256color",
		"COLORTERM=truecolor",
		"LANG=C.UTF-8",
		"PATH=/usr/bin:/bin",
		"HOME=" + home,
		"ARCADE_HOME=" + filepath.Join(home, "arcade"),
	}, o.Env...)
	return cmd
}
