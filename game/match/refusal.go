package match

// Refusal is why a request cannot count. Its text is a stable name, not wording.
type Refusal string

func (r Refusal) Error() string { return "refused: " + string(r) }

// The refusals.
const (
	NotSeated     Refusal = "not-seated"
	NotYourTurn   Refusal = "not-your-turn"
	YourTurn      Refusal = "your-turn"
	TooSoon       Refusal = "too-soon"
	NotStarted    Refusal = "not-started"
	BetweenRounds Refusal = "between-rounds"
	RoundUnderWay Refusal = "round-under-way"
	AlreadyOver   Refusal = "already-over"
	NotOpen       Refusal = "not-open"
	OwnChallenge  Refusal = "own-challenge"
	NotInvited    Refusal = "not-invited"
	NotChallenger Refusal = "not-challenger"
	Offered       Refusal = "offered"
	NoOffer       Refusal = "no-offer"
	CPUPlaysOn    Refusal = "cpu-plays-on"
	CPUOnly       Refusal = "cpu-only"
	NothingToUndo Refusal = "nothing-to-undo"
)
