package screens

import (
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

// twoLargeBoardsWidth is what two large grids need with their fleet lists. In
// less, only the grid being fired at is large.
const twoLargeBoardsWidth = 114

// board is one side's waters and fleet list, as some viewer may see them.
type board struct {
	*grid
	// fleet is nil while the ships are hidden.
	fleet   battleship.Fleet
	shotsAt battleship.Intel
	listed  battleship.Ship
}

func newBoard(names names, shots match.Shots, owner battleship.Side, fleet battleship.Fleet, large bool) board {
	b := board{grid: newGrid(names[owner].waters, large), fleet: fleet, shotsAt: shots.Intel(owner.Other()), listed: battleship.ShipCount}
	b.paint(b.fleet.Cells(), shipTile)
	b.paintShots(b.shotsAt, b.wrecks(b.shotsAt))
	for _, shot := range shots.Latest(owner.Other()) {
		b.brackets[shot.Cell] = latestBrackets
	}
	return b
}

// wrecks returns the cells that the viewer knows to be sunk after these shots.
func (b board) wrecks(shotsAt battleship.Intel) battleship.CellSet {
	if b.fleet == nil {
		return shotsAt.Wrecks()
	}
	afloat := func(p battleship.Placement) bool { return !shotsAt.Sunk(p.Ship) }
	return slices.DeleteFunc(slices.Clone(b.fleet), afloat).Cells()
}

func (b board) view(t *kit.Theme) kit.Block {
	return kit.Row(kit.Start, 1, b.grid.view(t), fleetList(t, b.fleet, b.shotsAt, b.listed, b.large))
}
