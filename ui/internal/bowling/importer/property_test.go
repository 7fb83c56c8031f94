package importer_test

import (
	"bytes"
	"errors"
	"flag"
	"log"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

func TestMain(m *testing.M) {
	// A default, so that the command line can still choose another seed.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

var (
	anyBall = rapid.Custom(func(t *rapid.T) bowling.Ball {
		if rapid.Bool().Draw(t, "noted") {
			left := bowling.Leave(rapid.IntRange(0, int(bowling.FullRack)).Draw(t, "left"))
			return bowling.Ball{Pins: bowling.AllPins - left.Count(), Left: left}
		}
		odd := rapid.IntRange(0, 9).Draw(t, "odd")
		return bowling.Ball{Pins: bowling.Pins(rapid.IntRange(0, 10).Draw(t, "pins")), Foul: odd == 8, Split: odd == 9}
	})
	anyPlayer = rapid.Custom(func(t *rapid.T) bowling.Player {
		return bowling.Player{
			Name:     rapid.SampledFrom([]string{"", "Ann", "=1+1", "'Bo", "Lee; \"Di\", Jr", "山田"}).Draw(t, "name"),
			Handicap: bowling.Score(rapid.IntRange(0, 90).Draw(t, "handicap")),
			Team:     rapid.SampledFrom([]bowling.Team{bowling.NoTeam, bowling.TeamA, bowling.TeamB}).Draw(t, "team"),
			Entering: rapid.SampledFrom([]bowling.Score{0, 150}).Draw(t, "entering"),
			Blind:    rapid.SampledFrom([]bowling.Score{0, 0, 0, 0, 140}).Draw(t, "blind"),
		}
	})
	anyMove = rapid.Custom(func(t *rapid.T) bowling.Move {
		seat := bowling.Seat(rapid.IntRange(0, 3).Draw(t, "seat"))
		frame := bowling.FrameNumber(rapid.IntRange(0, 11).Draw(t, "frame"))
		moves := []bowling.Move{
			bowling.Correct{Seat: seat, Frame: frame, Balls: rapid.SliceOfN(anyBall, 0, 3).Draw(t, "balls")},
			bowling.Skip{},
			bowling.Edit{Seat: seat, Player: anyPlayer.Draw(t, "player")},
			bowling.Recall{Seat: seat},
			bowling.Retire{Seat: seat},
			bowling.Total{Seat: seat, Score: bowling.Score(rapid.IntRange(0, 301).Draw(t, "total"))},
			bowling.Join{Player: anyPlayer.Draw(t, "player")},
		}
		return rapid.SampledFrom(moves).Draw(t, "move")
	})
)

func drawSession(t *rapid.T) *bowling.Session {
	session, err := bowling.NewSession(bowling.Setup{
		Players:  rapid.SliceOfN(anyPlayer, 1, 3).Draw(t, "players"),
		Rules:    rapid.SampledFrom(bowling.AllRules()).Draw(t, "rules"),
		SeriesID: "bowling-1",
		Lane:     rapid.Bool().Draw(t, "lane"),
	})
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// playRandomMoves makes any run of moves, legal or not, and checks the session after each.
func playRandomMoves(t *rapid.T, session *bowling.Session) {
	for range rapid.IntRange(1, 120).Draw(t, "steps") {
		before := session.Bowlers()
		var err error
		switch rapid.IntRange(0, 9).Draw(t, "action") {
		case 6, 7:
			err = session.Play(anyMove.Draw(t, "move"))
		case 8:
			session.Undo()
		case 9:
			session.Redo()
		default:
			err = session.Play(bowling.Roll{Ball: anyBall.Draw(t, "ball")})
		}
		if err != nil && !reflect.DeepEqual(before, session.Bowlers()) {
			t.Fatalf("a refused move changed the sheet: %v", err)
		}
		if up := session.Bowler(session.Turn()); !session.Complete() && (up.Retired || up.Game.Complete()) {
			t.Fatalf("seat %d is up, and cannot bowl", up.Seat)
		}
	}
	for _, b := range session.Bowlers() {
		again, err := bowling.ParsePartial(b.Game.String(), b.Game.Rules())
		if err != nil || (again.Score() != b.Game.Score() && !b.Game.TotalOnly()) {
			t.Fatalf("%q is no legal game of %d: %v", b.Game.String(), b.Game.Score(), err)
		}
	}
}

func TestAnySessionIsLegalAndSurvivesEncoding(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		session := drawSession(t)
		playRandomMoves(t, session)
		session = nextGame(t, session) // Some of its bowlers may begin retired.
		playRandomMoves(t, session)
		encoded, err := (&record.Record{Session: session, Number: 2}).Encode()
		if err != nil {
			t.Fatal(err)
		}
		game, err := record.Codec.Decode(store.CurrentVersion, encoded)
		if err != nil {
			t.Fatal(err)
		}
		loaded := game.(*record.Record).Session
		for {
			if loaded.Turn() != session.Turn() || !reflect.DeepEqual(loaded.Bowlers(), session.Bowlers()) {
				t.Fatalf("saved %v, loaded %v", session.Bowlers(), loaded.Bowlers())
			}
			if !session.Redo() || !loaded.Redo() {
				break
			}
		}
	})
}

func rowsOf(games []store.Addition) []export.Row {
	return slices.Collect(export.Rows(func(yield func(store.Entry, *record.Record) bool) {
		for _, game := range games {
			yield(store.Entry{ID: game.ID, Played: game.Played}, game.Game.(*record.Record))
		}
	}, seasons.Seasons{}, false))
}

func TestExportThenImportLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var games []store.Addition
		session := drawSession(t)
		zone := time.FixedZone("", 3600)
		second := rapid.IntRange(0, 59).Draw(t, "second")
		days := []dates.When{dates.Day(2026, 3, 1, zone), {At: time.Date(2026, 3, 1, 19, 0, second, 0, zone)}}
		leagueInfo := rapid.SampledFrom([]record.LeagueInfo{
			{},
			{
				League:  "1/2",
				Fixture: league.Fixture{Teams: [2]string{"Crème", "NA"}, AsPlayed: true},
				Terms:   league.Usual().With(league.Basis, 200).With(league.GamePoints, 2),
			},
		}).Draw(t, "leagueInfo")
		for i, id := range []store.ID{"bowling-1", "bowling-2"} {
			playRandomMoves(t, session)
			if leagueInfo.League == "" && rapid.Bool().Draw(t, "ended early") {
				_ = session.Play(bowling.End{})
			}
			for !session.Complete() {
				_ = session.Play(bowling.Roll{})
			}
			record := &record.Record{Session: session, Number: i + 1, LeagueInfo: leagueInfo}
			games = append(games, store.Addition{ID: id, Played: days[i], Game: record})
			session = nextGame(t, session)
		}
		rows := rowsOf(games)
		var csv, json, workbook bytes.Buffer
		err := errors.Join(
			export.WriteCSV(&csv, slices.Values(rows)),
			export.WriteJSON(&json, slices.Values(rows)),
			export.WriteWorkbook(&workbook, slices.Values(rows)),
		)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{csv.String(), json.String(), workbook.String()} {
			back, err := importGames(text, importer.Options{})
			got := rowsOf(back)
			if err != nil || !reflect.DeepEqual(got, rows) || !back[0].Played.DateOnly || back[1].Played.DateOnly {
				t.Fatalf("%s\ncame back as %+v, %v", csv.String(), got, err)
			}
		}
	})
}

// nextGame starts the game that follows a session in its series.
func nextGame(t *rapid.T, session *bowling.Session) *bowling.Session {
	card := session.Card()
	setup := session.Setup()
	setup.Players = card.Players
	setup.Earlier = append(setup.Earlier, card.Results)
	setup.Order = session.NextOrder()
	next, err := bowling.NewSession(setup)
	if err != nil {
		t.Fatal(err)
	}
	return next
}
