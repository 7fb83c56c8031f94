// Package apitest tests the engines as one public API.
package apitest

import (
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"math"
	"math/rand/v2"
	"path"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/battleship/solitaire"
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/bowling/league"
)

var engines = []string{
	"battleship", "battleship/ai", "battleship/solitaire", "bowling", "bowling/lane", "bowling/league",
}

// api has every exported function, and a value of every type that has methods.
var api = []any{
	battleship.CellAt, battleship.ParseCell, battleship.SetOf, battleship.RandomFleet, battleship.NewGame,
	battleship.NewHunt, battleship.NewIntel, battleship.Variants,
	new(battleship.Cell), new(battleship.CellSet), new(battleship.Fleet), new(battleship.Game), new(battleship.Intel),
	new(battleship.Outcome), new(battleship.Placement), new(battleship.Rules), new(battleship.Ship),
	new(battleship.Side), new(battleship.Variant),

	ai.Skill, ai.Worst, ai.Levels, ai.OddsFor, ai.Review,
	new(ai.Computer), new(ai.Level), new(ai.Odds),

	solitaire.New, solitaire.Daily, solitaire.Generate, solitaire.DifficultyOn,
	new(solitaire.Puzzle), new(solitaire.Known),

	bowling.FoldName, bowling.SameName,
	bowling.SplitLine, bowling.NewGame, bowling.Parse, bowling.ParsePartial, bowling.TotalOnly,
	bowling.LeaveOf, bowling.ParseLeave, bowling.Sum, bowling.AllRules, bowling.ParseRules, bowling.Handicap,
	bowling.NewSession, bowling.Replay, bowling.Skills,
	new(bowling.Bowler), new(bowling.Card), new(bowling.Career), new(bowling.CareerBook), new(bowling.Delivery),
	new(bowling.Event), new(bowling.Frame), new(bowling.FrameError), new(bowling.Game), new(bowling.Leave),
	new(bowling.Rack), new(bowling.Rate), new(bowling.Result), new(bowling.Rules), new(bowling.Series),
	new(bowling.Session), new(bowling.Stats), new(bowling.TooManyPinsError),

	lane.BoardAt, lane.Racked, lane.Patterns, lane.Spot, lane.BookShot, lane.FirstShot, lane.OrdinaryTiming,
	new(bowling.Skill), new(bowling.Player),
	new(lane.Board), new(lane.Computer), new(lane.Line), new(lane.Oil), new(lane.Pattern), new(lane.Shot),
	new(lane.Throw),

	league.Usual, league.AllTerms, league.Sides, league.IsVacancy, league.ParsePoints, league.NewSeason,
	new(league.Points), new(league.Terms), new(league.Term), new(league.League), new(league.Team),
	new(league.Fixture), new(league.Season), new(league.Figures), new(league.Side), new(league.TeamStanding),
	new(league.FormerNames), new(league.Date), new(league.Period), new(league.Outcome),
}

// moves has a value of every type that implements bowling.Move, the only interface that the API takes.
var moves = []bowling.Move{
	bowling.Roll{}, bowling.Correct{}, bowling.Edit{}, bowling.Join{}, bowling.Skip{}, bowling.SeatOrderSkip{},
	bowling.Retire{}, bowling.Recall{}, bowling.Call{}, bowling.Swap{}, bowling.Total{}, bowling.End{},
}

var rounds = flag.Int("rounds", 60, "how often to call each of the engines' functions with odd values")

// callTimeout is far longer than any call takes.
const callTimeout = 20 * time.Second

// docComments returns the doc comment of every exported function and method, by a name such as "bowling.Game.Roll".
func docComments(t *testing.T) map[string]string {
	t.Helper()
	docs := map[string]string{}
	for _, dir := range engines {
		files, _ := filepath.Glob(filepath.Join("..", "..", "..", dir, "*.go"))
		for _, name := range files {
			if strings.HasSuffix(name, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
			if err != nil {
				t.Fatal(err)
			}
			for _, declaration := range file.Decls {
				f, isFunction := declaration.(*ast.FuncDecl)
				if !isFunction || !f.Name.IsExported() {
					continue
				}
				owner := file.Name.Name
				if f.Recv != nil {
					receiver := strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")
					if !token.IsExported(receiver) {
						continue
					}
					owner += "." + receiver
				}
				docs[owner+"."+f.Name.Name] = f.Doc.Text()
			}
		}
	}
	return docs
}

// callables returns every function and method of api, by the names that docComments uses.
func callables() map[string]reflect.Value {
	all := map[string]reflect.Value{}
	for _, item := range api {
		v := reflect.ValueOf(item)
		if v.Kind() == reflect.Func {
			all[path.Base(runtime.FuncForPC(v.Pointer()).Name())] = v
			continue
		}
		for method := range v.Type().Methods() {
			all[v.Type().Elem().String()+"."+method.Name] = method.Func
		}
	}
	return all
}

// generator makes random arguments. Some are nonsense, and some are results of earlier calls.
type generator struct {
	*rand.Rand
	seen map[reflect.Type][]reflect.Value
}

func oneOf[T any](g generator, values ...T) T { return values[g.IntN(len(values))] }

func (g generator) remember(v reflect.Value) {
	if v.Kind() == reflect.Pointer && !v.IsNil() {
		v = v.Elem()
	}
	g.seen[v.Type()] = append(g.seen[v.Type()], v)
}

// oddStrings are the strings that a generator makes up.
var oddStrings = []string{
	"A", "B", "pro", "X", "7/", "E5", "7-10", "X X X X X X X X X XXX", "Ann", "\xff\x00", "Carrier A1 down",
}

// value returns a random value of type t.
func (g generator) value(t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	kind := t.Kind()
	seen := g.seen[t]
	switch {
	case t == reflect.TypeFor[*rand.Rand]():
		return reflect.ValueOf(g.Rand)
	case kind == reflect.Pointer && len(g.seen[t.Elem()]) > 0 && g.IntN(3) > 0:
		if same := oneOf(g, g.seen[t.Elem()]...); same.CanAddr() {
			return same.Addr()
		}
		fallthrough
	case kind == reflect.Pointer:
		return g.value(t.Elem()).Addr()
	case len(seen) > 0 && kind != reflect.Interface && g.IntN(2) == 0:
		v.Set(oneOf(g, seen...))
	case g.IntN(4) == 0:
		v.SetZero()
	case t == reflect.TypeFor[bowling.Move]():
		v.Set(g.value(reflect.TypeOf(oneOf(g, moves...))))
	case kind == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(oneOf[int64](g, 1, 1, 2, 3, 5, 9, 10, 11, 100, -1, -100, math.MaxInt32, math.MinInt64, math.MaxInt64))
	case v.CanUint():
		v.SetUint(oneOf[uint64](g, 1, 1, 2, 3, 9, 11, 99, 100, 200, math.MaxUint64))
	case v.CanFloat():
		v.SetFloat(oneOf(g, 0.01, 1, -1, 8, 20, 1e-300, 1e300, math.Inf(1), math.Inf(-1), math.NaN()))
	case kind == reflect.String:
		v.SetString(oneOf(g, oddStrings...))
	case kind == reflect.Slice:
		for range g.IntN(4) {
			v.Set(reflect.Append(v, g.value(t.Elem())))
		}
	case kind == reflect.Array:
		for i := range v.Len() {
			v.Index(i).Set(g.value(t.Elem()))
		}
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				value.Set(g.value(field.Type))
			}
		}
	}
	return v
}

// call calls f and remembers the results. It returns the value that f panics with, if any.
func (g generator) call(f reflect.Value, args []reflect.Value) (panicValue any) {
	defer func() { panicValue = recover() }()
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	for _, result := range call(args) {
		if result.Kind() == reflect.Func { // An iterator does its work as it is read.
			yield := reflect.MakeFunc(result.Type().In(0), func([]reflect.Value) []reflect.Value {
				return []reflect.Value{reflect.ValueOf(true)}
			})
			result.Call([]reflect.Value{yield})
			continue
		}
		g.remember(result)
	}
	return nil
}

func returnsError(f reflect.Type) bool {
	return f.NumOut() > 0 && f.Out(f.NumOut()-1) == reflect.TypeFor[error]()
}

// No call may hang. A String method, or a function that returns an error, must never panic.
// Any other function may panic only if its doc comment says so.
func TestTheEnginesSurviveAnyValue(t *testing.T) {
	docs := docComments(t)
	all := callables()
	for name := range docs {
		if !all[name].IsValid() {
			t.Errorf("%s is not in this test's list", name)
		}
	}
	g := generator{Rand: rand.New(rand.NewPCG(1, 1)), seen: map[reflect.Type][]reflect.Value{}}
	for _, valid := range validValues(t) {
		g.remember(reflect.ValueOf(valid))
	}
	for range *rounds {
		for _, name := range slices.Sorted(maps.Keys(all)) {
			f := all[name]
			var args []reflect.Value
			for in := range f.Type().Ins() {
				args = append(args, g.value(in))
			}
			ended := make(chan any, 1)
			go func() { ended <- g.call(f, args) }()
			select {
			case <-time.After(callTimeout):
				t.Fatalf("%s hangs on %s", name, formatArgs(args))
			case panicValue := <-ended:
				mustNotPanic := returnsError(f.Type()) || strings.HasSuffix(name, ".String")
				mayPanic := !mustNotPanic && strings.Contains(docs[name], "panics")
				if panicValue != nil && !mayPanic {
					t.Errorf("%s panics with %q on %s", name, panicValue, formatArgs(args))
					delete(all, name)
				}
			}
		}
	}
}

func formatArgs(args []reflect.Value) (formatted string) {
	for _, arg := range args {
		formatted += fmt.Sprintf("%.200s; ", fmt.Sprintf("%#v", reflect.Indirect(arg)))
	}
	return formatted
}

// validValues returns valid values that the generator is unlikely to make by chance.
func validValues(t *testing.T) []any {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 1))
	fleet := battleship.RandomFleet(battleship.Rules{}, rng)
	battle, battleErr := battleship.NewGame(battleship.Rules{}, fleet, fleet)
	setup := bowling.Setup{Players: []bowling.Player{{Name: "Ann", Team: "A"}, {Name: "Bo", Team: "B"}}}
	begun, begunErr := bowling.NewSession(setup)
	strike := bowling.Roll{Ball: bowling.Ball{Pins: 10}}
	over, overErr := bowling.Replay(setup, slices.Repeat([]bowling.Move{strike}, 24), nil)
	if err := errors.Join(battleErr, begunErr, overErr); err != nil {
		t.Fatal(err)
	}
	throw := lane.BookShot(bowling.LeaveOf(1), false).Perfect(lane.House)
	return []any{fleet, battle, setup, begun, over, ai.Computer{Level: ai.Admiral}, throw, league.Usual()}
}
