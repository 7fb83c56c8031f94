package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"arcade/ui/internal/lists"
	"arcade/ui/internal/rivals"
)

// choiceFlag is a flag that takes one of a few names, ignoring case, hyphens, underscores and
// spaces. Its list of choices serves to check the value, to write the help and to complete the
// value in the shell.
type choiceFlag[T comparable] struct {
	value   T
	choices []T
	// names holds the name of each choice.
	names []string
}

func newChoiceFlag[T comparable](defaultValue T, choices ...T) *choiceFlag[T] {
	names := lists.Map(choices, func(choice T) string { return fmt.Sprint(choice) })
	return &choiceFlag[T]{value: defaultValue, choices: choices, names: names}
}

// withRivals also lets the rivals' names stand for some values, which are in the order of the cast.
func (f *choiceFlag[T]) withRivals(values []T) *choiceFlag[T] {
	for rival := range rivals.Count {
		if name := strings.ToLower(rival.String()); !slices.Contains(f.names, name) {
			f.names = append(f.names, name)
			f.choices = append(f.choices, values[rival])
		}
	}
	return f
}

func (f *choiceFlag[T]) register(cmd *cobra.Command, name, usage string) {
	cmd.Flags().Var(f, name, usage+": "+strings.Join(f.names, ", "))
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(f.names, cobra.ShellCompDirectiveNoFileComp))
}

func (f *choiceFlag[T]) Set(text string) error {
	removeSeparators := strings.NewReplacer("-", "", "_", "", " ", "").Replace
	for i, name := range f.names {
		if strings.EqualFold(removeSeparators(text), removeSeparators(name)) {
			f.value = f.choices[i]
			return nil
		}
	}
	return fmt.Errorf("choose from %s", strings.Join(f.names, ", "))
}

func (f *choiceFlag[T]) String() string { return fmt.Sprint(f.value) }

func (f *choiceFlag[T]) Type() string { return "name" }
