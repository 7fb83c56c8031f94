package menu

import (
	"context"
	"slices"

	"arcade/ui/internal/art"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/records"
	"arcade/ui/internal/settings"
	"arcade/ui/internal/text"
)

// menuItems returns the lines of the menu: each game, the games' other lines, and then the lines that
// belong to no game.
func menuItems(lib *library.Library) []game.MenuItem {
	var games, extras []game.MenuItem
	for _, module := range lib.Modules {
		items := module.MenuItems()
		games = append(games, items[0])
		extras = append(extras, items[1:]...)
	}
	playable := slices.Concat(games, extras)
	others := []game.MenuItem{
		{
			Name:    friendTitle,
			About:   "Play someone at another keyboard, who needs only ssh",
			Open:    func(kit.Screen) kit.Screen { return lib.Friends.PlayAFriend(newFriendScreen(playable)) },
			Picture: art.Poster("terminals", kit.Night),
		},
		{
			Name:    "Records",
			About:   "Past games, averages and best scores",
			Open:    func(kit.Screen) kit.Screen { return records.New(lib, "") },
			Picture: art.Poster("trophy", kit.Night),
		},
		{
			Name:    "Settings",
			About:   "Colours, pixels, ASCII, animation and the bell",
			Open:    func(kit.Screen) kit.Screen { return settings.New(lib.Env, lib.Settings) },
			Picture: art.Poster("sliders", kit.Night),
		},
		{Name: "Quit", About: "Leave the arcade", Picture: art.Poster("moon", kit.Night)},
	}
	if registry := lib.Friends.Registry(); registry != nil {
		others[0].Status = func(context.Context) (string, bool) {
			waiting := lists.Count(registry.OpenTables(lib.Env.Key), friends.OpenTable.IsWaiting)
			return kit.If(waiting > 0, text.Count(waiting, "table")+" waiting", ""), false
		}
	}
	return slices.Concat(playable, others)
}
