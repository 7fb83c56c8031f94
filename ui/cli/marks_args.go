package cli

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"
)

// takesMarksAnnotation annotates a command whose arguments may begin with a dash.
const takesMarksAnnotation = "takes-marks"

// flagPattern matches a dash or two and a word with a letter that no mark uses.
var flagPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^--?[fgsx]*[a-eh-rt-wyz][a-z-]*(=|$)`)
})

// escapeMarks moves such a command's marks behind a "--" of its own, so that the
// flag parser takes neither "-8" nor the user's "--" for its business.
func escapeMarks(root *cobra.Command, args []string) []string {
	cmd, rest, err := root.Find(args)
	if _, wanted := cmd.Annotations[takesMarksAnnotation]; err != nil || !wanted {
		return args
	}
	flags, marks := strings.Fields(cmd.CommandPath())[1:], []string{"--"}
	for i := 0; i < len(rest); i++ {
		if !flagPattern().MatchString(rest[i]) {
			marks = append(marks, rest[i])
			continue
		}
		flags = append(flags, rest[i])
		if flag := cmd.Flags().Lookup(strings.TrimPrefix(rest[i], "--")); flag != nil && flag.NoOptDefVal == "" {
			i++
			if i == len(rest) {
				return flags // The flag parser says that its value is missing.
			}
			flags = append(flags, rest[i])
		}
	}
	return slices.Concat(flags, marks)
}
