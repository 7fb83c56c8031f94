package cli

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
)

// takesMarksAnnotation is set on a command whose arguments are bowling marks, which may begin with a dash.
const takesMarksAnnotation = "takes-marks"

// flagPattern tells a flag from marks. It matches one or two dashes and then a word that has a
// letter other than F, G, S and X, which are the letters of marks.
var flagPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^--?[fgsx]*[a-eh-rt-wyz][a-z-]*(=|$)`)
})

// escapeMarks rewrites the command line of a command that takes marks, so that its flags come
// first, then "--", and then the marks. The flag parser would otherwise take "-8" for a flag, and
// the marks "--" for the end of the flags. Any other command line is returned as it is.
func escapeMarks(root *cobra.Command, args []string) []string {
	cmd, rest, err := root.Find(args)
	if _, takesMarks := cmd.Annotations[takesMarksAnnotation]; err != nil || !takesMarks {
		return args
	}
	path := strings.Fields(cmd.CommandPath())[1:] // The first word is the program's name.
	var flags, marks []string
	for i := 0; i < len(rest); i++ {
		if !flagPattern().MatchString(rest[i]) {
			marks = append(marks, rest[i])
			continue
		}
		flags = append(flags, rest[i])
		flag := cmd.Flags().Lookup(strings.TrimPrefix(rest[i], "--"))
		needsValue := flag != nil && flag.NoOptDefVal == ""
		if needsValue {
			i++
			if i == len(rest) {
				return slices.Concat(path, flags) // The flag parser reports the missing value.
			}
			flags = append(flags, rest[i])
		}
	}
	return slices.Concat(path, flags, []string{"--"}, marks)
}
