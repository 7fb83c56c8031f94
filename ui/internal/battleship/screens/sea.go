package screens

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
)

// DailyTitle is the name of the daily sea, a puzzle in which everyone reasons out the same hidden fleet.
const DailyTitle = "Daily sea"

var (
	pencilKey     = kit.Bind("w", "pencil water", "w", "0")
	copyKey       = kit.Bind("c", "copy", "c")
	anotherSeaKey = kit.Bind("p", "another sea", "p", "n")
)

// sea is the screen of a daily sea, or of an extra one. It also shows the ending.
type sea struct {
	*session
	cursor cursor
	// count is the count that the cursor has moved off the board to, or onBoard.
	count    countIndex
	playback playback
	buttons  kit.Buttons
	recap    recap
}

func newSea(session *session) *sea {
	s := &sea{session: session, cursor: newCursor(session.view, session.view.Side), count: onBoard}
	s.playback.finish(s.view)
	return s
}

// Init starts to animate any new shot and, once the game is over, asks for the recap.
func (s *sea) Init() tea.Cmd {
	if !s.Env.Animate {
		s.playback.finish(s.view)
	}
	if s.view.Phase == match.Over {
		return tea.Batch(s.playback.resume(s.view), s.buttons.Wait(), s.recap.load(s.session))
	}
	return s.playback.resume(s.view)
}

func (s *sea) Info() kit.Info {
	v := s.view
	info := kit.Info{
		Title:    OpponentName(v.Setup),
		Status:   kit.If(v.Assisted, AssistedName(v.Setup), ""),
		Help:     assets.DailyHelp,
		Feed:     s.client,
		Busy:     s.recap.loader.Loading(),
		Gestures: true,
		Keys:     []key.Binding{aimKeys, fireKey, pencilKey, resignKey, leaveKey, columnKeysFor(s.variant)},
		More:     []key.Binding{numpadKeys},
	}
	if v.Phase == match.Over {
		info.Keys = []key.Binding{kit.ButtonKeys, kit.Choose, kit.Quit}
		info.More = s.endingKeys()
	}
	return info
}

// endingKeys returns the binding that each of the ending's buttons stands for.
func (s *sea) endingKeys() []key.Binding {
	v := s.view
	return []key.Binding{
		kit.EnabledIf(v.IsDaily() && v.Puzzle != nil, copyKey),
		kit.EnabledIf(!v.Intel(v.Side).Misses().Empty(), reviewKey),
		anotherSeaKey,
		leaveKey,
	}
}

func (s *sea) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Tick:
		s.buttons.Tick(msg)
		return s, s.playback.tick(msg, s.view)
	case kit.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
	case kit.Key:
		return s.press(msg)
	case kit.RightClick:
		return s.click(msg.On, pencilKey)
	}
	return s.click(msg, fireKey)
}

// click moves the cursor to a cell or a count, and presses a key there. It ignores any other target.
func (s *sea) click(target tea.Msg, binding key.Binding) (kit.Screen, tea.Cmd) {
	switch target := target.(type) {
	case cellClick:
		s.cursor.moveTo(battleship.Cell(target))
		s.count = onBoard
	case countIndex:
		s.cursor.moveTo(lastCell(s.view.Puzzle.Lines[target].Cells))
		s.count = target
	default:
		return s, nil
	}
	return s.press(kit.KeyOf(binding))
}

func lastCell(cells battleship.CellSet) battleship.Cell {
	return slices.Max(slices.Collect(cells.All()))
}

// press handles a key. Any key also skips the animation, and clears the notice.
func (s *sea) press(k kit.Key) (kit.Screen, tea.Cmd) {
	s.playback.finish(s.view)
	s.notice = kit.Notice{}
	if s.view.Phase == match.Over {
		return s.pressAfterGame(k)
	}
	if s.move(k) {
		return s, nil
	}
	if key.Matches(k, pencilKey, resignKey) {
		s.cursor.forgetLetter()
	}
	switch {
	case key.Matches(k, leaveKey):
		return nil, nil
	case key.Matches(k, resignKey):
		return kit.AskFirst(s, "Give up, and see the fleet?", kit.LeadsTo("Resign", func() kit.Screen {
			s.play(match.Resign{})
			return s
		})), nil
	case key.Matches(k, pencilKey, fireKey) && s.count != onBoard:
		s.play(match.Pencil{Cells: s.view.Puzzle.Lines[s.count].Cells})
	case key.Matches(k, pencilKey):
		s.play(match.Pencil{Cells: battleship.SetOf(s.cursor.cell)})
	case key.Matches(k, fireKey):
		s.play(match.Fire{Cells: []battleship.Cell{s.cursor.cell}})
	}
	return s, s.Init()
}

// move gives a key to the cursor, and reports whether the cursor used it. An arrow past the right or the
// bottom edge leads to the counts there, and the opposite arrow leads back.
func (s *sea) move(k kit.Key) bool {
	before := s.cursor
	handled, err := s.cursor.press(k)
	if err != nil {
		s.notice = kit.ErrorNotice(err)
	}
	if !handled || s.view.Puzzle == nil {
		return handled
	}

	size := countIndex(s.variant.Size())
	step, cell := k.Step(), s.cursor.cell
	wasOnRow, wasOnColumn := s.count != onBoard && s.count < size, s.count >= size
	s.count = onBoard
	switch {
	case !key.Matches(k, aimKeys) || before.typed == typedColumn || err != nil:
	case wasOnRow && step.X < 0, wasOnColumn && step.Y < 0:
		s.cursor.moveTo(s.variant.Nearest(before.cell))
	case wasOnRow, cell == before.cell && step.X > 0 && !wasOnColumn:
		s.count = countIndex(cell.Row())
	case wasOnColumn, cell == before.cell && step.Y > 0:
		s.count = size + countIndex(cell.Column())
	}
	return true
}

func (s *sea) pressAfterGame(k kit.Key) (kit.Screen, tea.Cmd) {
	k, delay := s.buttons.Press(k, s.endingKeys())
	switch {
	case !key.Matches(k, s.endingKeys()...):
	case key.Matches(k, leaveKey):
		s.recap.loader.Cancel()
		return nil, nil
	case key.Matches(k, copyKey):
		const copied = "Copied, if the terminal allows. It is also printed when you quit."
		s.notice = kit.Notice{Text: copied, Color: kit.Good}
		return s, tea.Batch(delay, tea.SetClipboard(s.recap.shareText(s.view, s.Env.ASCII)))
	case key.Matches(k, reviewKey):
		return s.Review(*s.view, s), nil
	default:
		return s.offerAnother(), nil
	}
	return s, delay
}

// offerAnother asks how hard an extra sea should be.
func (s *sea) offerAnother() kit.Screen {
	var answers []kit.Answer
	for difficulty := match.Difficulty(1); difficulty <= match.Hardest; difficulty++ {
		begin := func(context.Context) (kit.Screen, error) {
			seat, err := s.Lobby.BeginExtraSea(dates.Today(s.Env.Zone), difficulty)
			if err != nil {
				return nil, err
			}
			return s.Play(seat, nil), nil
		}
		day := difficulty.Weekday().String()[:len("Mon")]
		answers = append(answers, kit.LeadsTo(day, func() kit.Screen { return s.Env.Open(s, begin) }))
	}
	return kit.Ask(s, "Another sea counts toward nothing. How hard, from Monday's up to Sunday's?", answers...)
}
