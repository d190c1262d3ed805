package game

// congkak is the relay game of Malaysia and Indonesia. By tradition both players
// start at once; here one does, and can win unanswered. The limit on sowings, which prevents that, is ours.
var congkak = description{
	name: "congkak", title: "Congkak",
	spellings: `congklak, chongkak, conglak, dakon, dhakon, چوڠكق, чонгкак, конгкак, ಚೊಂಗ್ಕಾಕ್, சொங்காக்`,
	relatives: `ohvalhu`,
	usual: Mechanics{
		Pits: 7, Seeds: 7, Direction: Clockwise,
		SowsStore: true, Relay: RelayFromLast, OwnRow: CaptureAlways,
		EmptyRow: EndIfMoverEmpty, FewestSeeds: 1, AutoPlay: 4,
		Refills: true, Burns: true, Rounds: 1, Next: LoserStarts,
	},
	options: []Option{pitsOption(5, 7), seedsOption(12), sowingsOption, endingOption, roundsOption, nextOption, lapCaptureOption, directionOption},
}
