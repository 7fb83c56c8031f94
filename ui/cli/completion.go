package cli

import (
	"github.com/spf13/cobra"

	"arcade/ui/internal/text"
)

// completions offers names to the shell, in place of file names.
func completions(names []string) ([]string, cobra.ShellCompDirective) {
	for i, name := range names {
		names[i] = text.Sanitize(name)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func completeLeagues(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
	return completions(readDirectory(cmd).Seasons.Names())
}

func completeBowlers(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
	return completions(readDirectory(cmd).Names)
}
