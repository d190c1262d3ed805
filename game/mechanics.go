package game

// Mechanics is how a game is played. Position.Play and the search's fast board
// both read it, and neither asks which game it is. A field left at zero is a rule that the game lacks.
type Mechanics struct {
	// Pits counts those in a row, and Seeds those in a pit at the start.
	Pits, Seeds uint8
	Deal        Deal
	// Direction changes only the drawing: a clockwise board is the mirror image of the other.
	Direction Direction

	// SowsStore drops a seed in the mover's store on the way round. A last seed there earns another move.
	SowsStore bool
	Origin    Origin
	Relay     Relay

	// OwnRow is what a last seed captures in an empty pit of the mover's, and OtherRow what it captures across the board.
	OwnRow   Capture
	OtherRow CountCapture
	// Tuzdiks lets each player make one opposing pit their own, by bringing it to three.
	Tuzdiks bool
	// Saadas is the most sowings in a turn, or 0 for any number. A reaping earns another, as does a last seed in the store.
	Saadas uint8
	Reap   Reap
	// Pasu, under RelayFromNext, is the count at which a pit is won as soon as a seed brings it there. Taker says by whom.
	Pasu  uint8
	Taker Taker

	EmptyRow EmptyRowRule
	// FewestSeeds must be in play for a round to go on.
	FewestSeeds uint8
	// QuietLimit is how many moves in a row may add to neither store before the round ends.
	QuietLimit uint8
	// Outright ends the game once a store has more than half of the seeds.
	Outright bool
	// Repetition ends the game when a board comes up for the second time.
	Repetition bool
	// AutoPlay is the most seeds in play at which a move with no alternative plays itself.
	AutoPlay uint8

	// Refills starts another round from the stores, closing the pits that they cannot fill.
	Refills bool
	// Rounds is the most rounds in a game that Refills, or 0 to go on until someone cannot fill a pit.
	Rounds uint8
	// Burns refills from beside the store, not from the far end, and calls a closed pit burnt.
	Burns bool
	Next  NextStarter
}

// Direction is the way that seeds are seen to travel.
type Direction uint8

// The directions.
const (
	Anticlockwise Direction = iota
	Clockwise
)

// Reap is what a sowing takes beyond its saada.
type Reap uint8

// The reapings.
const (
	// ReapBoth takes the pit and the one that faces it.
	ReapBoth Reap = iota
	ReapOne
)

// Taker is who wins a pasu.
type Taker uint8

// The takers.
const (
	OwnerTakes Taker = iota
	SowerTakes
)

// NextStarter is who starts the next round. After a level round the start alternates.
type NextStarter uint8

// The rules for it.
const (
	StartAlternates NextStarter = iota
	LoserStarts
	WinnerStarts
)

// Deal is how the seeds are laid out at the start.
type Deal uint8

// The deals.
const (
	DealEven Deal = iota
	DealRandom
)

// Origin is what becomes of the pit that a handful was lifted from.
type Origin uint8

// The rules for it.
const (
	// OriginSown gets a seed whenever the hand comes round to it.
	OriginSown Origin = iota
	// OriginSkipped is passed over.
	OriginSkipped
	// OriginFirst gets the first seed back, unless that is the only one.
	OriginFirst
)

// Relay is how a sowing goes on when the hand is empty.
type Relay uint8

// The relays.
const (
	NoRelay Relay = iota
	// RelayFromLast lifts the pit where the last seed fell, unless that was empty.
	RelayFromLast
	// RelayFromNext lifts the pit after it. An empty one is a saada: the
	// sowing stops, and reaps the pit beyond, if that has seeds.
	RelayFromNext
)

// Capture is the rule for a last seed in an empty pit of one's own.
type Capture uint8

// The captures. Each takes the seed and the pit that faces it.
const (
	CaptureNone Capture = iota
	CaptureAlways
	// CaptureOccupied needs seeds in the facing pit.
	CaptureOccupied
	// CaptureAfterLap needs the move to have sown the mover's store.
	CaptureAfterLap
)

// CountCapture is the rule for a last seed in an opposing pit.
type CountCapture uint8

// The captures.
const (
	// CaptureEven takes the pit if it is now even.
	CaptureEven CountCapture = iota + 1
	// CaptureTwosAndThrees takes the pit if it now holds two or three, and each
	// such pit in a run before it. A grand slam, of the whole row, takes nothing.
	CaptureTwosAndThrees
)

// EmptyRowRule is what follows when a row has no seeds. If a round ends, each player takes their own row, unless the rule says otherwise.
type EmptyRowRule uint8

// The rules for it.
const (
	// EndIfMoverEmpty ends the round when the player due to move has no seeds.
	EndIfMoverEmpty EmptyRowRule = iota
	// EndIfEitherEmpty ends it whoever is to move.
	EndIfEitherEmpty
	// PassIfEmpty gives the other player a new turn.
	PassIfEmpty
	// FeedIfEmpty allows only moves that reach an empty opposing row, and ends the round if there is none.
	FeedIfEmpty
	// EmptyTakesRest is EndIfEitherEmpty, but the empty row's owner takes the other row.
	EmptyTakesRest
)
