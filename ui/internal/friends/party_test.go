package friends_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

func TestChatIsOnDiskBeforeAnyoneElseIsToldOfIt(t *testing.T) {
	dir := t.TempDir()
	s := store.New(dir, time.UTC, match.Codec)
	t.Cleanup(func() { _ = s.Close() })
	lobby := match.NewLobby(s, s.Settings(), table.NewSharedRand(1))
	f := &fixture{Registry: friends.NewHostRegistry(s), t: t, lobby: lobby}
	b := f.newBattle("", "")
	f.ok(s.Flush())

	for i := range 12 {
		line := fmt.Sprintf("Line %d.", i)
		f.ok(b.bo.Say(line))
		watcher, err := f.tryInvitation(b.watchersCode, "") // An arrival is shown with no save of its own.
		f.ok(err)
		roster, err := b.ann.Next(t.Context())
		f.ok(err)
		var saved []byte
		for saved == nil { // A later save may rename the file meanwhile.
			files, _ := filepath.Glob(filepath.Join(dir, "saves", string(b.id)+".*"))
			for _, file := range files {
				data, err := os.ReadFile(file)
				if err != nil {
					saved = nil
					break
				}
				saved = append(saved, data...)
			}
		}
		for _, told := range roster.Chat {
			if !strings.Contains(string(saved), told.Text) {
				t.Fatalf("%q was shown, and is not on the disk", told.Text)
			}
		}
		watcher.Leave()
	}
}

func TestTableOnAServerReadsOnlyItsOwnPlayersGames(t *testing.T) {
	onServer(t, func(f *fixture) {
		earlier := f.newBattle(annsKey, bosKey)
		f.newBattle(annsKey, "strangers-key")
		f.newBattle("others-key", "strangers-key")
		time.Sleep(time.Minute)
		latest := f.newBattle(bosKey, annsKey)
		_, scope := latest.ann.History()
		f.wantGames("the games that it may read", scope, earlier.id, latest.id)
	})
}
