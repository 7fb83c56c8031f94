package ui

import (
	"slices"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// helpPage shows a screen's five main keys, then its instructions, and then the rest of its keys.
func helpPage(f kit.Frame, info kit.Info, canSuspend bool) kit.Block {
	everywhere := []key.Binding{kit.Quit, interruptKey, repaintKey, kit.EnabledIf(canSuspend, suspendKey)}
	keys := slices.Concat(info.Keys, info.More, everywhere)
	var listed []key.Binding
	for _, b := range keys {
		sameHelp := func(other key.Binding) bool { return other.Help() == b.Help() }
		if b.Enabled() && !slices.ContainsFunc(listed, sameHelp) {
			listed = append(listed, b)
		}
	}
	for i, b := range listed {
		if f.ASCII { // Where lines are drawn double width, Bubbles would pad an arrow as two cells.
			listed[i].SetHelp(text.ASCII(b.Help().Key), b.Help().Desc)
		}
	}
	model := help.New()
	model.Styles = f.Help
	inColumns := func(keys []key.Binding, count int) kit.Block {
		return kit.Text(model.FullHelpView(slices.Collect(slices.Chunk(keys, max((len(keys)+count-1)/count, 1)))))
	}
	main := min(len(listed), 5)
	return kit.Stack(kit.Start,
		inColumns(listed[:main], 3), kit.Gap(1), f.Prose(info.Help+"\n# More keys"), inColumns(listed[main:], 2))
}
