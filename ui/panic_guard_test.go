package ui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

// panickingModel panics in Update and View.
type panickingModel struct{}

func (panickingModel) Init() tea.Cmd                       { return nil }
func (panickingModel) Update(tea.Msg) (tea.Model, tea.Cmd) { panic("on purpose") }
func (panickingModel) View() tea.View                      { panic("on purpose") }

func TestPanicIsCaughtWhereverItIs(t *testing.T) {
	for name, provoke := range map[string]func(*panicGuard){
		"update": func(g *panicGuard) { g.Update(keyPress('z')) },
		"view":   func(g *panicGuard) { g.View() },
		"command in a batch": func(g *panicGuard) {
			batch := g.guard(tea.Batch(warmUp, func() tea.Msg { panic("on purpose") }))
			batch().(tea.BatchMsg)[1]()
		},
	} {
		stopped := make(chan struct{})
		g := &panicGuard{model: panickingModel{}, stop: func() { close(stopped) }}
		provoke(g)
		<-stopped
		if report := *g.firstPanic.Load(); !strings.HasPrefix(report, "on purpose") {
			t.Errorf("%s: %s", name, report)
		}
	}
}
