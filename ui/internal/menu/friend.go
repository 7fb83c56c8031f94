package menu

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

const friendTitle = "Play a friend"

// friendScreen asks which game to play with a friend, and leads to that game's set-up.
type friendScreen struct {
	games   []game.MenuItem
	list    kit.List
	picture pictureCache
}

// newFriendScreen returns the screen that offers those of the items that friends can play.
func newFriendScreen(items []game.MenuItem) *friendScreen {
	s := &friendScreen{}
	for _, item := range items {
		if item.SetUpWithFriend != nil {
			s.games = append(s.games, item)
		}
	}
	return s
}

func (s *friendScreen) Init() tea.Cmd { return nil }

func (s *friendScreen) Info() kit.Info {
	return kit.Info{
		Title: friendTitle,
		Keys:  []key.Binding{kit.Vertical, kit.Choose, kit.ToMenu},
		More:  []key.Binding{kit.Paging},
		Help:  assets.FriendsHelp,
	}
}

func (s *friendScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		return nil, nil
	}
	if s.list.Update(msg, len(s.games)) {
		return s.games[s.list.Cursor].SetUpWithFriend(), nil
	}
	return s, nil
}

func (s *friendScreen) View(f kit.Frame) kit.Block {
	l := layoutFor(f)
	question := f.Heading().Render("Which game will you play with your friend?")
	heading := l.caption(question).Pad(0, 1)
	height := l.Height - heading.Size().Height - footHeight

	item := s.games[s.list.Cursor]
	picture := s.picture.get(kit.Frame{Size: l.pictureSize(height), Theme: f.Theme}, item)
	list := l.itemList(f.Theme, s.games, nil, 0, s.list.Cursor, height)
	middle := l.beside(list, picture.OnClick(kit.KeyOf(kit.Choose)))
	return kit.Stack(kit.Center, heading, middle, l.caption(item.About), kit.Gap(1))
}
