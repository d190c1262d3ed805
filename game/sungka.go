package game

// sungka is Congkak as the Philippines play it: a capture needs seeds in the
// facing pit, and a player with none passes until the board is empty.
var sungka = description{
	name: "sungka", title: "Sungka",
	spellings: `sungkaan, sunka, chongka, сунгка, сунгку, ಸುಂಗ್ಕಾ, சுங்கா`,
	usual: Mechanics{
		Pits: 7, Seeds: 7, Direction: Clockwise,
		SowsStore: true, Relay: RelayFromLast, OwnRow: CaptureOccupied,
		EmptyRow: PassIfEmpty, FewestSeeds: 1, AutoPlay: 4,
		Refills: true, Burns: true, Rounds: 1, Next: LoserStarts,
	},
	options: congkak.options,
}
